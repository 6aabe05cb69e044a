package clocks

import (
	"context"
	"time"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	shortestRest = time.Hour
	// turnLeeway ends a stand-in's turn in a game that never stops waiting for it.
	turnLeeway = 12
)

// StandIn has a bot play a person's seat until they return.
func StandIn(d *table.Draft, seat game.Seat) {
	d.Seats[seat].StandIn, d.Rated = true, false
	d.Marks[seat].Leeway = turnLeeway
}

// SetStandIn lets a host have a bot play a person's seat, or hand it back.
func (s *Service) SetStandIn(ctx context.Context, id string, seat game.Seat, on bool) error {
	_, err := s.tables.Change(ctx, id, func(d *table.Draft) error {
		if d.Status != models.Playing {
			return refusal.New(refusal.Stale, "clocks.stand-in.over")
		}
		if on {
			d.Seats[seat].StandIn = true
		} else {
			d.HandBack(seat)
		}
		return nil
	})
	return err
}

// Deserted reports whether bots stand in for every person in a slow match, and
// one of those people could still return. Nobody is kept waiting then, so the
// stand-ins Rest before each turn.
func Deserted(match *table.Snapshot) bool {
	if match.Pace != models.ByMail || match.Status != models.Playing {
		return false
	}
	awaited := false
	for seat := range match.SeatCount() {
		switch person := match.Seats[seat]; {
		case person.Bot != "" || match.Play.HasResigned(seat):
		case !person.StandIn:
			return false
		case person.Secret != "":
			awaited = true
		}
	}
	return awaited
}

// Rest is how long a stand-in waits before a turn in a Deserted match.
func Rest(match *table.Snapshot) time.Duration { return max(match.DecisionTime(), shortestRest) }

func resting(match *table.Snapshot, seat game.Seat) bool {
	return match.Seats[seat].StandIn && match.Marks[seat].Leeway == 0 && Deserted(match)
}

// restEnds is when a resting stand-in takes the turn that waits for it, or zero.
func restEnds(match *table.Snapshot, seat game.Seat) models.Millis {
	if match.Waiting&(1<<seat) == 0 || !resting(match, seat) {
		return 0
	}
	return match.Marks[seat].Since.Add(Rest(match))
}

// endStandInTurns takes the leeway from each seat that is no longer waited for.
func endStandInTurns(d *table.Draft) {
	for seat := range d.SeatCount() {
		if d.Waiting&(1<<seat) == 0 {
			d.Marks[seat].Leeway = 0
		}
	}
}
