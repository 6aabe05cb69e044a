package clocks

import (
	"context"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	// MailSeconds is the usual time for a decision in mail pace.
	MailSeconds = 3 * 24 * 60 * 60
	maxSeconds  = 30 * 24 * 60 * 60
)

// CheckTiming gives the timing that a new match of a game starts with, or says what is wrong with it.
func CheckTiming(g *game.Game, asked models.Timing) (models.Timing, error) {
	timing := models.Timing{Pace: asked.Pace, Seconds: asked.Seconds, Forfeits: asked.Forfeits}
	switch {
	case timing.Pace == "":
		timing.Pace = models.Live
	case timing.Pace != models.Live && timing.Pace != models.ByMail:
		return timing, refusal.Reword(refusal.Errorf(refusal.Invalid, "pace: %.40q is neither live nor mail", timing.Pace), "clocks.timing.bad-pace")
	}
	if timing.Seconds < 0 || timing.Seconds > maxSeconds {
		return timing, refusal.Reword(refusal.Errorf(refusal.Invalid, "decision_seconds: a decision's time is from 0 (no limit) to %d seconds", maxSeconds),
			"clocks.timing.bad-time", "Count", maxSeconds/(24*60*60))
	}
	timing.Timed = asked.Timed && timing.Pace == models.Live && g.TimedMinutes > 0
	return timing, nil
}

// SetPaused stops or restarts play, bots and clocks. It reports whether that changed anything.
func SetPaused(d *table.Draft, paused bool) bool {
	if d.Status != models.Playing || paused == (d.Paused != 0) {
		return false
	}
	if paused {
		d.Paused = d.Now
		return true
	}
	for seat := range d.SeatCount() {
		d.Marks[seat].Since += d.Now - d.Paused
	}
	if d.Bell != 0 {
		d.Bell += d.Now - d.Paused
	}
	d.Paused = 0
	return true
}

// Pause lets any player of a Timed match stop or restart its clock.
func (s *Service) Pause(ctx context.Context, id string, paused bool) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		if !d.Timed {
			return refusal.New(refusal.Forbidden, "clocks.pause.untimed")
		}
		if !SetPaused(d, paused) {
			return table.ErrUnchanged
		}
		return nil
	})
}

// VotePace records whether a seat wants the other pace. The match changes over
// once every person still playing does.
func (s *Service) VotePace(ctx context.Context, id string, seat game.Seat, want models.Pace) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		if d.NightID != "" {
			return refusal.New(refusal.Forbidden, "clocks.pace.at-night")
		}
		if d.LeagueID != "" {
			return refusal.New(refusal.Forbidden, "clocks.pace.in-league")
		}
		if _, err := CheckTiming(d.Rules, models.Timing{Pace: want}); err != nil || want == "" {
			return refusal.New(refusal.Invalid, "clocks.pace.unknown")
		}
		if d.Status != models.Playing {
			return refusal.New(refusal.Stale, "clocks.pace.not-playing")
		}
		d.Actor = seat
		if want == d.Pace {
			d.PaceVotes = 0 // One player's no ends the proposal.
			return nil
		}
		d.PaceVotes |= 1 << seat
		for other := range d.SeatCount() {
			if !d.IsBot(other) && !d.Play.HasResigned(other) && d.PaceVotes&(1<<other) == 0 {
				return nil
			}
		}
		d.Timing = models.Timing{Pace: want, Forfeits: d.Forfeits}
		if want == models.ByMail {
			d.Seconds = MailSeconds
		}
		d.RestartClocks()
		return nil
	})
}
