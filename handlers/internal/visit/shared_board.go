package visit

import (
	"bytes"
	"fmt"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/live"
	"quarterdeck/internal/metrics"
	"quarterdeck/internal/table"
	matchview "quarterdeck/views/match"
)

// boardKey and eventKey key a viewpoint's board, and the event that carries it.
type (
	boardKey struct{ Viewpoint }
	eventKey struct{ Viewpoint }
)

// sharedBoard is the board with no pick or refusal, rendered once for each viewpoint.
func (v *Visit) sharedBoard() ([]byte, error) {
	return table.Memo(v.Match, boardKey{v.Viewpoint()}, func() ([]byte, error) {
		metrics.Renders.Inc()
		board, err := aside(func() ([]byte, error) { return web.HTML(v.Ctx(), matchview.Board(v.View())) })
		return bytes.Clone(board), err // It is kept, and its buffer may be twice its size.
	})
}

// BoardEvent is the shared board for streams.
func (v *Visit) BoardEvent() (*live.Event, error) {
	return table.Memo(v.Match, eventKey{v.Viewpoint()}, func() (*live.Event, error) {
		board, err := v.sharedBoard()
		return live.NewEvent(board), err
	})
}

// aside renders on a goroutine of its own. A stream's goroutine would keep the
// deep stack that templates need for as long as the stream is open.
func aside(work func() ([]byte, error)) (body []byte, err error) {
	done := make(chan any)
	go func() {
		defer func() { done <- recover() }()
		body, err = work()
	}()
	if fault := <-done; fault != nil {
		return nil, fmt.Errorf("panic while rendering: %v", fault)
	}
	return body, err
}
