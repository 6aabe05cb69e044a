package accounts

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"quarterdeck/models"
)

// streams holds the open streams of browsers that are somebody.
type streams struct {
	mu   sync.Mutex
	open map[*Actor]context.CancelFunc
}

// Follow gives a context that ends once the actor signs out, signs in as someone
// else or is deleted on this server. The caller must release it.
func (s *Service) Follow(ctx context.Context, actor Actor) (followed context.Context, release func()) {
	if actor.Profile.ID == "" {
		return ctx, func() {}
	}
	followed, cancel := context.WithCancel(ctx)
	s.streams.mu.Lock()
	if s.streams.open == nil {
		s.streams.open = map[*Actor]context.CancelFunc{}
	}
	s.streams.open[&actor] = cancel
	s.streams.mu.Unlock()
	if !s.stillIs(ctx, actor) {
		cancel() // It happened while the stream was being opened.
	}
	return followed, func() {
		cancel()
		s.streams.mu.Lock()
		defer s.streams.mu.Unlock()
		delete(s.streams.open, &actor)
	}
}

// MayHear reports whether a followed actor may be sent anything more. It asks a
// shared database each time, since another server may have signed them out.
func (s *Service) MayHear(followed context.Context, actor Actor) bool {
	return followed.Err() == nil && (actor.Profile.ID == "" || !s.store.Shared() || s.stillIs(followed, actor))
}

func (s *Service) stillIs(ctx context.Context, actor Actor) bool {
	known, err := s.store.Device(ctx, actor.Device)
	if err != nil && !errors.Is(err, models.ErrNotFound) && ctx.Err() == nil {
		slog.Error("checking who a stream is for", "error", err)
	}
	return err == nil && known.ID == actor.Profile.ID && known.Oldest <= actor.Pass
}

func (s *streams) end(whose func(Actor) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for actor, cancel := range s.open {
		if whose(*actor) {
			cancel()
		}
	}
}
