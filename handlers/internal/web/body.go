package web

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/rules/game"
)

// maxBody is the largest form or JSON body, in bytes.
const maxBody = 64 << 10

// LimitBody makes reading fail after so many bytes.
func LimitBody(c echo.Context, most int64) {
	c.Request().Body = http.MaxBytesReader(c.Response().Writer, c.Request().Body, most)
}

// UnreadableBody names what was wrong with a body.
func UnreadableBody(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return WithStatus(http.StatusRequestEntityTooLarge, msg.Error("web.request.too-large", "Kilobytes", tooLarge.Limit>>10))
	}
	forPrograms := refusal.Errorf(refusal.Invalid, "the request could not be read: %v", err)
	return WithStatus(http.StatusBadRequest, refusal.Reword(forPrograms, "web.request.unreadable"))
}

// BrokenUpload is UnreadableBody for a page.
func BrokenUpload(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return UnreadableBody(err)
	}
	return WithStatus(http.StatusBadRequest, msg.Error("web.request.broken-upload"))
}

// ReadForm reads a form of so many bytes at most, and keeps its files in memory.
func ReadForm(c echo.Context, most int64) error {
	LimitBody(c, most)
	err := c.Request().ParseForm()
	if err == nil {
		err = c.Request().ParseMultipartForm(most)
	}
	if errors.Is(err, http.ErrNotMultipart) {
		return nil
	}
	return err
}

// parseForm reads the body first, because FormValue would hide a failure.
func parseForm(most int64, next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := ReadForm(c, most); err != nil {
			return UnreadableBody(err)
		}
		return next(c)
	}
}

var bodies = sync.Pool{New: func() any { return &bytes.Buffer{} }}

// ReadJSON reads a body that may hold no unknown field.
func ReadJSON(c echo.Context, into any) error {
	LimitBody(c, maxBody)
	body := bodies.Get().(*bytes.Buffer)
	defer bodies.Put(body)
	body.Reset()
	_, err := body.ReadFrom(c.Request().Body)
	if err == nil {
		err = game.DecodeStrictly(body.Bytes(), into)
	}
	if err != nil {
		return UnreadableBody(err)
	}
	return nil
}

// Drain comes before refusing an upload, because a browser that is still sending
// shows a broken connection in place of the answer.
func Drain(body io.Reader) {
	const most = 64 << 20
	_, _ = io.CopyN(io.Discard, body, most) // A sender that is gone needs no answer.
}

// SentForm gives the fields of a request's form, whether or not its handler came to read them. It is nil for an upload.
func SentForm(c echo.Context) url.Values {
	request := c.Request()
	if !strings.HasPrefix(request.Header.Get(echo.HeaderContentType), echo.MIMEApplicationForm) || (request.PostForm == nil && ReadForm(c, maxBody) != nil) {
		return nil
	}
	return request.PostForm
}
