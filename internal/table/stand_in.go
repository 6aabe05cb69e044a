package table

import (
	"time"

	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	shortestRest = time.Hour
	// turnLeeway ends a stand-in's turn in a game that never stops waiting for it.
	turnLeeway = 12
)

// standIn has a bot play a person's seat until they return.
func (d *draft) standIn(seat game.Seat) {
	d.editTerms()
	d.Seats[seat].StandIn, d.Rated = true, false
	d.Marks[seat].Leeway = turnLeeway
}

// Deserted reports whether bots stand in for every person in a slow match, and
// one of those people could still return. Nobody is kept waiting then, so the
// stand-ins Rest before each turn.
func (s *Snapshot) Deserted() bool {
	if s.Pace != models.ByMail || s.Status != models.Playing {
		return false
	}
	awaited := false
	for seat := range s.seats() {
		switch person := s.Seats[seat]; {
		case person.Bot != "" || s.Play.HasResigned(seat):
		case !person.StandIn:
			return false
		case person.Secret != "":
			awaited = true
		}
	}
	return awaited
}

// Rest is how long a stand-in waits before a turn in a Deserted match.
func (s *Snapshot) Rest() time.Duration { return max(s.DecisionTime(), shortestRest) }

func (s *Snapshot) resting(seat game.Seat) bool {
	return s.Seats[seat].StandIn && s.Marks[seat].Leeway == 0 && s.Deserted()
}

// restEnds is when a resting stand-in takes the turn that waits for it, or zero.
func (s *Snapshot) restEnds(seat game.Seat) models.Millis {
	if s.Waiting&(1<<seat) == 0 || !s.resting(seat) {
		return 0
	}
	return s.Marks[seat].Since.Add(s.Rest())
}

// endStandInTurns takes the leeway from each seat that is no longer waited for.
func (d *draft) endStandInTurns() {
	for seat := range d.seats() {
		if d.Waiting&(1<<seat) == 0 {
			d.Marks[seat].Leeway = 0
		}
	}
}
