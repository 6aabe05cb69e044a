package web

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/msg"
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
		return WithStatus(http.StatusTooManyRequests, msg.Error("web.request.busy"))
	}
}

// TakeUpload counts an upload against its rate, receives it, and works on it.
func TakeUpload(c echo.Context, rate Allowance, receive, work func() error) error {
	if err := rate.Spend(c); err != nil {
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

// BesideUploads runs work that needs as much memory as an upload, in turn with them.
func BesideUploads(c echo.Context, work func() error) error { return working.take(c, work) }
