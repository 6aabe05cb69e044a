package handlers

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"

	"quarterdeck/static"
)

// wantsFragment reports whether htmx asked, and not the browser itself.
func wantsFragment(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

func acceptsGzip(c echo.Context) bool {
	accepted := c.Request().Header.Get("Accept-Encoding")
	return strings.Contains(accepted, "gzip") && !strings.Contains(accepted+",", "gzip;q=0,")
}

// html renders in full before anything is sent, so a failure is never half a page.
func html(component templ.Component) ([]byte, error) {
	out := bytes.NewBuffer(make([]byte, 0, 16<<10))
	err := component.Render(context.Background(), out)
	return out.Bytes(), err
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

func render(c echo.Context, status int, component templ.Component) error {
	body, err := html(component)
	if err != nil {
		return err
	}
	return sendHTML(c, status, body)
}

func sendHTML(c echo.Context, status int, body []byte) error {
	return send(c, status, echo.MIMETextHTMLCharsetUTF8, body, func() []byte { return gzipped(body) })
}

func send(c echo.Context, status int, contentType string, body []byte, compressed func() []byte) error {
	header := c.Response().Header()
	if compressed != nil {
		header.Set("Vary", "Accept-Encoding")
	}
	if compressed != nil && acceptsGzip(c) {
		header.Set("Content-Encoding", "gzip")
		body = compressed()
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	return c.Blob(status, contentType, body)
}

var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func gzipped(body []byte) []byte {
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	out := bytes.NewBuffer(make([]byte, 0, len(body)/4))
	compressor.Reset(out)
	_, _ = compressor.Write(body) // A buffer takes every write.
	_ = compressor.Close()
	return out.Bytes()
}

func serveStatic(c echo.Context) error {
	file := static.Find(c.Param("*"))
	if file == nil {
		return echo.ErrNotFound
	}
	caching := "public, max-age=86400"
	if c.QueryParam("v") == file.Hash {
		caching = "public, max-age=31536000, immutable"
	}
	c.Response().Header().Set("Cache-Control", caching)
	kind := path.Ext(c.Param("*"))
	if kind == ".js" {
		// A script runs under its page's policies, and every byte counts toward a first visit.
		c.Response().Header().Del("Content-Security-Policy")
		c.Response().Header().Del("Referrer-Policy")
	}
	compressed := file.Gzipped
	if kind == ".woff2" || kind == ".png" {
		compressed = nil
	}
	return send(c, http.StatusOK, file.ContentType, file.Content, compressed)
}

func seeOther(c echo.Context, address string) error { return c.Redirect(http.StatusSeeOther, address) }
