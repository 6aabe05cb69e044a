// Package clocks does what a match needs when nobody asks: it keeps the table
// clock, ends decisions and matches on time, and moves for bots and stand-ins.
// Pauses and the pace belong here too.
package clocks

import (
	"context"
	"sync/atomic"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/models"
)

// Service wakes each match when it has something to do.
type Service struct {
	life   context.Context
	store  *models.Store
	tables *table.Service
	mail   *mailing.Service
	bots   *bots.Pool
	// botDelay is the least that a bot waits before moving on a page that people watch.
	botDelay time.Duration
	clock    atomic.Pointer[models.Clock]
	// The two duties never wait for each other, so a bot in a long queue holds up no deadline.
	deadlines, botMoves *duty
	// unattended has a place for each move that is under way at a table of bots alone.
	unattended chan struct{}
}

// New returns a Service whose work ends with life.
func New(life context.Context, store *models.Store, tables *table.Service, mail *mailing.Service, pool *bots.Pool, botDelay time.Duration) *Service {
	s := &Service{life: life, store: store, tables: tables, mail: mail, bots: pool, botDelay: botDelay, unattended: make(chan struct{}, unattendedAtOnce)}
	s.deadlines, s.botMoves = newDuty(s.untilDeadline, s.meetDeadline), newDuty(s.untilBotMoves, s.moveBot)
	return s
}

// Start sets the table clock going, and resumes whatever the server had left to do.
func (s *Service) Start() error {
	if err := s.beat(); err != nil {
		return err
	}
	go s.patrol()
	go s.expireAbandoned()
	return nil
}

func (s *Service) beat() error {
	clock, err := s.store.Heartbeat(s.life)
	if err == nil {
		s.clock.Store(&clock)
	}
	return err
}

// Now reads the table clock, which leaves out the time that the server was down.
func (s *Service) Now() models.Millis { return s.clock.Load().At(models.Now()) }

// Until is the time left before a moment on the table clock.
func (s *Service) Until(moment models.Millis) time.Duration {
	return time.Duration(moment-s.Now()) * time.Millisecond
}

// Left is the time left before one of a match's moments. A pause holds it still.
func (s *Service) Left(match *table.Snapshot, moment models.Millis) time.Duration {
	if match.Paused != 0 {
		return time.Duration(moment-match.Paused) * time.Millisecond
	}
	return max(s.Until(moment), 0)
}

func (s *Service) report(what string, err error) { table.LogFailure(s.life, what, err) }
