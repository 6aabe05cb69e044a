package table

import (
	"context"
	"time"

	"quarterdeck/internal/refusal"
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
	// rematch is set by FollowRematch.
	rematch *Watch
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

// FollowRematch has Wait also report a change when Match's rematch starts, ends,
// changes hands or is deleted. It has to be called again whenever Match moves on.
func (w *Watch) FollowRematch(ctx context.Context) (err error) {
	if w.rematch != nil && w.rematch.Match.ID == w.Match.RematchID {
		return nil
	}
	if w.dropRematch(); w.Match.RematchID == "" {
		return nil
	}
	if w.rematch, err = w.service.Watch(ctx, w.Match.RematchID, false); refusal.Is(err, refusal.Unknown) {
		return nil
	}
	return err
}

func (w *Watch) dropRematch() {
	if w.rematch != nil {
		w.rematch.Close()
		w.rematch = nil
	}
}

// rematchMoved gives nil, which never fires, if no rematch is followed.
func (w *Watch) rematchMoved() <-chan struct{} {
	if w.rematch == nil {
		return nil
	}
	return w.rematch.Match.superseded
}

// stepRematch reports whether the rematch's next change is more than a move.
func (w *Watch) stepRematch() bool {
	earlier := w.rematch.Match
	if earlier.next == nil {
		w.dropRematch()
		return true
	}
	w.rematch.Match = earlier.next
	return !earlier.next.SameSeats(earlier)
}

// Wait blocks until Match has moved on or the tick comes. It reports not open
// when the context, the service or the match has ended.
func (w *Watch) Wait(ctx context.Context, tick <-chan time.Time) (changed, open bool) {
	for {
		select {
		case <-w.Match.superseded:
			stepped := w.step()
			return stepped, stepped
		case <-w.rematchMoved():
			if w.stepRematch() {
				return true, true
			}
		case <-tick:
			return false, true
		case <-ctx.Done():
			return false, false
		case <-w.service.life.Done():
			return false, false
		}
	}
}

// step moves on from a superseded snapshot, unless the match was deleted.
func (w *Watch) step() bool {
	next := w.Match.next
	if next == nil {
		return false
	}
	if latest := w.loaded.current.Load(); w.isPage || latest.Stamp-next.Stamp > maxLag {
		next = latest
	}
	w.Match = next
	return true
}

// Close ends the watch.
func (w *Watch) Close() {
	w.dropRematch()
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
