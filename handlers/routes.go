// Package handlers is the web: each handler parses a request, calls the table
// and renders the answer. It holds no rule and no SQL.
package handlers

import (
	"net/http"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/static"
)

// Config is what the handlers are given.
type Config struct {
	Store  *models.Store
	Tables *table.Service
	// BaseURL starts every link that leaves the browser. It has no final slash.
	BaseURL   string
	RateLimit bool
}

type site struct {
	Config
	cookies *sessions.CookieStore
	limits  limits
}

// New returns the whole site.
func New(config Config) (http.Handler, error) {
	s := &site{Config: config, limits: newLimits(config.RateLimit)}
	var err error
	if s.cookies, err = newCookieStore(config); err != nil {
		return nil, err
	}
	e := echo.New()
	e.HTTPErrorHandler = s.answerError
	e.IPExtractor = echo.ExtractIPDirect()
	e.Use(recoverPanics, s.guard())
	s.routePages(e)
	s.routeAPI(e.Group("/api/v1"))
	return e, nil
}

var readMethods = []string{http.MethodGet, http.MethodHead}

func (s *site) routePages(e *echo.Echo) {
	get := func(path string, handler echo.HandlerFunc) { e.Match(readMethods, path, handler) }
	post := func(path string, handler echo.HandlerFunc) { e.POST(path, handler, parseForm) }

	get("/", s.showHome)
	get("/healthz", s.showHealth)
	get("/favicon.ico", func(c echo.Context) error { return c.Redirect(http.StatusFound, static.Site.URL("favicon.svg")) })
	get(static.Prefix+"*", serveStatic)
	get("/rules/:game", s.showRules)
	get("/me", s.showProfile)
	post("/me", s.saveProfile)

	post("/play/:game", s.playNow)
	get("/new/:game", s.showNewMatch)
	post("/new/:game", s.createMatch)
	get("/s/:token", s.followSeatLink)

	get("/m/:id", s.atTable(s.showMatch))
	e.GET("/m/:id/stream", s.atTable(s.streamMatch))
	get("/m/:id/log", s.atTable(s.showLog))
	get("/m/:id/links", s.atTable(s.showLinks))
	get("/m/:id/resign", s.atTable(s.confirmResign))
	post("/m/:id/moves", s.atTable(s.makeMove))
	post("/m/:id/resign", s.atTable(s.resign))
	post("/m/:id/rematch", s.atTable(s.rematch))
	post("/m/:id/join", s.atTable(s.joinMatch))
	post("/m/:id/seats", s.atTable(s.reseat))
	post("/m/:id/cancel", s.atTable(s.cancelMatch))
	// Reloading or bookmarking the page of a refused form leads to the match.
	for _, form := range []string{"moves", "rematch", "join", "seats", "cancel"} {
		get("/m/:id/"+form, s.atTable(func(v *visit) error { return v.redirectToMatch() }))
	}
}

func (s *site) routeAPI(api *echo.Group) {
	api.Match(readMethods, "/games", listGames)
	api.POST("/matches", s.apiCreateMatch)
	api.Match(readMethods, "/matches/:id", s.apiShowMatch)
	api.POST("/matches/:id/moves", s.apiMove)
	api.GET("/matches/:id/events", s.apiEvents)
	api.Match(readMethods, "/matches/:id/export", s.apiExport)
}

func (s *site) showHealth(c echo.Context) error {
	if err := s.Store.Ping(c.Request().Context()); err != nil {
		return c.String(http.StatusServiceUnavailable, "the database does not answer\n")
	}
	return c.String(http.StatusOK, "ok\n")
}
