package models

import (
	"context"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// One write of a long log holds the writer no longer than a busy moment's moves do.
const (
	movesPerWrite = 250
	bytesPerWrite = 256 << 10
)

// oneWrite counts the leading moves that fit in one write.
func oneWrite(moves []Move) (count int) {
	for size := 0; count < min(len(moves), movesPerWrite) && size < bytesPerWrite; count++ {
		size += len(moves[count].Text) + len(moves[count].Events) + len(moves[count].State)
	}
	return count
}

// WriteLogAhead shortens the change that makes a new match, if its log is too long
// for one write. It stores the log in parts, between which other matches have their
// turn, under an empty lobby whose id nobody knows. Committing the change then
// turns that lobby into the match. Otherwise DropLogAhead removes it, or after a
// crash it expires like any abandoned lobby.
func (s *Store) WriteLogAhead(ctx context.Context, change *Change) error {
	if oneWrite(change.Moves) == len(change.Moves) {
		return nil
	}
	lobby := *change.Match
	lobby.Status, lobby.Progress = Lobby, Progress{Stamp: 1, Marks: []Marks{}, Updated: lobby.Created}
	err := s.write(ctx, func(tx *gorm.DB) error { return tx.Omit(clause.Associations).Create(&lobby).Error })
	for err == nil && len(change.Moves) > 0 {
		count := oneWrite(change.Moves)
		part := &Change{Moves: change.Moves[:count], prepared: s.prepared}
		if err = ctx.Err(); err == nil {
			err, change.Moves = s.write(ctx, part.writeLog), change.Moves[count:]
		}
	}
	change.Match.Stamp, change.Terms = lobby.Stamp, true
	return err
}

// DropLogAhead removes what WriteLogAhead stored for a match that was never committed.
func (s *Store) DropLogAhead(ctx context.Context, matchID string) error {
	return s.write(ctx, statements(args{"id": matchID, "lobby": Lobby}, "DELETE FROM matches WHERE id = @id AND status = @lobby"))
}
