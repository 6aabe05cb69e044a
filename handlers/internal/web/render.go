package web

import (
	"bytes"
	"context"
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/lean"
	"quarterdeck/internal/live"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
)

// HTML renders in full before anything is sent, so a failure is never half a page.
func HTML(ctx context.Context, component templ.Component) ([]byte, error) {
	return renderAs(ctx, component, bytes.Clone)
}

// renderAs makes something of a rendering, which is only lent to it.
func renderAs[T any](ctx context.Context, component templ.Component, keep func(html []byte) T) (kept T, err error) {
	// A rendering may be shared, so it must outlast the request that began it.
	err = lean.With(context.WithoutCancel(ctx), component, func(html []byte) { kept = keep(html) })
	return kept, err
}

// Render answers with a page or a fragment.
func Render(c echo.Context, status int, component templ.Component) error {
	body, err := HTML(c.Request().Context(), component)
	if err != nil {
		return err
	}
	return Send(c, status, echo.MIMETextHTMLCharsetUTF8, body, func() []byte { return live.Gzip(body) })
}

// Send answers with a body. compressed is nil for one that is not worth compressing.
func Send(c echo.Context, status int, contentType string, body []byte, compressed func() []byte) error {
	header := c.Response().Header()
	if compressed != nil && header[echo.HeaderVary] == nil {
		header.Set(echo.HeaderVary, "Accept-Encoding")
	}
	if compressed != nil && AcceptsGzip(c) {
		header.Set("Content-Encoding", "gzip")
		body = compressed()
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	return c.Blob(status, contentType, body)
}

// EventOf renders an event for streams.
func EventOf(ctx context.Context, component templ.Component) (*live.Event, error) {
	return renderAs(ctx, component, live.NewEvent)
}

// TellTime gives the table clock to a page that polls, as a stream gives it to one that listens.
func TellTime(c echo.Context, now models.Millis) {
	c.Response().Header().Set("Quarterdeck-Time", strconv.FormatInt(int64(now), 10))
}

// SeeOther redirects.
func SeeOther(c echo.Context, address string) error { return c.Redirect(http.StatusSeeOther, address) }

// LoadPage has htmx leave the page for another.
func LoadPage(c echo.Context, address string) error {
	c.Response().Header().Set("HX-Redirect", address)
	return c.NoContent(http.StatusNoContent)
}

// ToMatch redirects to a match's page.
func ToMatch(c echo.Context, id string) error { return SeeOther(c, paths.Match(id).Page()) }
