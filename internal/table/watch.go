package table

import (
	"context"
	"time"
)

// A watcher further behind than this jumps to the present.
const maxLag = 64

// Watch follows a match. A slow watcher delays nobody: snapshots form a chain
// that each walks at its own pace.
type Watch struct {
	service *Service
	loaded  *loadedMatch
	isPage  bool
	// Match is the snapshot that the watcher has reached.
	Match *Snapshot
}

// Watch starts at the match as it stands. Bots slow down for a page, and a page
// skips to the latest snapshot, while a program is given each.
func (s *Service) Watch(ctx context.Context, id string, isPage bool) (*Watch, error) {
	m, err := s.acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	if isPage {
		m.pages.Add(1)
	}
	return &Watch{service: s, loaded: m, isPage: isPage, Match: m.current.Load()}, nil
}

// Wait blocks until Match has moved on or the tick comes. It reports not open
// when the context, the service or the match has ended.
func (w *Watch) Wait(ctx context.Context, tick <-chan time.Time) (changed, open bool) {
	select {
	case <-w.Match.superseded:
	case <-tick:
		return false, true
	case <-ctx.Done():
		return false, false
	case <-w.service.life.Done():
		return false, false
	}
	next := w.Match.next
	if next == nil {
		return false, false
	}
	if latest := w.loaded.current.Load(); w.isPage || latest.Stamp-next.Stamp > maxLag {
		next = latest
	}
	w.Match = next
	return true, true
}

// Close ends the watch.
func (w *Watch) Close() {
	if w.isPage {
		w.loaded.pages.Add(-1)
	}
	w.service.release(w.loaded)
}

// Latest is the match as it stands, however far the watcher has come.
func (w *Watch) Latest() *Snapshot { return w.loaded.current.Load() }

// HasPages reports whether a browser follows a match on this server.
func (s *Service) HasPages(id string) bool {
	m := s.find(id)
	return m != nil && m.pages.Load() > 0
}
