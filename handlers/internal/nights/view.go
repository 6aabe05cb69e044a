package nights

import (
	"cmp"
	"slices"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/night"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/views/boards"
	nightview "quarterdeck/views/night"
	"quarterdeck/views/ui"
)

var nightLimits = nightview.Limits{People: night.MaxPeople, Minutes: night.MaxMinutes, Message: night.MaxMessage, Crews: night.MaxCrews}

// boardOf gives nil for no game. No game is ever taken away.
func boardOf(gameID string) *ui.Board {
	if g, err := rules.Find(gameID); err == nil {
		return boards.Of(g)
	}
	return nil
}

// nightOf gathers what anyone at a night may see, but for its tables.
func (h *Handlers) nightOf(state *night.State) *nightview.Night {
	n := &nightview.Night{
		Lang: state.Lang, Code: state.Code, Name: state.Name, Message: state.Message, Join: h.Origin.Link(joinPath(&state.Night)),
		Locked: state.Locked, InventNames: state.InventNames, Chat: state.Chat, Podium: state.Podium, Featured: state.Featured,
		Round: len(state.Counted()), Playing: state.Playing(), Scored: state.Scored(), Expected: state.Expected(),
		DecisionSeconds: state.DecisionSeconds, Lesson: boardOf(state.Lesson), Now: h.Clocks.Now(), Stamp: state.Read, Players: playersOf(state),
	}
	n.Partnered = len(night.Parties(state.Players())) < len(n.Players)
	n.Paused = n.Playing && state.Paused != 0
	if round := state.Round(); round != nil {
		n.Board, n.TimedOut = boardOf(round.Game), round.TimedOut && !n.Playing
	}
	if n.Playing && state.Closes != 0 {
		left := time.Duration(max(0, state.Closes-cmp.Or(state.Paused, n.Now))) * time.Millisecond
		n.Clock = ui.Clock{Ends: int64(state.Closes), Left: left, Paused: n.Paused}
	}
	for _, standing := range state.CrewRanking {
		n.Crews = append(n.Crews, nightview.Crew{Number: standing.Crew.Number, Name: standing.Crew.Name, Rank: standing.Rank, Points: standing.Points})
	}
	return n
}

// playersOf lists the players in the order of the standings.
func playersOf(state *night.State) []nightview.Player {
	seatOf, devices := map[string]models.NightSeat{}, map[string]int{"": 0}
	for _, seat := range slices.Concat(state.Tables()...) {
		for _, id := range seat.People() {
			seatOf[id] = seat
		}
	}
	late := map[string]bool{}
	for _, person := range state.Latecomers() {
		late[person.ID] = true
	}
	players := make([]nightview.Player, len(state.Ranking))
	for i, standing := range state.Ranking {
		person, player := standing.Person, &players[i]
		if _, known := devices[person.ProfileID]; !known {
			devices[person.ProfileID] = len(devices)
		}
		*player = playerOf(state, person)
		player.Rank, player.Points, player.Wins, player.Opponents = standing.Rank, standing.Points, standing.Wins, standing.Opponents
		player.Table, player.MatchID, player.Device = seatOf[person.ID].TableNumber, seatOf[person.ID].MatchID, devices[person.ProfileID]
		player.Late, player.Played = late[person.ID], standing.Played
		if latest := len(standing.Rounds) - 1; latest >= 0 {
			score := standing.Rounds[latest]
			player.Place, player.Earned, player.Tied = score.Place, score.Points, score.Tied
		}
	}
	return players
}

// playerOf leaves out what only those who have joined can have.
func playerOf(state *night.State, person models.NightPerson) nightview.Player {
	return nightview.Player{
		ID: person.ID, Name: person.Name, Crew: person.Crew, Step: person.Step,
		Away: state.DroppedOff(person), Released: person.ProfileID == "", Present: state.Present(person), Mark: state.MarkOf(person),
	}
}

// nightWithTables adds who sits where, who is deciding, and any replay.
func (h *Handlers) nightWithTables(language *msg.Language, view *night.View) *nightview.Night {
	n := h.nightOf(view.State)
	n.Stamp = view.Made
	players := make(map[string]nightview.Player, len(n.Players))
	for _, player := range n.Players {
		players[player.ID] = player
	}
	for i, seats := range view.Tables() {
		match := view.Matches[i]
		shown := tableOf(language, seats, match, players)
		for seat := range match.SeatCount() {
			shown.Seats[seat].Waited = time.Since(max(match.AskedAt(seat), view.Resumed).Time())
		}
		n.Tables = append(n.Tables, shown)
	}
	if view.Replay != nil {
		n.Replay = replayOf(language, view, players)
	}
	return n
}

func tableOf(language *msg.Language, seats night.Table, match *table.Snapshot, players map[string]nightview.Player) nightview.Table {
	shown := nightview.Table{Number: seats[0].TableNumber, MatchID: match.ID, Over: seats.Over(), Moves: match.Version}
	seatNames := names.AllIn(language, match.Names())
	for number, colour := range boards.Of(match.Rules).Colours(match.Setup()) {
		seat := nightview.Seat{Colour: colour, StandIn: match.Seats[number].StandIn, Deciding: match.Waiting&(1<<number) != 0}
		var people []nightview.Player
		for _, id := range seats[number].People() {
			if player, stays := players[id]; stays {
				people = append(people, player)
			}
		}
		if len(people) > 0 {
			seat.NightPlayer = people[0]
			copy(seat.Partners[:], people[1:])
		}
		seat.Name, seat.Place, seat.Bot = cmp.Or(seat.Name, seatNames[number]), seats[number].Place, match.Seats[number].Bot != ""
		seat.Tied = seats.Tied(seats[number])
		shown.Seats = append(shown.Seats, seat)
	}
	return shown
}

func (h *Handlers) consoleOf(language *msg.Language, view *night.View) nightview.Console {
	console := nightview.Console{Night: h.nightWithTables(language, view), ProjectorPath: projectorPath(&view.Night), Limits: nightLimits, HasRounds: len(view.Rounds) > 0, Outage: view.Outage}
	if round := view.Round(); round != nil {
		console.RoundNumber = round.Number
	}
	for _, person := range view.People {
		switch {
		case person.Removed:
			console.Removed = append(console.Removed, playerOf(view.State, person))
		case !person.Joined:
			console.Unclaimed = append(console.Unclaimed, playerOf(view.State, person))
		}
	}
	return console
}

// playerIn gives the zero player for an id that is not in the list.
func playerIn(players []nightview.Player, id string) nightview.Player {
	if i := slices.IndexFunc(players, func(p nightview.Player) bool { return p.ID == id }); i >= 0 {
		return players[i]
	}
	return nightview.Player{}
}
