package replays

import (
	"net/http"
	"slices"
	"strconv"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
	replayview "quarterdeck/views/replay"
)

func (h *Handlers) showReplay(v *visit.Visit) error {
	if v.Match.Play == nil {
		return v.RedirectToMatch()
	}
	var r *replayview.Replay
	err := withWholeLog(v, func() (err error) { r, err = h.replay(v); return err })
	if err != nil {
		return err
	}
	if web.WantsFragment(v) {
		return web.Render(v, http.StatusOK, replayview.Board(r))
	}
	return web.Render(v, http.StatusOK, replayview.Page(h.Browsers.Visitor(v), r))
}

func (h *Handlers) replay(v *visit.Visit) (*replayview.Replay, error) {
	steps, err := h.Tables.History(v.Ctx(), v.Match)
	if err != nil {
		return nil, err
	}
	r := &replayview.Replay{
		Last: len(steps) - 1, Viewers: replayViewers(v), As: game.Spectator, Finished: v.Match.Status == models.Over,
		Opened: v.Match.Origin == models.Opened, Playing: v.QueryParam("play") != "",
	}
	if !v.HidesHands() {
		r.As = v.As
	}
	asked, _ := strconv.Atoi(v.QueryParam("move")) // A move that is no number, or out of range, gives the nearest end.
	r.Move = min(max(asked, 0), r.Last)
	viewer, err := replayViewer(v, r.Viewers)
	if err != nil {
		return nil, err
	}
	then, err := h.Tables.StateAt(v.Ctx(), v.Match, steps[r.Move].Version)
	if err != nil {
		return nil, err
	}
	r.View, r.StillIn = v.PastView(then, viewer), then.StillIn()
	r.Version, r.PickPrefix, r.Pick = r.Move, paths.PickPrefix(r.URL(r.Move)), web.CleanPick(v.QueryParam("pick"))
	r.Link = h.Origin.Link(r.URL(r.Move))
	for move := r.Move; move >= 0 && len(r.Log) < visit.ShownLines; move-- {
		lines, err := stepLines(v.Match, steps[move], viewer, r.Language)
		if err != nil {
			return nil, err
		}
		for _, line := range slices.Backward(lines) {
			r.Log = append(r.Log, matchview.LogLine{Text: line, Version: move})
		}
	}
	r.Turn, err = h.turnAt(v, r.Move+1)
	return r, err
}

// replayViewers lists the views that this browser may take, the usual one first.
func replayViewers(v *visit.Visit) []game.Seat {
	if v.Match.Status == models.Over {
		viewers := []game.Seat{game.AllSeeing}
		for seat := range game.Seat(len(v.Match.Seats)) {
			viewers = append(viewers, seat)
		}
		return append(viewers, game.Spectator)
	}
	// A shared device offers only the hand that its board is showing.
	own := v.Viewpoint().Viewer
	if len(v.Held) > 1 && !v.HidesHands() {
		own = v.As
	}
	return slices.Compact([]game.Seat{own, game.Spectator})
}

func replayViewer(v *visit.Visit, allowed []game.Seat) (game.Seat, error) {
	name := v.QueryParam("view")
	for _, viewer := range allowed {
		if name == "" || name == replayview.ViewName(viewer) {
			return viewer, nil
		}
	}
	if v.Match.Status != models.Over {
		return 0, refusal.New(refusal.Forbidden, "web.replay.view-hidden")
	}
	return 0, refusal.New(refusal.Unknown, "web.replay.no-such-view", "Typed", msg.Quote(name, 20))
}
