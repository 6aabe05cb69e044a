package visit

import (
	"context"
	"html"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/lean"
	"quarterdeck/internal/live"
	"quarterdeck/internal/metrics"
	"quarterdeck/internal/patchwork"
	"quarterdeck/internal/table"
	matchview "quarterdeck/views/match"
)

// heldBoardHeader is where a page's script names the last shared board that it got.
const heldBoardHeader = "Quarterdeck-Board"

// sharedBoard is the board with no pick or refusal, whole or as a patch to an earlier one.
type sharedBoard struct {
	event   *live.Event
	outline *patchwork.Outline
}

type sharedBoardKey struct {
	at   Viewpoint
	base string
}

// sharedBoard is rendered and compressed once for all who have one viewpoint and hold one base.
func (v *Visit) sharedBoard(base *patchwork.Outline) (board sharedBoard, err error) {
	key := sharedBoardKey{at: v.Viewpoint()}
	if base != nil {
		key.base = base.ID
	}
	return table.Memo(v.Match, key, func() (sharedBoard, error) {
		metrics.Renders.Inc()
		err := aside(func() (err error) {
			board, err = v.renderBoard(v.addFinale(v.View()), base)
			return err
		})
		if err == nil {
			v.shown().add(shownBoard{board.outline, v.Match.Version})
		}
		return board, err
	})
}

// boardScope is all that a board's parts may show without saying so: see ui.Part.
type boardScope struct {
	at    Viewpoint
	terms uint64
}

func (v *Visit) renderBoard(view *matchview.View, base *patchwork.Outline) (board sharedBoard, err error) {
	// Every pick's link names the version, and that alone is no reason to send it again.
	query := html.EscapeString(view.PickPrefix[max(strings.IndexByte(view.PickPrefix, '?'), 0):])
	draft := patchwork.NewDraft(base, boardScope{v.Viewpoint(), v.Match.Terms()})
	if !view.Still() {
		view.Commons = v.Match.Memos()
	}
	// It is shared, so it must outlast the request that began it.
	err = lean.WithParts(context.WithoutCancel(v.Ctx()), matchview.Board(view), draft, func(written []byte) {
		board.outline = draft.Patch(written, query, func(patch []byte) { board.event = live.NewEvent(patch).Compressed() })
	})
	return board, err
}

// BoardEvent is the board for a stream: whole at first, and then as a patch to the last that it was given.
func (v *Visit) BoardEvent() (*live.Event, error) {
	board, err := v.sharedBoard(v.streamed)
	v.streamed = board.outline
	return board.event, err
}

// sendSharedBoard answers a form with the same bytes as its sender's stream carries.
func (v *Visit) sendSharedBoard() error {
	var base *patchwork.Outline
	if v.Request().Method == http.MethodPost {
		base = v.shown().find(v.sentFrom)
	}
	board, err := v.sharedBoard(base)
	if err != nil {
		return err
	}
	return web.Send(v, http.StatusOK, echo.MIMETextHTMLCharsetUTF8, board.event.Data(), board.event.GzippedData)
}

// sentFrom reports whether the form's sender holds a board. Unless they name the one that they hold, the form's version says.
func (v *Visit) sentFrom(board shownBoard) bool {
	if named := v.Request().Header[heldBoardHeader]; named != nil {
		return named[0] == board.ID
	}
	return v.Request().PostForm.Get("version") == strconv.Itoa(board.version)
}

type shownBoard struct {
	*patchwork.Outline
	version int
}

// shownBoards holds the last two of one viewpoint, newest first: a form's push may have gone before its answer.
type shownBoards struct {
	mu   sync.Mutex
	last [2]shownBoard
}

func (v *Visit) shown() *shownBoards {
	at := v.Viewpoint()
	at.recordOf = "" // A match's last board follows the one before it.
	return table.Kept[shownBoards](v.Match, at)
}

func (s *shownBoards) add(board shownBoard) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.last[0].Outline == nil || s.last[0].ID != board.ID {
		s.last = [2]shownBoard{board, s.last[0]}
	}
}

func (s *shownBoards) find(wanted func(shownBoard) bool) *patchwork.Outline {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, board := range s.last {
		if board.Outline != nil && wanted(board) {
			return board.Outline
		}
	}
	return nil
}
