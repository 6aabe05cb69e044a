package table

import (
	"context"
	"strconv"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/rules/game"
)

var errPaused = refusal.New(refusal.Stale, "table.move.paused")

// Move makes a player's move, chosen at the given version. It returns once the
// move is on disk.
func (s *Service) Move(ctx context.Context, id string, player Player, version int, text string) (*Snapshot, error) {
	return s.Change(ctx, id, func(d *Draft) error {
		seat := player.Seat
		if err := d.ActAs(player); err != nil {
			return err
		}
		move, parseErr := d.Rules.Parse(text)
		if d.Play == nil {
			return refusal.New(refusal.Stale, "table.move.not-started")
		}
		if move == game.TableMove(game.Resign) {
			if d.Paused != 0 && !d.Play.Over() {
				return errPaused
			}
			return d.Apply(seat, move)
		}
		switch err := d.CheckAsked(seat, version); {
		case err != nil && version >= 0 && d.Marks[seat].Moved > version:
			// It may be this very move again, and "not played" would then be untrue.
			return refusal.Reword(err, "table.move.already-moved")
		case err != nil:
			return err
		}
		if parseErr != nil {
			return refusal.From(refusal.Invalid, parseErr)
		}
		if _, reserved := move.(game.TableMove); reserved {
			return refusal.New(refusal.Invalid, "table.move.reserved", "Move", strconv.Quote(move.String()))
		}
		return d.Apply(seat, move)
	})
}

// CheckAsked says why a seat may not answer the question that it had at a version.
func (d *Draft) CheckAsked(seat game.Seat, version int) error {
	_, asked := d.Play.PromptFor(seat)
	switch {
	case d.Play.Over():
		return d.RefuseMove(game.ErrOver)
	case d.Paused != 0:
		return errPaused
	case !asked:
		return refusal.From(refusal.Stale, withNames{msg.Error("table.move.not-asked", "Players", msg.And(d.Play.Waiting())), d.Names()})
	case version > d.Version:
		return refusal.Reword(refusal.Errorf(refusal.Stale, "the match is at version %d, not %d", d.Version, version), "table.move.other-board")
	case !d.Fresh(seat, version):
		return refusal.New(refusal.Stale, "table.move.moved-on")
	}
	return nil
}
