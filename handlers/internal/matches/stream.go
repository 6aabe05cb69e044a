package matches

import (
	"time"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
)

// streamMatch sends the board as it stands, and again after each change.
func (h *Handlers) streamMatch(v *visit.Visit) error {
	ctx, release := h.Browsers.WhileSignedIn(v)
	defer release()
	watch, err := h.Tables.Watch(ctx, v.Match.ID, true)
	if err != nil {
		return err
	}
	defer watch.Close()
	stream := live.Open(v.Response(), web.AcceptsGzip(v))
	defer stream.Close()
	ticker := time.NewTicker(live.PingEvery)
	defer ticker.Stop()
	for changed, open := true, true; open && h.Browsers.MayHear(ctx, v); changed, open = watch.Wait(ctx, ticker.C) {
		// A page gets the time beside any clock, since the service's clock can stand still.
		if (!changed || watch.Match.HasClocks()) && !stream.Send(live.TimeEvent(int64(h.Clocks.Now()))) {
			break
		}
		if !changed {
			h.keepListed(v)
			continue
		}
		if err := watch.FollowRematch(ctx); err != nil {
			return err
		}
		if err := v.MoveTo(watch.Match); err != nil {
			return err
		}
		event, err := v.BoardEvent()
		if err != nil || !stream.Send(event) {
			return err
		}
	}
	return nil
}
