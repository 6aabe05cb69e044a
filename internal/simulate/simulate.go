// Package simulate has bots play each other, and counts the results.
package simulate

import (
	"cmp"
	"encoding/json"
	"fmt"
	"runtime"
	"strconv"
	"sync"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/rules/game"
)

// These are far beyond any real match. They turn a game that never ends, or a
// bot that is barred from ending its turn, into an error.
const (
	maxMoves       = 1_000_000
	maxMovesInTurn = 2_000
)

// Plan is a series of matches.
type Plan struct {
	Game *game.Game
	// Revision is the latest if it is zero.
	Revision int
	// Entries has a bot for each seat. In match n, from 0, entry i sits in seat
	// i+n, counted round the table.
	Entries []*bots.Bot
	Options map[string]any
	Matches int
	Seed    string
	// Progress, if set, is told the number of finished matches, one call at a time.
	Progress func(done int)
}

// outcome is what the report needs from one match.
type outcome struct {
	// winner is the seat that won alone, and entry the one that sat there.
	winner, entry int
	decided       bool
	capped        bool
	ending        string
	moves         int
	handovers     int
	rounds        *int
}

// Run plays the matches on every core. A match depends only on the seed and its
// number, so the counts are the same however the work is shared out.
func Run(plan Plan) (*Report, error) {
	setup, err := plan.Game.NewSetupAt(cmp.Or(plan.Revision, plan.Game.Revision), len(plan.Entries), plan.Options)
	if err != nil {
		return nil, err
	}
	if plan.Matches < 1 {
		return nil, game.Fieldf("matches", "play at least 1, not %d", plan.Matches)
	}
	began := time.Now()
	run := &series{Plan: plan, setup: setup, tally: newTally(plan, setup.Revision), unmet: newUnmetWords(plan.Entries)}
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), plan.Matches) {
		workers.Go(run.work)
	}
	workers.Wait()
	if run.failure != nil {
		return nil, run.failure
	}
	report := run.tally.finish(time.Since(began))
	report.UnmetWords = run.unmet.left()
	return report, nil
}

type series struct {
	Plan
	setup game.Setup
	unmet *unmetWords

	mu      sync.Mutex
	started int
	tally   *tally
	failure error
}

func (s *series) work() {
	var q game.Question
	for number, ok := s.take(); ok; number, ok = s.take() {
		s.record(s.play(number, &q))
	}
}

func (s *series) take() (int, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.started++
	return s.started - 1, s.started <= s.Matches && s.failure == nil
}

func (s *series) record(result outcome, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		s.failure = err
		return
	}
	s.tally.add(result)
	if s.Progress != nil {
		s.Progress(s.tally.report.Matches)
	}
}

func (s *series) play(number int, q *game.Question) (outcome, error) {
	seed, seats := s.Seed+"/"+strconv.Itoa(number), s.setup.Seats
	entryIn := func(seat game.Seat) int { return (int(seat) + seats - number%seats) % seats }
	m, _, err := s.Game.Start(s.setup, game.Deal{Seed: seed})
	if err != nil {
		return outcome{}, err
	}
	m.Quiet = true
	rng := game.Stream(seed, "bots", 0)
	visits, clock, ticked := newVisits(m), m.Clock(), 0
	for {
		prompt, asked := bots.NextPrompt(m, func(game.Seat) bool { return true })
		if !asked {
			break
		}
		bot := s.Entries[entryIn(prompt.Seat)]
		if now := m.Clock(); now != clock {
			clock, ticked = now, m.Ply()
		}
		switch {
		case m.Ply() >= maxMoves:
			return outcome{}, fmt.Errorf("match %d has not ended after %d moves", number+1, maxMoves)
		case bot.Barred != nil && m.Ply()-ticked >= maxMovesInTurn:
			return outcome{}, fmt.Errorf("match %d: the %s bot has not ended its turn after %d moves", number+1, bot.ID, maxMovesInTurn)
		}
		s.unmet.meet(bot, m.Ask(prompt.Seat, q))
		move := bot.Choose(q, rng)
		if _, err := m.Apply(prompt.Seat, move); err != nil {
			return outcome{}, fmt.Errorf("match %d, move %d: the %s bot's %q was refused: %w", number+1, m.Ply()+1, bot.ID, move, err)
		}
		visits.note(prompt, m)
	}
	end := m.Conclusion()
	result := outcome{capped: end.Capped, ending: end.Kind(), moves: m.Ply(), handovers: visits.handovers(), rounds: roundOf(m)}
	if winners := m.Winners(); len(winners) == 1 {
		result.decided, result.winner, result.entry = true, int(winners[0]), entryIn(winners[0])
	}
	return result, nil
}

// roundOf reads the position's "round" field. It is nil in a game without one.
func roundOf(m *game.Match) *int {
	var position struct {
		Round *int `json:"round"`
	}
	data, err := json.Marshal(m.View(game.AllSeeing))
	if err != nil || json.Unmarshal(data, &position) != nil {
		return nil
	}
	return position.Round
}
