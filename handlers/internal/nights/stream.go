package nights

import (
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
	"quarterdeck/internal/night"
	"quarterdeck/models"
)

// followNight streams a night. eventFor gives nil to send nothing.
func (h *Handlers) followNight(c echo.Context, n *models.Night, eventFor func(*night.View) (*live.Event, error)) error {
	ctx, release := h.Browsers.WhileSignedIn(c)
	defer release()
	watch, err := h.Nights.Watch(ctx, n.ID)
	if err != nil {
		return err
	}
	defer watch.Close()
	stream := live.Open(c.Response(), web.AcceptsGzip(c))
	defer stream.Close()
	for open := true; open && h.Browsers.MayHear(ctx, c); open = watch.Wait(ctx) {
		if watch.View.Stamp < n.Stamp {
			continue // The page has already shown something newer.
		}
		event, err := eventFor(watch.View)
		if err != nil {
			return err
		}
		if event == nil {
			continue
		}
		if watch.View.Closes != 0 {
			stream.Send(live.TimeEvent(int64(h.Clocks.Now())))
		}
		if !stream.Send(event) {
			break
		}
	}
	return nil
}
