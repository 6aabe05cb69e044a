package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/review"
	"quarterdeck/rules/game"
	replayview "quarterdeck/views/replay"
)

func (s *site) showReview(v *visit) error {
	report, percent, err := s.Reviews.Ask(v.ctx(), v.match)
	if errors.Is(err, review.ErrBusy) {
		v.Response().Header().Set("Retry-After", "60")
		return echo.NewHTTPError(http.StatusTooManyRequests, err.Error())
	}
	if err != nil {
		return err
	}
	t := v.pastTable(v.match.Play, game.Spectator)
	if report == nil {
		return render(v, http.StatusOK, replayview.ReviewUnderWay(s.visitor(v), t, percent))
	}
	steps, err := s.Tables.History(v.ctx(), v.match)
	if err != nil {
		return err
	}
	r := &replayview.Review{View: t, Last: len(steps) - 1}
	for _, point := range report.Points {
		r.Points = append(r.Points, replayview.Chances(point))
	}
	for _, turn := range report.Turns {
		point := turningPoint(turn)
		if point.Lines, err = stepLines(steps[turn.Move], game.AllSeeing); err != nil {
			return err
		}
		r.Turns = append(r.Turns, point)
	}
	return render(v, http.StatusOK, replayview.ReviewPage(s.visitor(v), r))
}

func turningPoint(turn review.Turn) *replayview.TurningPoint {
	return &replayview.TurningPoint{Move: turn.Move, Seat: turn.Seat, Before: turn.Before, After: turn.After, Advice: turn.Advice, Agreed: turn.Agreed}
}

// turnAt is the turning point at a move, if the match has been reviewed and has one there.
func (v *visit) turnAt(move int) (*replayview.TurningPoint, error) {
	report, err := v.site.Reviews.Stored(v.ctx(), v.match.ID)
	if report == nil || err != nil {
		return nil, err
	}
	for _, turn := range report.Turns {
		if turn.Move == move {
			return turningPoint(turn), nil
		}
	}
	return nil, nil
}
