package handlers

import (
	"errors"
	"io"
	"net/http"
	"time"

	"quarterdeck/models"

	"github.com/labstack/echo/v4"
)

const (
	// A smallUpload is cheap enough to receive beside any number of others. Few real files are larger.
	smallUpload = 256 << 10
	// turnPatience is the longest that an upload waits for a turn.
	turnPatience = time.Second
)

// turns lets only so many requests do a thing at once.
type turns chan struct{}

// Memory and cores belong to the process, so these do too. They are apart so
// that a slow sender never holds a turn to be worked on.
var (
	receiving = make(turns, 4)
	working   = make(turns, 2)
)

// take runs the work in its turn, or refuses if none comes soon.
func (t turns) take(c echo.Context, work func() error) error {
	select {
	case t <- struct{}{}:
		defer func() { <-t }()
		return work()
	case <-time.After(turnPatience):
		c.Response().Header().Set("Retry-After", "2")
		return echo.NewHTTPError(http.StatusTooManyRequests, "the server is busy with other files; try again in a moment")
	}
}

// takeUpload counts an upload against its rate, receives it, and works on it.
func takeUpload(c echo.Context, rate allowance, receive, work func() error) error {
	if err := rate.spend(c); err != nil {
		return err
	}
	both := func() error {
		if err := receive(); err != nil {
			return err
		}
		return working.take(c, work)
	}
	if size := c.Request().ContentLength; size >= 0 && size <= smallUpload {
		return both()
	}
	return receiving.take(c, both)
}

// withWholeLog runs work that holds a match's whole log in memory. An opened file's
// may be as large as the upload was, so that work takes turns with the uploads.
func (v *visit) withWholeLog(work func() error) error {
	if v.match.Origin != models.Opened {
		return work()
	}
	return working.take(v, work)
}

// drain comes before refusing an upload, because a browser that is still sending
// shows a broken connection in place of the answer.
func drain(body io.Reader) {
	const most = 64 << 20
	_, _ = io.CopyN(io.Discard, body, most)
}

// brokenUpload is unreadableBody for a page.
func brokenUpload(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return unreadableBody(err)
	}
	return echo.NewHTTPError(http.StatusBadRequest, "the upload did not arrive whole; send it again")
}
