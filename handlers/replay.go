package handlers

import (
	"net/http"
	"slices"
	"strconv"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
	matchview "quarterdeck/views/match"
	replayview "quarterdeck/views/replay"
)

func (s *site) showReplay(v *visit) error {
	if v.match.Play == nil {
		return v.redirectToMatch()
	}
	var r *replayview.Replay
	err := v.withWholeLog(func() (err error) { r, err = v.replay(); return err })
	if err != nil {
		return err
	}
	if wantsFragment(v) {
		return render(v, http.StatusOK, replayview.Board(r))
	}
	return render(v, http.StatusOK, replayview.Page(s.visitor(v), r))
}

func (v *visit) replay() (*replayview.Replay, error) {
	steps, err := v.site.Tables.History(v.ctx(), v.match)
	if err != nil {
		return nil, err
	}
	r := &replayview.Replay{
		Last: len(steps) - 1, Viewers: v.replayViewers(), As: game.Spectator, Finished: v.match.Status == models.Over,
		Opened: v.match.Origin == models.Opened, Playing: v.QueryParam("play") != "",
	}
	if !v.hidesHands() {
		r.As = v.as
	}
	// A move that is no number, or out of range, gives the nearest end.
	asked, _ := strconv.Atoi(v.QueryParam("move"))
	r.Move = min(max(asked, 0), r.Last)
	viewer, err := v.replayViewer(r.Viewers)
	if err != nil {
		return nil, err
	}
	then, err := v.site.Tables.StateAt(v.ctx(), v.match, steps[r.Move].Version)
	if err != nil {
		return nil, err
	}
	r.View = v.pastTable(then, viewer)
	r.Version, r.PickPrefix, r.Pick = r.Move, r.URL(r.Move)+"&pick=", cleanPick(v.QueryParam("pick"))
	r.Link = v.site.link(r.URL(r.Move))
	for move := r.Move; move >= 0 && len(r.Log) < shownLines; move-- {
		lines, err := stepLines(steps[move], viewer)
		if err != nil {
			return nil, err
		}
		for _, line := range slices.Backward(lines) {
			r.Log = append(r.Log, matchview.LogLine{Text: line, Version: move})
		}
	}
	r.Turn, err = v.turnAt(r.Move + 1)
	return r, err
}

func stepLines(step table.Step, viewer game.Seat) ([]string, error) {
	events, err := step.Events()
	var lines []string
	for _, event := range events {
		if event.VisibleTo(viewer) {
			lines = append(lines, event.Text)
		}
	}
	return lines, err
}

// replayViewers lists the views that this browser may take, the usual one first.
func (v *visit) replayViewers() []game.Seat {
	if v.match.Status == models.Over {
		viewers := []game.Seat{game.AllSeeing}
		for seat := range game.Seat(len(v.match.Seats)) {
			viewers = append(viewers, seat)
		}
		return append(viewers, game.Spectator)
	}
	// A shared device offers only the hand that its board is showing.
	own := v.vantage().viewer
	if len(v.held) > 1 && !v.hidesHands() {
		own = v.as
	}
	return slices.Compact([]game.Seat{own, game.Spectator})
}

func (v *visit) replayViewer(allowed []game.Seat) (game.Seat, error) {
	name := v.QueryParam("view")
	for _, viewer := range allowed {
		if name == "" || name == replayview.ViewName(viewer) {
			return viewer, nil
		}
	}
	if v.match.Status != models.Over {
		return 0, refusal.Errorf(refusal.Forbidden, "until the match is over, you can replay it only from your own seat or as a spectator")
	}
	return 0, refusal.Errorf(refusal.Unknown, "this match has no view %.20q", name)
}

// pastTable is a stored state as a viewer may see it, with nothing to play.
func (v *visit) pastTable(then *game.Match, viewer game.Seat) *matchview.View {
	t := v.bareTable(viewer)
	for _, seat := range v.match.Seats {
		t.Players = append(t.Players, matchview.Player{Name: t.Names[seat.Number], Emblem: seat.Emblem, Bot: seat.Bot != ""})
	}
	addPlay(t, then)
	t.Moves = nil
	return t
}

func (s *site) playOn(v *visit) error {
	step, stepErr := strconv.Atoi(v.FormValue("move"))
	mine, seatErr := strconv.Atoi(v.FormValue("seat"))
	if stepErr != nil || seatErr != nil {
		return refusal.Errorf(refusal.Invalid, "the form does not say from which move, or in which seat, to play on")
	}
	if err := s.limits.matches.spend(v); err != nil {
		return err
	}
	me, err := s.ensureProfile(v)
	if err != nil {
		return err
	}
	fork := table.Fork{Step: step, Seat: game.Seat(mine), CreatorID: me.ID}
	for number := range v.match.Seats {
		sitter := v.FormValue("others")
		if number == mine {
			sitter = forms.SitterMe
		} else if !slices.ContainsFunc(replayview.PlayOnSitters(), func(choice game.Choice) bool { return choice.Value == sitter }) {
			return refusal.Errorf(refusal.Invalid, "%.40q cannot take the other seats", sitter)
		}
		seat, err := planSeat(sitter, number, nil, me, false)
		if err != nil {
			return err
		}
		fork.Seats = append(fork.Seats, seat)
	}
	match, err := s.Tables.PlayOn(v.ctx(), v.match, fork)
	if err != nil {
		return err
	}
	return toMatch(v, match.ID)
}
