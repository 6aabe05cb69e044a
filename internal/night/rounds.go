package night

import (
	"cmp"
	"context"
	"maps"
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

var errNoRound = refusal.New(refusal.Stale, "night.refusal.no-round")

// RoundPlan describes a new round.
type RoundPlan struct {
	Game    *game.Game
	Options map[string]any
	// TableSize is the most people at a table, unless one more spares a bot. Zero is the usual size.
	TableSize int
	Seating   Seating
	// ByHand lists each table's people, by id, when the Seating is ByHand.
	ByHand [][]string
	// Minutes limits the round. Zero means no limit.
	Minutes int
	// OnlyPresent leaves out those who are not Present. Those marked away are always left out.
	OnlyPresent bool
	// DecisionSeconds changes the night's setting, unless it is nil.
	DecisionSeconds *int
}

// StartRound seats the players, and starts their matches.
func (s *Service) StartRound(ctx context.Context, id string, plan RoundPlan) error {
	if err := s.flushSeen(); err != nil {
		return err
	}
	return s.change(ctx, id, func(d *draft) error {
		switch {
		case d.Playing():
			return d.errStillPlaying()
		case len(d.Rounds) >= MaxRounds:
			return refusal.New(refusal.Stale, "night.refusal.too-many-rounds", "Count", MaxRounds)
		}
		groups, err := d.Arrange(plan, secret.Chance("seating"))
		if err != nil {
			return err
		}
		d.Paused, d.Featured, d.Podium, d.Message = 0, 0, false, ""
		d.Lesson, d.Summons, d.Replay = "", 0, models.NightReplay{}
		d.Rounds = append(d.Rounds, models.NightRound{
			NightID: d.ID, Number: len(d.Rounds) + 1, Game: plan.Game.ID, Options: map[string]any{},
			TableSize: cmp.Or(plan.TableSize, UsualSize(plan.Game)),
		})
		maps.Copy(d.Round().Options, plan.Options)
		if err := cmp.Or(d.limit(plan.Minutes), d.setDecisionTime(plan.DecisionSeconds)); err != nil {
			return err
		}
		return d.addTables(plan.Game, groups)
	})
}

// addTables adds a match to the round for each group.
func (d *draft) addTables(g *game.Game, groups [][]Party) error {
	players, round, earlier := d.Index(), d.Round(), len(d.Tables())
	for i, group := range groups {
		seats := make([]models.NightSeat, max(len(group), Fewest(g)))
		plan := seating.Plan{Game: g, Options: round.Options, NoChat: !d.Chat, Hosted: d.hosted(), Timing: models.Timing{Seconds: d.DecisionSeconds}}
		for number := range seats {
			seats[number] = models.NightSeat{Seat: number, NightID: d.ID, Round: round.Number, TableNumber: earlier + i + 1}
			if number < len(group) {
				seats[number].SetPeople(group[number])
			}
			plan.Seats = append(plan.Seats, seatPlan(d.Language(), players.At(seats[number])))
		}
		plan.Seats = seating.NameBots(d.Language(), plan.Seats)
		match, err := d.batch.Create(g, func(match *table.Draft) error { return d.seating.Fill(match, plan) })
		if err != nil {
			return err
		}
		for _, seat := range seats {
			seat.MatchID = match.ID
			d.Seats = append(d.Seats, seat)
		}
	}
	// A match is dealt running, so a pause has yet to reach it.
	d.Unsettled = d.Unsettled || d.Paused != 0
	return nil
}

func (s *Service) changeRound(ctx context.Context, id string, edit func(*draft) error) error {
	return s.change(ctx, id, func(d *draft) error {
		if !d.Playing() || d.Round().Stopped {
			return errNoRound
		}
		return edit(d)
	})
}

// Pause stops or restarts every table, and the round's clock.
func (s *Service) Pause(ctx context.Context, id string, paused bool) error {
	return s.changeRound(ctx, id, func(d *draft) error {
		switch {
		case paused && d.Paused == 0:
			d.Paused = d.now
		case !paused && d.Paused != 0:
			if d.Closes != 0 {
				d.Closes += d.now - d.Paused
			}
			d.Paused, d.Resumed = 0, models.Now()
		}
		return nil
	})
}

// Limit gives the round this many more minutes, or with zero no limit.
func (s *Service) Limit(ctx context.Context, id string, minutes int) error {
	return s.changeRound(ctx, id, func(d *draft) error { return d.limit(minutes) })
}

func (d *draft) limit(minutes int) error {
	if minutes < 0 || minutes > MaxMinutes {
		return refusal.New(refusal.Invalid, "night.refusal.bad-limit", "Count", MaxMinutes)
	}
	if d.Closes = 0; minutes > 0 {
		d.Closes = cmp.Or(d.Paused, d.now).Add(time.Duration(minutes) * time.Minute)
	}
	return nil
}

// EndRound ends every match, ranked as it stands.
func (s *Service) EndRound(ctx context.Context, id string) error {
	return s.changeRound(ctx, id, func(d *draft) error {
		d.Round().Stopped, d.Paused = true, 0
		return nil
	})
}
