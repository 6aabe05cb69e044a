package league

import (
	"cmp"
	"context"
	"maps"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Plan describes a new league.
type Plan struct {
	Name    string
	Game    *game.Game
	Format  models.LeagueFormat
	Options map[string]any
	// TableSize is two if it is zero.
	TableSize int
	Timing    models.Timing
	// People gives each place's name, bot, profile and address.
	People []seating.SeatPlan
	// HostID is the profile that will start the league. With none, it starts at once, and is not rated.
	HostID string
}

// Create stores a new league, and invites those who have an address.
func (s *Service) Create(ctx context.Context, plan Plan) (Record, error) {
	league, err := plan.league()
	if err != nil {
		return Record{}, err
	}
	return s.write(ctx, func(d *draft) error {
		for i, person := range plan.People {
			if err := d.add(msg.In(ctx), person, plan.HostID == "" || person.ProfileID != ""); err != nil {
				return refusePerson(i, err)
			}
		}
		if plan.HostID == "" {
			return d.begin()
		}
		d.HostIDs = []string{plan.HostID}
		return nil
	}, func(edit models.LeagueEdit) (*models.LeagueRecord, error) {
		return s.store.OpenLeague(ctx, league, edit)
	})
}

// refusePerson tells a program which person is at fault.
func refusePerson(number int, err error) error {
	return refusal.Reword(refusal.Errorf(refusal.Invalid, "people[%d]: %v", number, err), "league.refusal.bad-person", "Reason", err)
}

// league checks the plan's terms, so that none of its matches can be refused later.
func (p Plan) league() (league models.League, err error) {
	league = models.League{
		ID: secret.ID(), Game: p.Game.ID, Revision: p.Game.Revision, Options: map[string]any{}, Format: p.Format, TableSize: cmp.Or(p.TableSize, 2),
		Rated: p.HostID != "", Status: models.Lobby, Created: models.Now(),
	}
	maps.Copy(league.Options, p.Options)
	if league.Name, err = seating.CleanName(p.Name); err != nil {
		return league, err
	}
	switch {
	case p.Format != models.RoundRobin && p.Format != models.Knockout:
		return league, refusal.Reword(refusal.Errorf(refusal.Invalid, "format: %.40q is neither round-robin nor knockout", p.Format), "league.refusal.bad-format")
	case league.TableSize < max(2, p.Game.MinSeats) || league.TableSize > p.Game.MaxSeats:
		return league, refusal.New(refusal.Invalid, "league.refusal.bad-size", "Game", p.Game, "Most", p.Game.MaxSeats, "Number", league.TableSize)
	case len(p.People) > MaxPeople:
		return league, errFull
	}
	timing, err := clocks.CheckTiming(p.Game, p.Timing)
	if err != nil {
		return league, err
	}
	league.Pace, league.Seconds, league.Forfeits = timing.Pace, timing.Seconds, timing.Forfeits
	// A withdrawal can leave a table of any size down to two.
	for seats := 2; seats <= league.TableSize; seats++ {
		if _, err := seating.CheckSetup(seating.Plan{Game: p.Game, Options: league.Options, Seats: make([]seating.SeatPlan, seats)}, timing); err != nil {
			return league, err
		}
	}
	return league, nil
}

// Begin lets the host start a league. Starting it twice changes nothing.
func (s *Service) Begin(ctx context.Context, id string, host *models.Profile) error {
	_, err := s.change(ctx, id, func(d *draft) error {
		switch {
		case !d.Hosts(host):
			return errNotHost
		case d.Status != models.Lobby:
			return nil
		}
		return d.begin()
	})
	return err
}
