package matchapi

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
	"quarterdeck/internal/table"
)

// streamEvents sends the caller's view as it stands, and again after each change.
func (h *Handlers) streamEvents(c echo.Context) error {
	match, player, err := h.caller(c)
	if err != nil {
		return err
	}
	watch, err := h.Tables.Watch(c.Request().Context(), match.ID, false)
	if err != nil {
		return err
	}
	token, release := web.BearerToken(c), web.OutlastHandler(c)
	// It is not compressed: programs often ask for gzip without meaning to, and then buffer it.
	live.Detach(c.Response(), c.Request(), func(ctx context.Context, stream *live.Stream) {
		defer release()
		defer watch.Close()
		// No handler is left to catch a panic, and Safely has logged it.
		_ = table.Safely(func() error { return sendViews(ctx, stream, watch, player, token) })
	})
	return nil
}

func sendViews(ctx context.Context, stream *live.Stream, watch *table.Watch, player table.Player, token string) (err error) {
	ticker := time.NewTicker(live.PingEvery)
	defer ticker.Stop()
	for changed, open := true, true; open; changed, open = watch.Wait(ctx, ticker.C) {
		event := live.CommentPing
		if changed {
			if still, _ := watch.Match.PlayerOf(token); still != player {
				return nil // The token was revoked.
			}
			if event, err = viewEvent(watch.Match, player.Seat); err != nil {
				return err
			}
		}
		if !stream.Send(event) {
			break
		}
	}
	return nil
}
