package matchapi

import (
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
	"quarterdeck/internal/refusal"
)

// streamEvents sends the caller's view as it stands, and again after each change.
func (h *Handlers) streamEvents(c echo.Context) error {
	match, player, err := h.caller(c)
	if err != nil {
		return err
	}
	ctx, token := c.Request().Context(), web.BearerToken(c)
	watch, err := h.Tables.Watch(ctx, match.ID, false)
	if err != nil {
		return err
	}
	defer watch.Close()
	// The stream ends with its connection, which spares both ends the chunks.
	c.Response().Header().Set("Transfer-Encoding", "identity")
	// Programs often ask for gzip without meaning to, and then buffer it.
	stream := live.Open(c.Response(), false)
	defer stream.Close()
	ticker := time.NewTicker(live.PingEvery)
	defer ticker.Stop()
	for changed, open := true, true; open; changed, open = watch.Wait(ctx, ticker.C) {
		event := live.CommentPing
		if changed {
			if still, _ := watch.Match.PlayerOf(token); still != player {
				return refusal.Errorf(refusal.Forbidden, "the token was revoked")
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
