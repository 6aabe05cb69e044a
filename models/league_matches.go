package models

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"

	"gorm.io/gorm"
)

// tellLeague brings a league's record up to date with a change to one of its matches.
func (c *Change) tellLeague(tx *gorm.DB) error {
	if c.Match.LeagueID == "" || c.Match.Stamp == 1 || !c.Terms {
		return nil
	}
	named := args{"league": c.Match.LeagueID, "match": c.Match.ID}
	if err := execute(tx, named, "UPDATE leagues SET stamp = stamp + 1, unsettled = TRUE WHERE id = @league"); err != nil {
		return err
	}
	for _, seat := range c.Match.Seats {
		if named["seat"] = seat.Number; c.Finish != nil {
			named["place"] = c.Finish.Places[seat.Number]
			if err := execute(tx, named, "UPDATE league_seats SET place = @place WHERE"+atSeat); err != nil {
				return err
			}
		}
		if err := learnFromSeat(tx, named, seat); err != nil {
			return err
		}
	}
	return nil
}

// learnFromSeat gives a place what its person has shown at a table, for their other matches: who they are, and their address.
func learnFromSeat(tx *gorm.DB, named args, seat Seat) error {
	people, err := all[LeaguePerson](tx.Where("id IN (SELECT person_id FROM league_seats WHERE"+atSeat+") AND bot = '' AND NOT withdrawn", named))
	if err != nil || len(people) == 0 {
		return err
	}
	person := people[0]
	if person.ProfileID == "" {
		person.ProfileID, person.Emblem = seat.ProfileID, seat.Emblem
	}
	if person.Unnamed && seat.Name != person.Name {
		person.Name, person.Unnamed = seat.Name, false
	}
	switch reachable := person.Confirmed && person.Bounce == ""; {
	case seat.Address == person.Address:
		person.Confirmed, person.Bounce = person.Confirmed || seat.Confirmed, cmp.Or(person.Bounce, seat.Bounce)
	case !reachable && seat.Confirmed && seat.Bounce == "" && !seat.Lent:
		person.Address, person.Confirmed, person.Bounce, person.Lang, person.MailSecret = seat.Address, true, "", seat.Lang, newSecret()
		person.LangGuessed = false
	}
	named["person"] = person.ID
	// A profile that has another place is an opponent, and must not be dealt this one's hands.
	return inOrder(tx, saving(missingFrom(people, []LeaguePerson{person})), statements(named,
		`INSERT INTO league_holds SELECT profile_id, @person, by_link, by_mail, own FROM holds WHERE`+atSeat+`AND (own OR by_mail)
			AND NOT EXISTS (SELECT 1 FROM league_holds other JOIN league_people p ON p.id = other.person_id
				WHERE other.profile_id = holds.profile_id AND p.league_id = @league AND p.id <> @person)
			ON CONFLICT (profile_id, person_id) DO UPDATE SET own = league_holds.own OR excluded.own, by_mail = league_holds.by_mail OR excluded.by_mail`))
}

// newSecret has no capitals, like the rest of a link.
func newSecret() string { return strings.ToLower(rand.Text()) }

// LaggingSeat is a seat of a running match that may not have heard of a change to its person.
type LaggingSeat struct {
	MatchID      string
	Seat         int
	LeaguePerson `gorm:"embedded"`
}

// LaggingSeats lists those whose person has withdrawn, confirmed an address, or had theirs refused.
func (s *Store) LaggingSeats(ctx context.Context, leagueID string) ([]LaggingSeat, error) {
	return scan[LaggingSeat](s.read(ctx), args{"league": leagueID}, `SELECT l.match_id, l.seat, p.* FROM league_seats l
		JOIN league_people p ON p.id = l.person_id JOIN seats s ON s.match_id = l.match_id AND s.number = l.seat
		WHERE l.league_id = @league AND l.place = 0 AND l.match_id <> '' AND (p.withdrawn
			OR (p.confirmed AND p.bounce = '' AND NOT s.confirmed AND s.address IN ('', p.address)) OR (p.address = s.address AND p.bounce <> '' AND s.bounce = ''))`)
}

// MailsCalling is MailsOf with the waiting invitations to the match's league, as if each were one to its reader's seat.
func (s *Store) MailsCalling(ctx context.Context, match *Match) (mails []Mail, err error) {
	if mails, err = s.MailsOf(ctx, match.ID); err != nil || match.LeagueID == "" {
		return mails, err
	}
	waiting, err := all[Mail](s.read(ctx).Where("league_id = ? AND kind = ?", match.LeagueID, LeagueInvitationMail))
	for _, mail := range waiting {
		if mail.Seat = slices.IndexFunc(match.Seats, func(seat Seat) bool { return seat.Address == mail.Address }); mail.Seat >= 0 {
			mail.Kind, mail.MatchID = InvitationMail, match.ID
			mails = append(mails, mail)
		}
	}
	return mails, err
}

// SeatsOfPlace lists a league person's seats that have a token.
func (s *Store) SeatsOfPlace(ctx context.Context, personID string) ([]Seat, error) {
	return all[Seat](s.read(ctx).Where("(match_id, number) IN (SELECT match_id, seat FROM league_seats WHERE person_id = ?) AND secret <> ''", personID))
}
