package league

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

var (
	errNotHost = refusal.New(refusal.Forbidden, "league.refusal.not-host")
	errStarted = refusal.New(refusal.Stale, "league.refusal.started")
	errFull    = refusal.New(refusal.Invalid, "league.refusal.full", "Most", MaxPeople)
	errNoPlace = refusal.New(refusal.Forbidden, "league.refusal.no-place")
)

// add makes a place. An address that is not confirmed gets one invitation, and nothing more until it answers.
func (d *draft) add(language *msg.Language, plan seating.SeatPlan, joined bool) (err error) {
	switch {
	case d.Status != models.Lobby:
		return errStarted
	case len(d.People) >= MaxPeople:
		return errFull
	case d.PersonAt(plan.Address) != nil:
		return refusal.New(refusal.Invalid, "league.refusal.address-twice", "Address", plan.Address)
	}
	person := models.LeaguePerson{
		LeagueID: d.ID, ID: secret.Text(), Emblem: plan.Emblem, Bot: plan.Bot, ProfileID: plan.ProfileID, Secret: secret.Text(), MailSecret: secret.Text(),
		Joined: joined, Address: plan.Address, Confirmed: plan.Confirmed, Lang: cmp.Or(plan.Lang, language.Tag()), LangGuessed: plan.Lang == "" && !plan.Confirmed,
	}
	if len(d.People) > 0 {
		person.Number = d.People[len(d.People)-1].Number + 1
	}
	if plan.Bot != "" {
		if _, err := bots.Find(plan.Bot); err != nil {
			return refusal.From(refusal.Invalid, err)
		}
		plan.Name = cmp.Or(plan.Name, names.FreeBot(language, slices.Collect(maps.Values(d.Names()))))
	} else if person.Unnamed = plan.Address != "" && (plan.Name == "" || names.IsPlaceholder(plan.Name)); person.Unnamed {
		plan.Name = names.Placeholder(language, person.Number)
	}
	if person.Name, err = seating.CleanName(plan.Name); err != nil {
		return err
	}
	d.People = append(d.People, person)
	if plan.ProfileID != "" {
		d.hold(models.LeagueHold{ProfileID: plan.ProfileID, PersonID: person.ID, Own: true})
	}
	if person.Address != "" && !person.Confirmed {
		d.mail(person, models.LeagueInvitationMail)
	}
	return nil
}

// hold adds a hold, or what it proves to the one that is there.
func (d *draft) hold(hold models.LeagueHold) {
	i := slices.IndexFunc(d.Holds, func(other models.LeagueHold) bool {
		return other.ProfileID == hold.ProfileID && other.PersonID == hold.PersonID
	})
	if i < 0 {
		d.Holds = append(d.Holds, hold)
		return
	}
	d.Holds[i].Own, d.Holds[i].ByMail = d.Holds[i].Own || hold.Own, d.Holds[i].ByMail || hold.ByMail
}

// drop removes places from a league that has not started.
func (d *draft) drop(goes func(models.LeaguePerson) bool) {
	d.People = slices.DeleteFunc(d.People, goes)
	d.Holds = slices.DeleteFunc(d.Holds, func(hold models.LeagueHold) bool { return d.Person(hold.PersonID) == nil })
}

// Join gives a profile a place, or takes up the one that it was invited to. A guest may
// give an address. Joining twice changes nothing.
func (s *Service) Join(ctx context.Context, id string, profile *models.Profile, address string) error {
	_, err := s.change(ctx, id, func(d *draft) error {
		place, held := d.PlaceOf(profile)
		if !held {
			if err := s.checkHostsBlocks(ctx, profile, d.HostIDs); err != nil {
				return err
			}
			plan := seating.SeatFor(profile)
			plan.Address = cmp.Or(plan.Address, address)
			return d.add(msg.In(ctx), plan, true)
		}
		if person := d.Person(place.PersonID); !person.Joined {
			person.Joined, person.Name, person.Unnamed, person.Emblem = true, profile.Name, false, profile.Emblem
			return d.confirm(ctx, place)
		}
		return nil
	})
	return err
}

func (s *Service) checkHostsBlocks(ctx context.Context, profile *models.Profile, hostIDs []string) error {
	blocks, err := s.store.BlocksBetween(context.WithoutCancel(ctx), profile.ID, hostIDs)
	if err == nil && len(blocks) > 0 {
		return refusal.New(refusal.Forbidden, "league.refusal.blocked")
	}
	return err
}

// Invite lets the host keep places for people, who then have to join, and add bots.
func (s *Service) Invite(ctx context.Context, id string, host *models.Profile, people []seating.SeatPlan) error {
	_, err := s.change(ctx, id, func(d *draft) error {
		if !d.Hosts(host) {
			return errNotHost
		}
		for _, person := range people {
			if err := d.add(msg.In(ctx), person, person.Bot != ""); err != nil {
				return err
			}
		}
		return nil
	})
	return err
}

// Withdraw takes a person out of a league: a profile's own place, or any if it is the host.
// Before the start the place is removed. After it, their results stand and they lose the rest.
func (s *Service) Withdraw(ctx context.Context, id string, profile *models.Profile, personID string) error {
	_, err := s.change(ctx, id, func(d *draft) error {
		place, held := d.PlaceOf(profile)
		switch person := d.Person(personID); {
		case person == nil:
			return refusal.New(refusal.Stale, "league.refusal.gone")
		case !d.Hosts(profile) && (!held || place.PersonID != personID):
			return errNotHost
		case d.Status == models.Over:
			return refusal.New(refusal.Stale, "league.refusal.over")
		}
		d.withdraw(personID)
		return nil
	})
	return err
}

func (d *draft) withdraw(personID string) {
	if d.Status == models.Lobby {
		d.drop(func(person models.LeaguePerson) bool { return person.ID == personID })
	} else if person := d.Person(personID); person != nil && d.Status == models.Playing {
		person.Withdrawn, d.Unsettled = true, true
	}
}

// Expel takes a profile's own places out of all its leagues, and removes those that it hosts and has not started.
func (s *Service) Expel(ctx context.Context, profile *models.Profile) error {
	people, err := s.store.PlacesOf(ctx, profile)
	for _, person := range people {
		_, failed := s.change(ctx, person.LeagueID, func(d *draft) error {
			d.withdraw(person.ID)
			return nil
		})
		err = errors.Join(err, failed)
	}
	unstarted, failed := s.store.UnstartedLeaguesOf(ctx, profile)
	for _, id := range unstarted {
		err = errors.Join(err, s.Delete(ctx, id, profile))
	}
	return errors.Join(err, failed)
}
