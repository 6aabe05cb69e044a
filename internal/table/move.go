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
		check := d.CheckAsked
		if parseErr == nil && d.Play.Anytime(move) {
			check = d.checkAnytime
		}
		switch err := check(seat, version); {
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
	if _, asked := d.Play.PromptFor(seat); !asked && !d.Play.Over() && d.Paused == 0 {
		return refusal.From(refusal.Stale, withNames{msg.Error("table.move.not-asked", "Players", msg.And(d.Play.Waiting())), d.Names()})
	}
	return d.checkVersion(version, d.Marks[seat].Asked)
}

// checkAnytime is CheckAsked for a move that needs no question. It stays fresh
// whatever the others do, until its own player moves.
func (d *Draft) checkAnytime(seat game.Seat, version int) error {
	return d.checkVersion(version, d.Marks[seat].Moved)
}

// checkVersion refuses a move while nobody may play, and one chosen before the oldest version.
func (d *Draft) checkVersion(version, oldest int) error {
	switch {
	case d.Play.Over():
		return d.RefuseMove(game.ErrOver)
	case d.Paused != 0:
		return errPaused
	case version > d.Version:
		return refusal.Reword(refusal.Errorf(refusal.Stale, "the match is at version %d, not %d", d.Version, version), "table.move.other-board")
	case version < oldest:
		return refusal.New(refusal.Stale, "table.move.moved-on")
	}
	return nil
}
