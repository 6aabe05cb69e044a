// Package daily keeps each day's puzzles, and each profile's attempts and streaks.
package daily

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/puzzle"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Service does nothing until it is asked, and keeps no puzzle in memory.
type Service struct {
	store *models.Store
	bots  *bots.Pool
	// mining has a lock for each game, so that a class that arrives at once mines one puzzle.
	mining map[string]*sync.Mutex
	// prepared holds, by game, the last day that has been mined ahead.
	prepared sync.Map
}

// New returns a Service.
func New(store *models.Store, pool *bots.Pool) *Service {
	s := &Service{store: store, bots: pool, mining: map[string]*sync.Mutex{}}
	for _, g := range puzzle.Games {
		s.mining[g.ID] = &sync.Mutex{}
	}
	return s
}

// Puzzle gives a day's puzzle at one of puzzle.Games. The first that is stored stands,
// so neither another server nor a newer version can change it under a player.
func (s *Service) Puzzle(ctx context.Context, g *game.Game, day Day) (*puzzle.Puzzle, error) {
	which := models.PuzzleDay{Game: g.ID, Day: int(day)}
	body, err := s.store.Puzzle(ctx, which)
	if errors.Is(err, models.ErrNotFound) {
		// Others may be waiting for this one, so it goes on if its browser leaves.
		body, err = s.mine(context.WithoutCancel(ctx), g, which)
	}
	if err != nil {
		return nil, err
	}
	var stored puzzle.Puzzle
	return &stored, json.Unmarshal([]byte(body), &stored)
}

func (s *Service) mine(ctx context.Context, g *game.Game, which models.PuzzleDay) (string, error) {
	s.mining[g.ID].Lock()
	defer s.mining[g.ID].Unlock()
	if body, err := s.store.Puzzle(ctx, which); !errors.Is(err, models.ErrNotFound) {
		return body, err
	}
	var mined *puzzle.Puzzle
	var err error
	s.bots.InTurns(bots.Watched, func(pause func()) { mined, err = puzzle.MineInTurns(ctx, g, Day(which.Day).String(), 0, pause) })
	if err != nil {
		return "", err
	}
	body, err := json.Marshal(mined)
	if err != nil {
		return "", err
	}
	if err := s.store.KeepPuzzle(ctx, which, string(body), int(DayOf(time.Now()))-OpenDays); err != nil {
		return "", err
	}
	return s.store.Puzzle(ctx, which)
}

// Prepare mines a day's puzzle in the background, so that its first visitor does not wait.
func (s *Service) Prepare(g *game.Game, day Day) {
	if last, _ := s.prepared.Swap(g.ID, day); last == day {
		return
	}
	go func() {
		err := table.Safely(func() error {
			_, err := s.Puzzle(context.Background(), g, day)
			return err
		})
		if err != nil {
			slog.Warn("mining a puzzle ahead", "game", g.ID, "error", err)
		}
	}()
}
