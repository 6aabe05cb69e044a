package web

import "github.com/labstack/echo/v4"

// The name of a page's POST route says what a second tap on its form does.
const (
	// KeyedRoute forms create or spend something, and carry a key.
	KeyedRoute = "keyed"
	// RepeatableRoute forms set a value, name a version or store nothing, so a second changes nothing more.
	RepeatableRoute = "repeatable"
)

// Router is where a feature adds its routes. Those for browsers run in the
// visitor's language, and the others in English.
type Router struct {
	Echo     *echo.Echo
	Once     Once
	Limits   *Limits
	Browsers *Browsers
	// servesBanned is set by EvenIfBanned.
	servesBanned bool
}

// EvenIfBanned adds the forms that a banned person may still send: those by which they leave.
func (r Router) EvenIfBanned() Router {
	r.servesBanned = true
	return r
}

// Page adds a page, or a link that leads to one.
func (r Router) Page(path string, handler echo.HandlerFunc) {
	r.Echo.Match(ReadMethods, path, r.Browsers.inLanguage(handler))
}

// Stream adds a page's stream of events. Keep the middleware around it thin: Go
// shrinks a waiting stack to 8 KB only while its frames take under 3.2 KB, and
// it otherwise stays at 16. BenchmarkStreams reports the size.
func (r Router) Stream(path string, handler echo.HandlerFunc) {
	r.Echo.GET(path, r.Browsers.inLanguage(r.Limits.limitStreams(handler)))
}

// Keyed adds a form that is carried out once. again answers its repeats.
func (r Router) Keyed(path string, handler echo.HandlerFunc, again Repeat) {
	r.KeyedUpTo(maxBody, path, handler, again)
}

// KeyedUpTo is Keyed for a form that may have more bytes than usual.
func (r Router) KeyedUpTo(most int64, path string, handler echo.HandlerFunc, again Repeat) {
	r.post(KeyedRoute, path, parseForm(most, r.Once.wrap(handler, again)))
}

// Repeatable adds a form that is safe to send twice.
func (r Router) Repeatable(path string, handler echo.HandlerFunc) {
	r.post(RepeatableRoute, path, parseForm(maxBody, handler))
}

// KeyedUpload is Keyed for a handler that reads the body itself.
func (r Router) KeyedUpload(path string, handler echo.HandlerFunc, again Repeat) {
	r.post(KeyedRoute, path, r.Once.wrap(handler, again))
}

// RepeatableUpload is Repeatable for a handler that reads the body itself.
func (r Router) RepeatableUpload(path string, handler echo.HandlerFunc) {
	r.post(RepeatableRoute, path, handler)
}

func (r Router) post(kind, path string, handler echo.HandlerFunc) {
	if !r.servesBanned {
		handler = r.Browsers.unlessBanned(handler)
	}
	r.Echo.POST(path, r.Browsers.inLanguage(handler)).Name = kind
}

// Read adds what is the same for every browser, such as a picture, or is read by programs.
func (r Router) Read(path string, handler echo.HandlerFunc) { r.Echo.Match(ReadMethods, path, handler) }

// API adds a route by which programs change something.
func (r Router) API(method, path string, handler echo.HandlerFunc) { r.Echo.Add(method, path, handler) }

// APIStream adds a program's stream of events.
func (r Router) APIStream(path string, handler echo.HandlerFunc) {
	r.Echo.GET(path, r.Limits.limitStreams(handler))
}
