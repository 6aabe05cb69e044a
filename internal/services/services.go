// Package services puts the table and its clients together. It is the one place
// that says what happens with every change to a match, and in which order.
package services

import (
	"context"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/daily"
	"quarterdeck/internal/keeper"
	"quarterdeck/internal/league"
	"quarterdeck/internal/night"
	"quarterdeck/internal/packing"
	"quarterdeck/internal/review"
	"quarterdeck/internal/rivals"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/hints"
	"quarterdeck/internal/table/listing"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/internal/table/origins"
	"quarterdeck/internal/table/rematch"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// Settings tunes the services.
type Settings struct {
	// BotDelay is the least that a bot waits before moving on a page that people watch.
	BotDelay time.Duration
	Mail     mailing.Settings
	// Seed replaces the secret seeds of new matches. Whoever knows a seed knows every card, so only tests set it.
	Seed func() string
}

// Clients are the services that are built on the table, but for the two that Set names.
type Clients struct {
	Seating   *seating.Service
	Clocks    *clocks.Service
	Mail      *mailing.Service
	Rematches *rematch.Service
	Origins   *origins.Service
	Hints     *hints.Service
	Leagues   *league.Service
	Rivals    *rivals.Service
	Keeper    *keeper.Service
	Daily     *daily.Service
}

// Set is the table and all that is built on it, running.
type Set struct {
	Tables *table.Service
	Clients
	Nights  *night.Service
	Reviews *review.Service

	stop context.CancelFunc
}

// Start starts them all, and resumes whatever the server had left to do.
func Start(store *models.Store, settings Settings) (*Set, error) {
	life, stop := context.WithCancel(context.Background())
	pool := &bots.Pool{}
	s := &Set{Tables: table.New(life, store), stop: stop}
	s.Mail = mailing.New(store, s.Tables, settings.Mail)
	s.Clocks = clocks.New(life, store, s.Tables, s.Mail, pool, settings.BotDelay)
	s.Seating = seating.New(store, s.Tables, s.Mail)
	s.Rematches = rematch.New(store, s.Tables, s.Seating)
	s.Origins = origins.New(store, s.Tables, s.Seating)
	s.Hints = hints.New(pool)
	s.Leagues = league.New(life, store, s.Tables, s.Seating, s.Mail)
	s.Rivals = rivals.New(store, s.Seating)
	s.Keeper = keeper.New(store, s.Tables, s.Leagues)
	s.Daily = daily.New(store, pool)
	s.Reviews = review.New(life, store, s.Tables, pool)
	s.Nights = night.New(life, store, s.Tables, s.Seating, s.Clocks, s.Reviews)

	if settings.Seed == nil {
		settings.Seed = secret.Seed
	}
	s.Tables.Start(table.Hooks{
		Seed:          settings.Seed,
		Now:           s.Clocks.Now,
		Welcome:       s.Seating.Welcome,
		AutomaticMove: clocks.AutomaticMove,
		// The clocks come last, because a late mail holds its reader's clock.
		Settle:    []func(*table.Draft) error{seating.DropCurtains, s.Seating.NoteRatings, listing.Settle, s.Mail.Settle, clocks.Settle},
		Published: []func(*table.Snapshot){s.Clocks.SetAlarm, s.Nights.MatchChanged, s.Leagues.MatchChanged},
	})
	if err := s.Clocks.Start(); err != nil {
		stop()
		return nil, err
	}
	s.Nights.Start()
	s.Leagues.Start()
	go packing.Run(life, store)
	go store.Listen(life, s.refresh, s.refreshAll)
	return s, nil
}

// Stop ends the bots' work, the reviews and every watch. Changes can still be made.
func (s *Set) Stop() { s.stop() }

// refresh passes on what another server has changed in a shared database.
func (s *Set) refresh(notice models.Notice) {
	if notice.Table == "nights" {
		s.Nights.Refresh(notice.ID)
	} else {
		s.Tables.RefreshTo(notice.ID, notice.Stamp)
	}
}

func (s *Set) refreshAll() {
	s.Tables.RefreshAll()
	s.Nights.RefreshAll()
}
