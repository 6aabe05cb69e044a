package nights

import (
	"cmp"
	"slices"
	"time"

	"quarterdeck/internal/night"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	nightview "quarterdeck/views/night"
	"quarterdeck/views/ui"
)

var nightLimits = nightview.Limits{People: night.MaxPeople, Minutes: night.MaxMinutes, Message: night.MaxMessage}

// nightOf gathers what anyone at a night may see, but for its tables.
func (h *Handlers) nightOf(state *night.State) *nightview.Night {
	n := &nightview.Night{
		Code: state.Code, Name: state.Name, Message: state.Message, Join: h.Origin.Link(joinPath(&state.Night)),
		Locked: state.Locked, InventNames: state.InventNames, Chat: state.Chat, Podium: state.Podium, Featured: state.Featured,
		Round: len(state.Rounds), Playing: state.Playing(), Scored: state.Scored(), Expected: state.Expected(),
		Now: h.Clocks.Now(), Stamp: state.Read, Players: make([]nightview.Player, len(state.Ranking)),
	}
	n.Paused = n.Playing && state.Paused != 0
	if round := state.Round(); round != nil {
		g, _ := rules.Find(round.Game) // No game is ever taken away.
		n.Board = boards.Of(g)
	}
	if n.Playing && state.Closes != 0 {
		left := time.Duration(max(0, state.Closes-cmp.Or(state.Paused, n.Now))) * time.Millisecond
		n.Clock = ui.Clock{Ends: int64(state.Closes), Left: left, Paused: n.Paused}
	}
	seatOf := map[string]models.NightSeat{}
	for _, seats := range state.Tables() {
		for _, seat := range seats {
			seatOf[seat.PersonID] = seat
		}
	}
	for i, standing := range state.Ranking {
		person := standing.Person
		n.Players[i] = nightview.Player{
			ID: person.ID, Name: person.Name, Rank: standing.Rank, Points: standing.Points, Wins: standing.Wins, Opponents: standing.Opponents,
			Table: seatOf[person.ID].TableNumber, MatchID: seatOf[person.ID].MatchID,
			Away: state.Away(&person), Released: person.ProfileID == "",
		}
		if n.Round > 0 {
			n.Players[i].Place, n.Players[i].Earned = standing.Rounds[n.Round-1].Place, standing.Rounds[n.Round-1].Points
		}
	}
	return n
}

// nightWithTables adds who sits where, and who is deciding.
func (h *Handlers) nightWithTables(view *night.View) *nightview.Night {
	n := h.nightOf(view.State)
	n.Stamp = view.Made
	players := make(map[string]nightview.Player, len(n.Players))
	for _, player := range n.Players {
		players[player.ID] = player
	}
	for i, seats := range view.Tables() {
		match := view.Matches[i]
		shown := nightview.Table{Number: seats[0].TableNumber, MatchID: match.ID, Over: seats.Over(), Moves: match.Version}
		for number, colour := range n.Board.Colours(match.Setup()) {
			seat := nightview.Seat{
				NightPlayer: players[seats[number].PersonID], Colour: colour, StandIn: match.Seats[number].StandIn && !shown.Over,
				Deciding: match.Waiting&(1<<number) != 0,
				Waited:   time.Since(max(match.AskedAt(game.Seat(number)), view.Resumed).Time()),
			}
			seat.Name, seat.Place = cmp.Or(seat.Name, match.Names()[number]), seats[number].Place
			shown.Seats = append(shown.Seats, seat)
		}
		n.Tables = append(n.Tables, shown)
	}
	return n
}

func (h *Handlers) consoleOf(view *night.View) nightview.Console {
	return nightview.Console{Night: h.nightWithTables(view), ProjectorPath: projectorPath(&view.Night), Limits: nightLimits}
}

// playerIn gives the zero player for an id that has not joined.
func playerIn(n *nightview.Night, id string) nightview.Player {
	if i := slices.IndexFunc(n.Players, func(p nightview.Player) bool { return p.ID == id }); i >= 0 {
		return n.Players[i]
	}
	return nightview.Player{}
}
