package table

import (
	"errors"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	patrolEvery = time.Second
	patrolBatch = 1000
	// A bot's pause grows with the last move's log, up to this many times BotDelay.
	longestPause = 6
)

// patrol picks up work that no alarm covers: after a restart, or a failed write.
func (s *Service) patrol() {
	ticker := time.NewTicker(patrolEvery)
	defer ticker.Stop()
	for {
		ids, err := s.store.Due(s.life, models.Now(), patrolBatch)
		s.report("looking for due matches", err)
		for _, id := range ids {
			go s.wake(id)
		}
		s.evictIdle()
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
	if wait := s.untilDue(t, match); match.Wake != 0 && wait < idleFor {
		t.alarm = time.AfterFunc(wait, func() { s.wake(t.id) })
	}
}

func (s *Service) untilDue(t *table, match *Snapshot) time.Duration {
	return time.Until(match.Wake.Time()) + s.botPause(t, match)
}

// botPause leaves people time to see the last move. Programs need none.
func (s *Service) botPause(t *table, match *Snapshot) time.Duration {
	if len(match.Recent) == 0 || (match.CreatorID == "" && t.pages.Load() == 0) {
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
		err := s.moveBot(t.current.Load())
		t.awake.Store(false)
		if refusal, ok := errors.AsType[*Refusal](err); err != nil && (!ok || refusal.Cause != Stale) {
			s.report("moving a bot", err)
			return
		}
	}
}

// moveBot thinks outside the table's lock, so people are never kept waiting.
func (s *Service) moveBot(match *Snapshot) error {
	prompt, asked := bots.NextPrompt(match.Play, match.isBot)
	if !asked {
		return errors.New("a match is due, and no bot is asked")
	}
	var err error
	// If a bot's own choice meets a fault, any legal move keeps the match going.
	for _, level := range []string{match.Seats[prompt.Seat].Bot, "random"} {
		var move game.Move
		if move, err = s.think(match, prompt.Seat, level); err == nil {
			_, err = s.Move(s.life, match.ID, prompt.Seat, match.Version, move.String())
		}
		if refusal, ok := errors.AsType[*Refusal](err); !ok || (refusal.Cause != Faulty && refusal.Cause != Invalid) {
			break
		}
	}
	return err
}

func (s *Service) think(match *Snapshot, seat game.Seat, level string) (move game.Move, err error) {
	bot, err := bots.Find(level)
	if err != nil {
		return nil, err
	}
	s.thinkers <- struct{}{}
	defer func() { <-s.thinkers }()
	err = safely(func() error {
		move = bot.Choose(match.Play.Ask(seat, nil), game.Stream(match.Seed, "bot "+seat.String(), match.Version))
		return nil
	})
	return move, err
}
