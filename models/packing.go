package models

import (
	"context"
	"log/slog"

	"gorm.io/gorm"
)

// movesPerRead bounds the memory that reading a long log takes.
const movesPerRead = 1000

// Unpacked lists finished matches whose logs are yet to be packed.
func (s *Store) Unpacked(ctx context.Context, limit int) ([]string, error) {
	return scan[string](s.read(ctx), args{"limit": limit}, "SELECT id FROM matches WHERE status = 'over' AND NOT packed LIMIT @limit")
}

// PackMatch replaces a finished match's moves with packed runs, from the first on. Each run
// takes their place in one transaction, so it can stop at any point, and any server can go on.
// A log that is damaged is left as it is.
func (s *Store) PackMatch(ctx context.Context, id string, packer *Packer) error {
	const markPacked = "UPDATE matches SET packed = TRUE WHERE id = @id"
	if waiting, err := value[int](s.read(ctx), args{"id": id}, "SELECT COUNT(*) FROM matches WHERE id = @id AND NOT packed"); err != nil || waiting == 0 {
		return err
	}
	finish := statements(args{"id": id}, markPacked+" AND NOT EXISTS (SELECT 1 FROM moves WHERE match_id = @id)")
	for {
		moves, err := all[Move](s.read(ctx).Where("match_id = ?", id).Order("version").Limit(movesPerRead))
		if err != nil {
			return err
		}
		for more := len(moves) == movesPerRead; len(moves) > 0 || !more; {
			run, rest, err := nextRun(moves, packer)
			if err != nil {
				slog.Error("a finished match stays unpacked", "error", err)
				return s.write(ctx, statements(args{"id": id}, markPacked))
			}
			if moves = rest; len(moves) == 0 && !more {
				return s.write(ctx, func(tx *gorm.DB) error { return inOrder(tx, run.replaceMoves, finish) })
			}
			if err := s.write(ctx, run.replaceMoves); err != nil {
				return err
			}
		}
	}
}

// nextRun packs the leading moves that make one run. With no moves, the run is zero.
func nextRun(moves []Move, packer *Packer) (run packedRun, rest []Move, err error) {
	var taken []Move
	for size := 0; len(moves) > 0 && size < runBytes; moves = moves[1:] {
		move := moves[0]
		if len(taken) > 0 && move.Version != taken[len(taken)-1].Version+1 {
			break
		}
		if move.State, err = Unpack(move.State); err != nil {
			return run, nil, err
		}
		taken, size = append(taken, move), size+len(move.Text)+len(move.Events)+len(move.State)
	}
	if len(taken) > 0 {
		run, err = packer.pack(taken)
	}
	return run, moves, err
}

// replaceMoves does nothing unless the run's moves are the first that have rows. Some may have been deleted since, or packed by another server.
func (r packedRun) replaceMoves(tx *gorm.DB) error {
	const itsMoves = "FROM moves WHERE match_id = @id AND version <= @last"
	named := args{"id": r.MatchID, "last": r.LastVersion}
	if count, err := value[int](tx, named, "SELECT COUNT(*) "+itsMoves); err != nil || count != r.LastVersion-r.FirstVersion+1 {
		return err
	}
	if err := execute(tx, named, "DELETE "+itsMoves); err != nil {
		return err
	}
	return tx.Create(&r).Error
}
