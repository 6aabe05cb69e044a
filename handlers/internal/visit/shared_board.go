package visit

import (
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
	"quarterdeck/internal/metrics"
	"quarterdeck/internal/table"
	matchview "quarterdeck/views/match"
)

// BoardEvent is the board with no pick or refusal, rendered and compressed once for each viewpoint.
func (v *Visit) BoardEvent() (*live.Event, error) {
	return table.Memo(v.Match, v.Viewpoint(), func() (*live.Event, error) {
		metrics.Renders.Inc()
		return aside(func() (*live.Event, error) { return web.EventOf(v.Ctx(), matchview.Board(v.addFinale(v.View()))) })
	})
}

func (v *Visit) sendSharedBoard() error {
	board, err := v.BoardEvent()
	if err != nil {
		return err
	}
	return web.Send(v, http.StatusOK, echo.MIMETextHTMLCharsetUTF8, board.Data(), board.GzippedData)
}

// aside renders on a goroutine of its own. A stream's goroutine would keep the
// deep stack that templates need for as long as the stream is open.
func aside(work func() (*live.Event, error)) (event *live.Event, err error) {
	done := make(chan any)
	go func() {
		defer func() { done <- recover() }()
		event, err = work()
	}()
	if fault := <-done; fault != nil {
		return nil, fmt.Errorf("panic while rendering: %v", fault)
	}
	return event, err
}
