package table

import (
	"context"
	"slices"

	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	// undoText is the text of the log's row for an undo. No game has such a move.
	undoText = "undo"
	// maxUndos bounds what every move has to store.
	maxUndos = 20
)

// MayUndo reports whether the seat's player has a move that they can take back.
func (s *Snapshot) MayUndo(seat game.Seat) bool {
	return s.Status == models.Playing && s.Paused == 0 && seat >= 0 && len(s.Marks[seat].Undos) > 0
}

// noteUndo comes before a move is counted. Only a person's own move that showed
// nothing can be taken back, and any move ends everyone else's chance to.
func (d *Draft) noteUndo(played game.Played) {
	for seat := range d.SeatCount() {
		marks := &d.Marks[seat]
		if seat != played.Seat || seat != d.Actor || played.Revealed || d.NoUndo {
			marks.Undos = nil
			continue
		}
		kept := marks.Undos[max(len(marks.Undos)-maxUndos+1, 0):]
		undo := models.Undo{Version: d.Version, Reminded: marks.Reminded}
		if !marks.ClockHeld {
			undo.Spent = d.Now - marks.Since
		}
		marks.Undos = append(slices.Clip(kept), undo)
	}
}

// Undo takes back the move that led to the given version. The version rises, and
// the game returns to the very state that it had, so that chance is unchanged.
func (s *Service) Undo(ctx context.Context, id string, player Player, version int) (*Snapshot, error) {
	return s.Change(ctx, id, func(d *Draft) error {
		seat := player.Seat
		if !d.MayUndo(seat) {
			return d.refuseUndo(ctx, seat)
		}
		if version != d.Version {
			refused := refusal.Errorf(refusal.Stale, "the match is at version %d, not %d, so nothing was taken back", d.Version, version)
			return refusal.Reword(refused, "table.undo.moved-on")
		}
		if err := d.ActAs(player); err != nil {
			return err
		}
		marks := &d.Marks[seat]
		undo := marks.Undos[len(marks.Undos)-1]
		since := marks.Since - undo.Spent
		if d.Seconds != 0 && d.Passed(since.Add(d.DecisionTime())) {
			return refusal.New(refusal.Stale, "table.undo.time-up")
		}
		earlier, err := s.StateAt(ctx, d.From, undo.Version)
		if err != nil {
			return err
		}
		d.advance(seat, earlier)
		marks.Undos, marks.Since, marks.Reminded = marks.Undos[:len(marks.Undos)-1], since, undo.Reminded
		d.recallTurns()
		return d.record(game.Played{Seat: seat, Move: game.TableMove(undoText), Events: []game.Event{game.NewEvent("table.log.undo", "Player", seat)}})
	})
}

func (d *Draft) refuseUndo(ctx context.Context, seat game.Seat) error {
	switch {
	case d.NoUndo:
		return refusal.New(refusal.Forbidden, "table.undo.off")
	case d.Status == models.Over:
		return d.RefuseMove(game.ErrOver)
	case d.Paused != 0:
		return refusal.New(refusal.Stale, "table.move.paused")
	case d.Marks[seat].Moved == 0:
		return refusal.New(refusal.Stale, "table.undo.no-move")
	case d.Marks[seat].Moved != d.Version:
		return refusal.New(refusal.Stale, "table.undo.later-move")
	}
	last, err := d.service.store.Moves(ctx, d.ID, d.Version, d.Version)
	switch {
	case err != nil:
		return err
	case last[0].Revealed:
		return refusal.New(refusal.Stale, "table.undo.revealed")
	}
	return refusal.New(refusal.Stale, "table.undo.none-left")
}

// recallTurns notes who was mailed about a turn that is theirs no longer.
func (d *Draft) recallTurns() {
	for seat := range d.SeatCount() {
		marks := &d.Marks[seat]
		if d.From.WaitsForPerson(seat) && !slices.Contains(d.Play.Waiting(), seat) && marks.MailDue != 0 && marks.MailDue <= d.Wall {
			marks.Recalled = d.Wall
		}
	}
}
