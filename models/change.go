package models

import (
	"context"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// Change is one step of a match, written whole or not at all.
type Change struct {
	// Match is the match as it will stand. A new one has stamp 1.
	Match *Match
	// Terms is set when more than the match's Progress changed.
	Terms bool
	Moves []Move
	// Vacated lists seats that nobody holds any longer.
	Vacated []int
	// Left lists vacated seats as they were, so that their holders can still erase their traces.
	Left []Seat
	// Unproved lists seats whose holders did not come by the present address's link.
	Unproved []int
	// Profiles are new, and may be named by Holds.
	Profiles []Profile
	Holds    []Hold
	Chats    []Chat
	Mails    []Mail
	// Finish is set by the change that ends the match.
	Finish *Finish
	// Next is another match's change that stands or falls with this one.
	Next *Change

	prepared preparedStatements
}

// CommitFor returns once the change is on disk, or with ErrConflict if the stored
// match is not the one that it was made from.
func (s *Store) CommitFor(ctx context.Context, change *Change) error {
	for c := change; c != nil; c = c.Next {
		c.prepared = s.prepared
	}
	if change.onlyMoves() && !SubmissionIn(ctx).pending() {
		return s.writeGuarded(change.apply)
	}
	return s.submit(ctx, change.Match.ID, change.apply)
}

// onlyMoves reports whether the change writes nothing but the match's Progress and log, which its stamp guards.
func (c *Change) onlyMoves() bool {
	return c.Match.Stamp > 1 && !c.Terms && c.Finish == nil && c.Next == nil &&
		len(c.Vacated)+len(c.Left)+len(c.Unproved)+len(c.Profiles)+len(c.Holds)+len(c.Chats)+len(c.Mails) == 0
}

func (c *Change) apply(tx *gorm.DB) error {
	return inOrder(tx, c.writeMatch, c.writeLog, c.writeHolds, c.tellLeague, c.writeConsequences)
}

// applyAll stores changes within another write.
func (s *Store) applyAll(tx *gorm.DB, matches []*Change) error {
	for _, match := range matches {
		match.prepared = s.prepared
		if err := match.apply(tx); err != nil {
			return err
		}
	}
	return nil
}

func (c *Change) writeLog(tx *gorm.DB) error {
	for i := range c.Moves {
		if err := c.prepared.log(tx, &c.Moves[i]); err != nil {
			return err
		}
	}
	return createAll(tx, c.Chats)
}

func (c *Change) writeHolds(tx *gorm.DB) error {
	for _, seat := range c.Left {
		err := execute(tx, args{"address": seat.Address, "match": seat.MatchID, "seat": seat.Number},
			`INSERT INTO former_holds SELECT profile_id, match_id, seat, CASE WHEN by_mail OR own THEN @address ELSE '' END
				FROM holds WHERE match_id = @match AND seat = @seat`)
		if err != nil {
			return err
		}
	}
	if len(c.Vacated) > 0 {
		if err := execute(tx, args{"match": c.Match.ID, "seats": c.Vacated}, "DELETE FROM holds WHERE match_id = @match AND seat IN @seats"); err != nil {
			return err
		}
	}
	if len(c.Unproved) > 0 {
		if err := execute(tx, args{"match": c.Match.ID, "seats": c.Unproved}, "UPDATE holds SET by_mail = FALSE WHERE match_id = @match AND seat IN @seats"); err != nil {
			return err
		}
	}
	if err := createMissing(tx, c.Profiles...); err != nil {
		return err
	}
	return saveAll(tx, c.Holds)
}

func (c *Change) writeConsequences(tx *gorm.DB) error {
	if c.Finish != nil {
		if err := c.Finish.write(tx, c.Match); err != nil {
			return err
		}
	}
	if err := queue(tx, c.Mails); err != nil || c.Next == nil {
		return err
	}
	return c.Next.apply(tx)
}

func (c *Change) writeMatch(tx *gorm.DB) error {
	m := c.Match
	if m.Stamp == 1 {
		if err := tx.Omit(clause.Associations).Create(m).Error; err != nil {
			return err
		}
		if m.CreatorID != "" {
			if err := execute(tx, args{"match": m.ID, "id": m.CreatorID}, "INSERT INTO match_hosts SELECT id, @match FROM profiles WHERE id = @id"); err != nil {
				return err
			}
		}
		return createAll(tx, m.Seats)
	}
	if err := c.prepared.advance(tx, m); err != nil || !c.Terms {
		return err
	}
	if err := tx.Omit(clause.Associations).Save(m).Error; err != nil {
		return err
	}
	return saveAll(tx, m.Seats)
}
