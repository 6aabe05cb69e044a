package nights

import (
	"context"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/night"
	"quarterdeck/internal/review"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	nightview "quarterdeck/views/night"
	replayview "quarterdeck/views/replay"
)

// showReplay takes a match with one of: the move to stand at, the move to run from, or its turning point.
func (h *Handlers) showReplay(c echo.Context, n *models.Night) (err error) {
	form := c.Request().PostForm
	replay := models.NightReplay{MatchID: form.Get("match"), AtTurn: form.Has("turn")}
	switch {
	case form.Has("stop"):
		replay.MatchID = ""
	case form.Has("run"):
		replay.Since = models.Now()
		replay.Move, err = web.FormNumber(c, "run")
	default:
		replay.Move, err = web.FormNumber(c, "move")
	}
	if err != nil {
		return err
	}
	return h.Nights.ShowReplay(c.Request().Context(), n.ID, replay)
}

// replayOf gathers what both the console and the projector say of a replay.
func replayOf(language *msg.Language, view *night.View, players map[string]nightview.Player) *nightview.Replay {
	r := view.Replay
	shown := &nightview.Replay{
		Table: tableOf(language, r.Table, r.Match, players), Board: boards.Of(r.Match.Rules), Round: view.Position(r.Table[0].Round),
		Move: r.Move, Last: r.Last, Running: r.Running, Seeking: r.Seeking, Reviewed: r.Reviewed, Percent: r.Percent,
	}
	shown.Table.Over = r.Then.Over()
	for _, seat := range r.Then.Waiting() {
		shown.Table.Seats[seat].Deciding = true
	}
	// A stand-in finished the match, but need not have made the move that is shown.
	for number, seat := range shown.Table.Seats {
		if seat.StandIn {
			shown.StoodInFor = append(shown.StoodInFor, seat)
			shown.Table.Seats[number].StandIn = shown.Table.Over
		}
	}
	for _, turn := range r.Turns {
		shown.Turns = append(shown.Turns, turn.Move)
	}
	return shown
}

// drawReplay adds the board and the words that only the projector shows.
func drawReplay(ctx context.Context, r *night.Replay, shown *nightview.Replay) {
	language := msg.In(ctx)
	seatNames := names.AllIn(language, r.Match.Names())
	drawn, err := drawPublic(ctx, r.Match, r.Then, shown.Table.Number)
	drawn.addTo(&shown.Table, err)
	for _, line := range r.Match.Lines(r.Events, game.Spectator, language) {
		shown.Lines = append(shown.Lines, game.Named(line, seatNames))
	}
	shown.Ahead, shown.Behind = turnOf(r.TurnAt(r.Move+1), language, seatNames), turnOf(r.TurnAt(r.Move), language, seatNames)
}

func turnOf(turn *review.Turn, language *msg.Language, names []string) *nightview.Turn {
	if turn == nil {
		return nil
	}
	point := replayview.TurningPoint{Seat: turn.Seat, Advice: turn.AdviceIn(language), Agreed: turn.Agreed}
	affected := night.MostAffected(*turn)
	return &nightview.Turn{
		Player: names[turn.Seat], Affected: names[affected],
		Before: replayview.Percent(turn.Before[affected]), After: replayview.Percent(turn.After[affected]),
		Advice: game.Named(language.Text(point.BotsChoice()), names),
	}
}
