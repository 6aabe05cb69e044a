// Package handlers is the web: each handler parses a request, calls the table
// and renders the answer. It holds no rule and no SQL.
package handlers

import (
	"net"
	"net/http"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/accounts"
	"quarterdeck/internal/night"
	"quarterdeck/internal/review"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/static"
)

// Config is what the handlers are given.
type Config struct {
	Store   *models.Store
	Tables  *table.Service
	Reviews *review.Desk
	Nights  *night.Service
	// BaseURL starts every link that leaves the browser. It has no final slash.
	BaseURL func() string
	// Desk is nil unless the program opened a browser that may let the Wi-Fi in.
	Desk      *Desk
	RateLimit bool
	// TrustedProxies may say, in X-Forwarded-For, whom a request came from.
	TrustedProxies []*net.IPNet
}

type site struct {
	Config
	accounts accounts.Service
	cookies  *sessions.CookieStore
	limits   limits
}

// New returns the whole site.
func New(config Config) (http.Handler, error) {
	s := &site{Config: config, accounts: accounts.Service{Store: config.Store, Tables: config.Tables}, limits: newLimits(config.RateLimit)}
	var err error
	if s.cookies, err = newCookieStore(config); err != nil {
		return nil, err
	}
	e := echo.New()
	e.HTTPErrorHandler = s.answerError
	e.IPExtractor = callerAddress(config.TrustedProxies)
	e.Pre(mendLinks)
	e.Use(recoverPanics, s.guard())
	s.routePages(e)
	s.routeNights(e)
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
	get("/pictures/:name", servePicture)
	get(static.Prefix+"*", serveStatic)
	get("/rules/:game", s.showRules)
	get("/learn/:game", s.showLesson)
	get("/learn/:game/:step", s.showLesson)
	post("/learn/:game/:step", s.tryLesson)
	get("/me", s.showProfile)
	post("/me", s.saveProfile)
	get("/me/data.json", s.asOwner(s.downloadProfile))
	post("/me/mail", s.asOwner(s.saveOwnMailbox))
	post("/me/revoke", s.asOwner(s.revokeSeatLinks))
	post("/me/sign-out", s.asOwner(s.signOut))
	post("/me/delete", s.asOwner(s.deleteProfile))
	get("/in", s.showSignIn)
	post("/in", s.offerSignIn)
	get("/in/:token", s.confirmSignIn)
	post("/in/:token", s.signIn)
	get("/u/:token", s.showMailbox)
	post("/u/:token", s.saveMailbox)
	get("/next", s.showNextMatch)

	post("/play/:game", s.playNow)
	get("/new/:game", s.showNewMatch)
	post("/new/:game", s.createMatch)
	get("/s/:token", s.followSeatLink)

	get("/m/:id", s.atTable(s.showMatch))
	e.GET("/m/:id/stream", s.atTable(s.streamMatch), s.limitStreams)
	get("/m/:id/log", s.atTable(s.showLog))
	get("/m/:id/hint", s.atTable(s.showHint))
	get("/m/:id/links", s.atTable(s.showLinks))
	get("/m/:id/resign", s.atTable(s.confirmResign))
	post("/m/:id/resign", s.atTable(s.resign))
	get("/m/:id/chat", s.atTable(s.showChat))
	post("/m/:id/chat", s.atTable(s.say))
	get("/m/:id/settings", s.atTable(s.showSettings))
	get("/m/:id/replay", s.atTable(s.showReplay))
	get("/m/:id/review", s.atTable(s.showReview))
	get("/m/:id/dice", s.atTable(s.showDice))
	for path, handler := range map[string]func(echo.Context, upload) error{"/open": s.openFile, "/verify": s.verifyFile} {
		get(path, s.showOpen)
		e.POST(path, s.withUpload(handler))
	}
	for form, handler := range map[string]func(*visit) error{
		"moves": s.makeMove, "rematch": s.rematch, "join": s.joinMatch, "seats": s.reseat, "cancel": s.cancelMatch,
		"return": s.returnToSeat, "confirm": s.confirmMail, "pause": s.pause, "pace": s.votePace, "mute": s.mute,
		"undo": s.undo, "play-on": s.playOn,
		"name": s.renameSeat, "orders": s.saveOrders, "address": s.saveAddress, "invite": s.reinvite, "new-link": s.mailNewLink,
	} {
		post("/m/:id/"+form, s.atTable(handler))
		// Reloading or bookmarking the page of a refused form leads to the match.
		get("/m/:id/"+form, s.atTable((*visit).redirectToMatch))
	}
}

func (s *site) routeAPI(api *echo.Group) {
	api.Match(readMethods, "/games", listGames)
	s.routeNightAPI(api)
	api.POST("/matches", s.apiCreateMatch)
	api.Match(readMethods, "/matches/:id", s.apiShowMatch)
	api.POST("/matches/:id/moves", s.apiMove)
	api.POST("/matches/:id/undo", s.apiUndo)
	api.GET("/matches/:id/events", s.apiEvents, s.limitStreams)
	api.Match(readMethods, "/matches/:id/export", s.apiExport)
}

func (s *site) showHealth(c echo.Context) error {
	if err := s.Store.Ping(c.Request().Context()); err != nil {
		return c.String(http.StatusServiceUnavailable, "the database does not answer\n")
	}
	return c.String(http.StatusOK, "ok\n")
}
