package models

import (
	"context"

	"gorm.io/gorm"
)

// LeagueFormat is how a league decides who plays whom.
type LeagueFormat string

// The formats.
const (
	RoundRobin LeagueFormat = "round-robin"
	Knockout   LeagueFormat = "knockout"
)

// League is a season of one game. While its Status is Lobby, people can join.
type League struct {
	ID, Name, Game string
	Revision       int
	Options        map[string]any `gorm:"serializer:json"`
	Format         LeagueFormat
	TableSize      int
	// Pace, Seconds, Forfeits and Rated are those of each of its matches.
	Pace            Pace
	Seconds         int
	Forfeits, Rated bool
	Status          Status
	Created         Millis
	// Stamp counts every change to the league's record.
	Stamp int
	// Unsettled is set from a change until all that follows from it has been done.
	Unsettled bool
}

// OwnLeague is a league that a profile hosts or has a place in.
type OwnLeague struct {
	ID, Name, Game string
	Status         Status
	Hosting        bool
}

// heldPlaces selects the league people whom a profile may act as: by a hold, or by its address.
const heldPlaces = `SELECT person_id FROM league_holds WHERE profile_id = @id UNION SELECT id FROM league_people WHERE address = @address AND address <> ''`

// ownPlaces leaves out those that it holds only by a link that was passed on.
const ownPlaces = `SELECT person_id FROM league_holds WHERE profile_id = @id AND (own OR by_mail) UNION SELECT id FROM league_people WHERE address = @address AND address <> ''`

// League reads a league without its people or fixtures.
func (s *Store) League(ctx context.Context, id string) (*League, error) {
	return one[League](s.read(ctx).Where("id = ?", id))
}

// LeaguesOf lists a profile's leagues: the unfinished ones first, and of each kind the latest first.
func (s *Store) LeaguesOf(ctx context.Context, profile *Profile, wanted Range) ([]OwnLeague, error) {
	return scan[OwnLeague](s.read(ctx), wanted.in(profile.named()), `SELECT id, name, game, status, id IN (SELECT league_id FROM league_hosts WHERE profile_id = @id) AS hosting FROM leagues
		WHERE id IN (SELECT league_id FROM league_hosts WHERE profile_id = @id UNION SELECT league_id FROM league_people WHERE id IN (`+heldPlaces+`))
		ORDER BY status = 'over', created DESC, id LIMIT @limit OFFSET @offset`)
}

// UnstartedLeaguesOf lists the leagues that a profile hosts and that people can still join.
func (s *Store) UnstartedLeaguesOf(ctx context.Context, profile *Profile) ([]string, error) {
	return scan[string](s.read(ctx), args{"id": profile.ID, "lobby": Lobby},
		"SELECT id FROM leagues WHERE status = @lobby AND id IN (SELECT league_id FROM league_hosts WHERE profile_id = @id)")
}

// PlacesOf lists who a profile is in each of its leagues, leaving out the places that it has only borrowed.
func (s *Store) PlacesOf(ctx context.Context, profile *Profile) ([]LeaguePerson, error) {
	return all[LeaguePerson](s.read(ctx).Where("id IN ("+ownPlaces+")", profile.named()).Order("league_id"))
}

// UnsettledLeagues lists the leagues that may have matches to start, or to tell of a change.
func (s *Store) UnsettledLeagues(ctx context.Context) ([]string, error) {
	return scan[string](s.read(ctx), nil, "SELECT id FROM leagues WHERE unsettled")
}

// touchLeague raises the stamp. That locks the league's row until the transaction
// ends, so changes to one league take turns, on any number of servers.
func touchLeague(tx *gorm.DB, id string) error {
	return execute(tx, args{"id": id}, "UPDATE leagues SET stamp = stamp + 1 WHERE id = @id")
}

// EraseLeague removes a league with its people. Its matches stay with their players, and it returns those.
func (s *Store) EraseLeague(ctx context.Context, id string) (matchIDs []string, err error) {
	err = s.erase(ctx, func(tx *gorm.DB) (err error) {
		matchIDs, err = eraseLeague(tx, id)
		return err
	})
	return matchIDs, err
}

func eraseLeague(tx *gorm.DB, id string) (matchIDs []string, err error) {
	if err := touchLeague(tx, id); err != nil {
		return nil, err
	}
	named := args{"id": id, "gone": goneCreator}
	matchIDs, err = scan[string](tx, named, `UPDATE matches SET stamp = stamp + 1, league_id = '', creator_id = @gone
		WHERE id IN (SELECT match_id FROM league_seats WHERE league_id = @id) RETURNING id`)
	if err != nil {
		return nil, err
	}
	addresses, err := scan[string](tx, named, "SELECT address FROM league_people WHERE league_id = @id")
	if err != nil {
		return nil, err
	}
	if err := execute(tx, named, "DELETE FROM mails WHERE league_id = @id", "DELETE FROM leagues WHERE id = @id"); err != nil {
		return nil, err
	}
	return matchIDs, forgetAddresses(tx, addresses)
}

// UnstartedLeagues lists the leagues that were set up before a time and still gather their people.
func (s *Store) UnstartedLeagues(ctx context.Context, before Millis) ([]string, error) {
	return scan[string](s.read(ctx), args{"before": before}, "SELECT id FROM leagues WHERE status = 'lobby' AND created < @before")
}

// ExpireLeague is EraseLeague for a league that nobody asked to have gone. It spares one that has started.
func (s *Store) ExpireLeague(ctx context.Context, id string) error {
	return s.expire(ctx, func(tx *gorm.DB) error {
		unstarted, err := changes(tx, args{"id": id}, "UPDATE leagues SET stamp = stamp + 1 WHERE id = @id AND status = 'lobby'")
		if unstarted {
			_, err = eraseLeague(tx, id)
		}
		return err
	})
}
