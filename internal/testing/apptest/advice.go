package apptest

import (
	"slices"

	"quarterdeck/internal/bots"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// Advice is the easy bot's move for whichever of these seats is being asked, or
// with no seats for any. Random play takes ten times as many moves to end a match.
func (s *Server) Advice(matchID string, seats ...int) string {
	s.t.Helper()
	m, err := s.stored(matchID)
	if err != nil {
		s.t.Fatal(err)
	}
	prompt, asked := bots.NextPrompt(m, func(seat game.Seat) bool { return len(seats) == 0 || slices.Contains(seats, int(seat)) })
	if !asked {
		s.t.Fatalf("none of the seats %v is being asked", seats)
	}
	return m.Ask(prompt.Seat, nil).Easy(game.Stream(s.seed, "advice", m.Ply())).String()
}

// Secrets is the match as it is stored, with nothing hidden.
func (s *Server) Secrets(matchID string) *game.Match {
	s.t.Helper()
	m, err := s.stored(matchID)
	if err != nil {
		s.t.Fatal(err)
	}
	return m
}

// Outbox counts the mails that wait to be sent.
func (s *Server) Outbox() int64 {
	s.t.Helper()
	store, err := s.openStore()
	if err != nil {
		s.t.Fatal(err)
	}
	defer store.Close()
	count, err := store.QueuedMails(s.t.Context())
	if err != nil {
		s.t.Fatal(err)
	}
	return count
}

// AwaitEmptyOutbox returns once every mail is sent or dropped. What has not
// arrived by then never will.
func (s *Server) AwaitEmptyOutbox() {
	s.t.Helper()
	Eventually(s.t, "an empty outbox", func() bool { return s.Outbox() == 0 })
}

// stored closes the database again, so that a killed server has to recover it alone.
func (s *Server) stored(matchID string) (*game.Match, error) {
	store, err := s.openStore()
	if err != nil {
		return nil, err
	}
	defer store.Close()
	match, err := store.Match(s.t.Context(), matchID)
	if err != nil {
		return nil, err
	}
	state, err := store.State(s.t.Context(), matchID, match.Version)
	if err != nil {
		return nil, err
	}
	g, err := rules.Find(match.Game)
	if err != nil {
		return nil, err
	}
	return g.Load(game.Setup{Seats: len(match.Seats), Options: match.Options, Revision: match.Revision}, match.Seed, state)
}

func (s *Server) openStore() (*models.Store, error) {
	if s.DB != "" {
		return models.OpenPostgres(s.DB)
	}
	return models.OpenSQLite(s.Data)
}
