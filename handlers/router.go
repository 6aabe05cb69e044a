package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

var readMethods = []string{http.MethodGet, http.MethodHead}

// The name of a page's POST route says what a second tap on its form does.
const (
	// keyedRoute forms create or spend something, and carry a key.
	keyedRoute = "keyed"
	// repeatableRoute forms set a value, name a version or store nothing, so a second changes nothing more.
	repeatableRoute = "repeatable"
)

// router adds the routes of pages.
type router struct {
	*echo.Echo
	site *site
}

func (r router) get(path string, handler echo.HandlerFunc) { r.Match(readMethods, path, handler) }

func (r router) stream(path string, handler echo.HandlerFunc) {
	r.GET(path, handler, r.site.limitStreams)
}

func (r router) keyed(path string, handler echo.HandlerFunc, again repeat) {
	r.keyedUpload(path, handler, again, parseForm)
}

func (r router) repeatable(path string, handler echo.HandlerFunc) {
	r.repeatableUpload(path, handler, parseForm)
}

// keyedUpload and repeatableUpload leave the reading of the body to the handler.
func (r router) keyedUpload(path string, handler echo.HandlerFunc, again repeat, first ...echo.MiddlewareFunc) {
	r.POST(path, r.site.once(handler, again), first...).Name = keyedRoute
}

func (r router) repeatableUpload(path string, handler echo.HandlerFunc, first ...echo.MiddlewareFunc) {
	r.POST(path, handler, first...).Name = repeatableRoute
}
