package league

import (
	"cmp"
	"context"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

// Token is the secret that gives a place. It starts with the league's id.
func Token(person models.LeaguePerson) string { return person.LeagueID + person.Secret }

// MailToken is the place's other token, which only mails may carry.
func MailToken(person models.LeaguePerson) string { return person.LeagueID + person.MailSecret }

// IDIn is the league that a token is for.
func IDIn(token string) string { return token[:min(len(token), secret.IDLength)] }

// Redeem gives the hold that a token would give its bearer.
func (r Record) Redeem(token string) (hold models.LeagueHold, valid bool) {
	for _, person := range r.People {
		if byMail := secret.Equal(token, MailToken(person)); person.Bot == "" && (byMail || secret.Equal(token, Token(person))) {
			return models.LeagueHold{PersonID: person.ID, ByLink: true, ByMail: byMail}, true
		}
	}
	return hold, false
}

// ErrDeadLink is the refusal for a token that gives no place.
var ErrDeadLink = refusal.New(refusal.Unknown, "league.refusal.dead-link")

// Grant gives a profile the place of a link, with its running matches, in place of any
// other that a link gave it. It refuses a profile that has a place of its own.
func (s *Service) Grant(ctx context.Context, token string, profile *models.Profile) error {
	var hold models.LeagueHold
	record, err := s.change(ctx, IDIn(token), func(d *draft) error {
		var valid bool
		if hold, valid = d.Redeem(token); !valid {
			return ErrDeadLink
		}
		if place, held := d.PlaceOf(profile); held && place.PersonID != hold.PersonID && (place.Own || !place.ByLink) {
			shown := d.Names()
			return refusal.New(refusal.Stale, "league.refusal.other-place", "Linked", shown[hold.PersonID], "Own", shown[place.PersonID])
		}
		hold.ProfileID = profile.ID
		d.Holds = slices.DeleteFunc(d.Holds, func(other models.LeagueHold) bool {
			return other.ProfileID == profile.ID && other.PersonID != hold.PersonID
		})
		d.hold(hold)
		return nil
	})
	if err != nil {
		return err
	}
	for _, fixture := range record.Running(hold.PersonID) {
		seat := models.Hold{ProfileID: profile.ID, MatchID: fixture.MatchID(), Seat: fixture.SeatOf(hold.PersonID), ByLink: true, ByMail: hold.ByMail}
		if err := s.seating.GrantSeat(ctx, seat); err != nil {
			return err
		}
	}
	return nil
}

// Confirm has a place's matches and result mailed, for someone who came by its mailed link.
func (s *Service) Confirm(ctx context.Context, id string, profile *models.Profile) error {
	_, err := s.change(ctx, id, func(d *draft) error {
		place, held := d.PlaceOf(profile)
		if !held {
			return errNoPlace
		}
		return d.confirm(ctx, place)
	})
	return err
}

// confirm gives the place to the profile at its address too, as confirming a seat does.
func (d *draft) confirm(ctx context.Context, place models.LeagueHold) error {
	person := d.Person(place.PersonID)
	if !place.ByMail || person.Address == "" {
		return refusal.New(refusal.Forbidden, "league.refusal.by-mail")
	}
	owner, isNew, err := d.service.seating.OwnerOf(ctx, person.Address, person.Name)
	if err != nil {
		return err
	}
	if isNew {
		d.Profiles = append(d.Profiles, *owner)
	}
	person.Confirmed, person.Bounce, person.ProfileID, d.Unsettled = true, "", cmp.Or(person.ProfileID, owner.ID), true
	if person.LangGuessed {
		person.Lang, person.LangGuessed = msg.In(ctx).Tag(), false
	}
	d.hold(models.LeagueHold{ProfileID: owner.ID, PersonID: person.ID, ByMail: true, Own: true})
	return nil
}

// Bounce records that a place's address was refused for good.
func (s *Service) Bounce(ctx context.Context, mail *models.Mail, reason string) error {
	_, err := s.change(ctx, mail.LeagueID, func(d *draft) error {
		if person := d.PersonAt(mail.Address); person != nil {
			person.Bounce, d.Unsettled = reason, true
		}
		return nil
	})
	return err
}
