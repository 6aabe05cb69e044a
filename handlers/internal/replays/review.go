package replays

import (
	"errors"
	"net/http"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/review"
	"quarterdeck/rules/game"
	replayview "quarterdeck/views/replay"
)

func (h *Handlers) showReview(v *visit.Visit) error {
	report, percent, err := h.Reviews.Ask(v.Ctx(), v.Match)
	if errors.Is(err, review.ErrBusy) {
		v.Response().Header().Set("Retry-After", "60")
		return web.WithStatus(http.StatusTooManyRequests, err)
	}
	if err != nil {
		return err
	}
	view := v.PastView(v.Match.Play, game.Spectator)
	if report == nil {
		return web.Render(v, http.StatusOK, replayview.ReviewUnderWay(h.Browsers.Visitor(v), view, percent))
	}
	steps, err := h.Tables.History(v.Ctx(), v.Match)
	if err != nil {
		return err
	}
	r := &replayview.Review{View: view, Last: len(steps) - 1}
	if len(v.Held) > 0 {
		r.Scaled = v.Held[0]
	}
	for _, point := range report.Points {
		r.Points = append(r.Points, replayview.Chances(point))
	}
	for _, turn := range report.Turns {
		point := turningPoint(turn, view.Language)
		if point.Lines, err = stepLines(v.Match, steps[turn.Move], game.AllSeeing, view.Language); err != nil {
			return err
		}
		r.Turns = append(r.Turns, point)
	}
	return web.Render(v, http.StatusOK, replayview.ReviewPage(h.Browsers.Visitor(v), r))
}

func turningPoint(turn review.Turn, language *msg.Language) *replayview.TurningPoint {
	return &replayview.TurningPoint{Move: turn.Move, Seat: turn.Seat, Before: turn.Before, After: turn.After, Advice: turn.AdviceIn(language), Agreed: turn.Agreed}
}

// turnAt is the turning point at a move, if the match has been reviewed and has one there.
func (h *Handlers) turnAt(v *visit.Visit, move int) (*replayview.TurningPoint, error) {
	report, err := h.Reviews.Stored(v.Ctx(), v.Match.ID)
	if report == nil || err != nil {
		return nil, err
	}
	for _, turn := range report.Turns {
		if turn.Move == move {
			return turningPoint(turn, web.Language(v)), nil
		}
	}
	return nil, nil
}
