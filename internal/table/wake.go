package table

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/refusal"
	"quarterdeck/rules/game"
)

const (
	patrolEvery = time.Second
	patrolBatch = 1000
	// A bot's pause grows with the last move's log, up to this many times BotDelay.
	longestPause = 6
	standInLevel = "easy"
)

// patrol picks up work that no alarm covers: after a restart, or a failed write.
func (s *Service) patrol() {
	ticker := time.NewTicker(patrolEvery)
	defer ticker.Stop()
	for {
		// An idle server writes nothing. Its clock stops, and no deadline minds.
		if needed, _ := s.store.AnyWaking(s.life); needed || s.store.Shared() {
			s.report("keeping the clock", s.beat())
		}
		ids, err := s.store.Due(s.life, s.Now(), patrolBatch)
		s.report("looking for due matches", err)
		for _, id := range ids {
			go s.wake(id)
		}
		s.evictIdle(time.Now().Add(-idleFor))
		select {
		case <-ticker.C:
		case <-s.life.Done():
			return
		}
	}
}

// setAlarm arranges to wake the table on time, under its lock.
func (s *Service) setAlarm(t *table, match *Snapshot) {
	if t.alarm != nil {
		t.alarm.Stop()
	}
	if match.Wake == 0 {
		return
	}
	if wait := s.untilDue(t, match); wait < idleFor {
		t.alarm = time.AfterFunc(wait, func() { s.wake(t.id) })
	}
}

func (s *Service) untilDue(t *table, match *Snapshot) time.Duration {
	wait := s.Until(match.Wake)
	if _, asked := match.botPrompt(); asked {
		// The table clock may be standing still, and a bot need not wait for it.
		wait = time.Until(match.Updated.Time()) + s.botPause(t, match)
	}
	if match.foreign {
		wait += takeOverAfter
	}
	return wait
}

// botPause leaves people time to see the last move. Programs need none.
func (s *Service) botPause(t *table, match *Snapshot) time.Duration {
	if len(match.Recent) == 0 || (match.CreatorID == "" && match.NightID == "" && t.pages.Load() == 0) {
		return 0
	}
	lines := len(match.Recent[len(match.Recent)-1].Events)
	return min(s.settings.BotDelay*time.Duration(lines+2)/3, s.settings.BotDelay*longestPause)
}

// wake does whatever is due at a table. Only one goroutine does so at a time.
func (s *Service) wake(id string) {
	t, err := s.acquire(s.life, id)
	if err != nil {
		if !errors.Is(err, errNoMatch) {
			s.report("waking a match", err)
		}
		return
	}
	defer s.release(t)
	due := func() bool {
		match := t.current.Load()
		return match.Wake != 0 && s.untilDue(t, match) <= 0 && s.life.Err() == nil
	}
	// The flag is cleared before due is asked again, so no alarm is missed.
	for due() && t.awake.CompareAndSwap(false, true) {
		err := s.act(t.current.Load())
		t.awake.Store(false)
		if err != nil && !refusal.Is(err, refusal.Stale, refusal.Unknown) {
			s.report("acting at a table", err)
			return
		}
	}
}

func (s *Service) act(match *Snapshot) error {
	if prompt, asked := match.botPrompt(); asked {
		return s.moveBot(match, prompt)
	}
	_, err := s.change(s.life, match.ID, (*draft).keepTime)
	return err
}

// botPrompt returns a question that a bot should answer now.
func (s *Snapshot) botPrompt() (game.Prompt, bool) {
	if s.Play == nil || s.Paused != 0 {
		return game.Prompt{}, false
	}
	return bots.NextPrompt(s.Play, func(seat game.Seat) bool { return s.isBot(seat) && !s.resting(seat) })
}

func (s *Snapshot) isBot(seat game.Seat) bool {
	return s.Seats[seat].Bot != "" || s.Seats[seat].StandIn
}

// moveBot thinks outside the table's lock, so people are never kept waiting.
func (s *Service) moveBot(match *Snapshot, prompt game.Prompt) error {
	var err error
	// If a bot's own choice meets a fault, any legal move keeps the match going.
	for _, level := range []string{cmp.Or(match.Seats[prompt.Seat].Bot, standInLevel), "random"} {
		var move game.Move
		rng := game.Stream(match.Seed, "bot "+prompt.Seat.String(), match.Version)
		if move, err = s.think(match, prompt.Seat, level, rng); err == nil {
			_, err = s.change(s.life, match.ID, func(d *draft) error {
				if !d.isBot(prompt.Seat) {
					return refusal.Errorf(refusal.Stale, "the player has taken the seat back")
				}
				if err := d.checkAsked(prompt.Seat, match.Version); err != nil {
					return err
				}
				d.Marks[prompt.Seat].Leeway = max(d.Marks[prompt.Seat].Leeway-1, 0)
				return d.play(prompt.Seat, move)
			})
		}
		if !refusal.Is(err, refusal.Faulty, refusal.Invalid) {
			break
		}
	}
	return err
}

func (s *Service) think(match *Snapshot, seat game.Seat, level string, rng *rand.Rand) (move game.Move, err error) {
	bot, err := bots.Find(level)
	if err != nil {
		return nil, err
	}
	s.thinkers <- struct{}{}
	defer func() { <-s.thinkers }()
	err = safely(func() error {
		move = bot.Choose(match.Play.Ask(seat, nil), rng)
		return nil
	})
	return move, err
}
