package matchapi

import (
	"net/http"
	"sync"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
	"quarterdeck/internal/table"
	"quarterdeck/rules/game"
	out "quarterdeck/rules/jsonout"
)

// viewKey keys the event that carries a seat's match view.
type viewKey game.Seat

var viewScratch = sync.Pool{New: func() any { return new([]byte) }}

// viewEvent is encoded once, for the seat's streams and its answer alike.
func viewEvent(match *table.Snapshot, viewer game.Seat) (*live.Event, error) {
	return table.Memo(match, viewKey(viewer), func() (*live.Event, error) {
		scratch := viewScratch.Get().(*[]byte)
		defer viewScratch.Put(scratch)
		*scratch = appendView((*scratch)[:0], match, viewer)
		return live.NewEvent(*scratch), nil
	})
}

// appendView writes a match as the API shows it to one seat.
func appendView(b []byte, match *table.Snapshot, viewer game.Seat) []byte {
	b = out.Text(b, `{"id":`, match.ID)
	b = out.Text(b, `,"game":`, match.Game)
	b = out.Int(b, `,"version":`, match.Version)
	b = out.Text(b, `,"status":`, match.Status)
	if viewer >= 0 {
		b = out.Int(b, `,"seat":`, viewer)
	} else {
		b = append(b, `,"seat":null`...)
	}
	b = out.Text(b, `,"pace":`, match.Pace)
	b = out.List(b, `,"names":`, match.Names(), out.Text)
	if play := match.Play; play != nil {
		b = out.List(b, `,"waiting":`, play.Waiting(), out.Int)
		b = out.List(b, `,"moves":`, match.Moves(viewer), out.Text)
		b = out.Value(b, `,"view":`, play.View(viewer))
		b = out.List(b, `,"winners":`, play.Winners(), out.Int)
	} else {
		b = append(b, `,"waiting":[],"moves":[],"view":null,"winners":[]`...)
	}
	b = out.Bool(b, `,"can_undo":`, match.MayUndo(viewer))
	if hash := match.SeedHash(); hash != "" {
		b = out.Text(b, `,"seed_hash":`, hash)
	}
	if seed := match.OpenSeed(); seed != "" {
		b = out.Text(b, `,"seed":`, seed)
	}
	return append(b, '}')
}

func sendView(c echo.Context, match *table.Snapshot, viewer game.Seat) error {
	event, err := viewEvent(match, viewer)
	if err != nil {
		return err
	}
	return web.Send(c, http.StatusOK, echo.MIMEApplicationJSON, event.Data(), nil)
}
