package handlers

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/live"
	"quarterdeck/internal/night"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	nightview "quarterdeck/views/night"
	"quarterdeck/views/ui"
)

var nightLimits = nightview.Limits{People: night.MaxPeople, Minutes: night.MaxMinutes, Message: night.MaxMessage}

// nightOf gathers what anyone at a night may see, but for its tables.
func (s *site) nightOf(state *night.State) *nightview.Night {
	n := &nightview.Night{
		Code: state.Code, Name: state.Name, Message: state.Message, Join: s.link(joinPath(&state.Night)),
		Locked: state.Locked, InventNames: state.InventNames, Chat: state.Chat, Podium: state.Podium, Featured: state.Featured,
		Round: len(state.Rounds), Playing: state.Playing(), Scored: state.Scored(), Expected: state.Expected(),
		Now: s.Tables.Now(), Stamp: state.Read, Players: make([]nightview.Player, len(state.Ranking)),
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
func (s *site) nightWithTables(view *night.View) *nightview.Night {
	n := s.nightOf(view.State)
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

func (s *site) consoleOf(view *night.View) nightview.Console {
	return nightview.Console{Night: s.nightWithTables(view), ProjectorPath: projectorPath(&view.Night), Limits: nightLimits}
}

const (
	// wallBoards is as many as can be made out from the back of a room. More take turns.
	wallBoards = 9
	wallTurn   = 15 * time.Second
)

func (s *site) projectorOf(view *night.View) nightview.Projector {
	p := nightview.Projector{Night: s.nightWithTables(view), Path: projectorPath(&view.Night)}
	switch {
	case p.Podium:
	case p.Featured > 0:
		p.Wall = p.Tables[p.Featured-1 : p.Featured]
	case p.Playing:
		turns := (len(p.Tables) + wallBoards - 1) / wallBoards
		turn := int(view.Made.Time().Unix()/int64(wallTurn.Seconds())) % turns
		p.Wall = p.Tables[turn*len(p.Tables)/turns : (turn+1)*len(p.Tables)/turns]
	}
	for i, shown := range p.Wall {
		p.Wall[i].Chart = templ.Raw(wallChart(view.Matches[shown.Number-1], shown.Number))
	}
	return p
}

type wallChartKey struct{}

// wallChart draws a public board once a move. Its ids get a prefix, because it shares a page with its twins.
func wallChart(match *table.Snapshot, number int) (string, error) {
	return table.Memo(match, wallChartKey{}, func() (string, error) {
		chart, err := html(boards.Chart(match.Rules, match.Setup(), match.Names(), match.Play.Public()))
		own := "t" + strconv.Itoa(number) + "-"
		return strings.NewReplacer(` id="`, ` id="`+own, `="url(#`, `="url(#`+own, `href="#`, `href="#`+own).Replace(string(chart)), err
	})
}

// followNight streams a night. eventFor gives nil to send nothing.
func (s *site) followNight(c echo.Context, n *models.Night, eventFor func(*night.View) (*live.Event, error)) error {
	ctx, release := s.whileSignedIn(c)
	defer release()
	watch, err := s.Nights.Watch(ctx, n.ID)
	if err != nil {
		return err
	}
	defer watch.Close()
	stream := live.Open(c.Response(), acceptsGzip(c))
	defer stream.Close()
	for open := true; open && s.mayHear(ctx, c); open = watch.Wait(ctx) {
		if watch.View.Stamp < n.Stamp {
			continue // The page has already shown something newer.
		}
		event, err := eventFor(watch.View)
		if err != nil {
			return err
		}
		if event == nil {
			continue
		}
		if watch.View.Closes != 0 {
			stream.Send(live.TimeEvent(int64(s.Tables.Now())))
		}
		if !stream.Send(event) {
			break
		}
	}
	return nil
}

func eventOf(component templ.Component) (*live.Event, error) {
	body, err := html(component)
	return live.NewEvent(body), err
}
