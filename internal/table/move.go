package table

import (
	"context"

	"quarterdeck/internal/refusal"
	"quarterdeck/rules/game"
)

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
			return refusal.Errorf(refusal.Stale, "the match has not started")
		}
		if move == game.TableMove(game.Resign) {
			return d.Apply(seat, move)
		}
		switch err := d.CheckAsked(seat, version); {
		case err != nil && version >= 0 && d.Marks[seat].Moved > version:
			// It may be this very move again, and "not played" would then be untrue.
			return refusal.Rewordf(err, "you have already moved from that board and the match has moved on, so nothing more was played")
		case err != nil:
			return err
		}
		if parseErr != nil {
			return refusal.Errorf(refusal.Invalid, "%v", parseErr)
		}
		if _, reserved := move.(game.TableMove); reserved {
			return refusal.Errorf(refusal.Invalid, "%q is not a player's move; to give up, resign", move)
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
		return refusal.Errorf(refusal.Stale, "the match is paused")
	case !asked:
		return refusal.Errorf(refusal.Stale, "%v: the table is waiting for %s", game.ErrNotAsked, game.Named(game.ListSeats(d.Play.Waiting()), d.Names()))
	case version > d.Version:
		return refusal.Rewordf(refusal.Errorf(refusal.Stale, "the match is at version %d, not %d", d.Version, version), "that move was chosen on another board than this one, so it was not played")
	case !d.Fresh(seat, version):
		return refusal.Errorf(refusal.Stale, "the match has moved on since that was chosen, so it was not played")
	}
	return nil
}
