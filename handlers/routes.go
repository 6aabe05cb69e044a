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
	accounts *accounts.Service
	cookies  *sessions.CookieStore
	limits   limits
}

// New returns the whole site.
func New(config Config) (http.Handler, error) {
	s := &site{Config: config, accounts: accounts.New(config.Store, config.Tables, config.Nights), limits: newLimits(config.RateLimit)}
	var err error
	if s.cookies, err = newCookieStore(config); err != nil {
		return nil, err
	}
	return s.routes(), nil
}

func (s *site) routes() *echo.Echo {
	e := echo.New()
	e.HTTPErrorHandler = s.answerError
	e.IPExtractor = callerAddress(s.TrustedProxies)
	e.Pre(mendLinks)
	e.Use(recoverPanics, s.guard())
	for _, route := range []func(router){s.routePages, s.routeProfiles, s.routeMatches, s.routeNights} {
		route(router{e, s})
	}
	s.routeAPI(e.Group("/api/v1"))
	return e
}

func (s *site) routePages(r router) {
	r.get("/", s.showHome)
	r.get("/healthz", s.showHealth)
	r.get("/favicon.ico", func(c echo.Context) error { return c.Redirect(http.StatusFound, static.Site.URL("favicon.svg")) })
	r.get("/pictures/:name", servePicture)
	r.get(static.Prefix+"*", serveStatic)
	r.get("/rules/:game", s.showRules)
	r.get("/learn/:game", s.showLesson)
	r.get("/learn/:game/:step", s.showLesson)
	r.repeatable("/learn/:game/:step", s.tryLesson)
	r.get("/open", s.showOpen)
	r.keyedUpload("/open", s.withUpload(s.openFile), toMatch)
	r.get("/verify", s.showOpen)
	r.repeatableUpload("/verify", s.withUpload(s.verifyFile))
}

func (s *site) routeProfiles(r router) {
	r.get("/me", s.showProfile)
	r.repeatable("/me", s.saveProfile)
	r.get("/me/data.json", s.asOwner(s.downloadProfile))
	r.repeatable("/me/mail", s.asOwner(s.saveOwnMailbox))
	r.keyed("/me/revoke", s.asOwner(s.revokeSeatLinks), s.done("/me", "revoked"))
	r.get("/me/device", s.asOwner(s.showPairing))
	r.keyed("/me/device", s.asOwner(s.offerPairing), backTo("/me/device"))
	r.keyed("/me/recovery", s.asOwner(s.offerRecovery), s.done("/me", "recovery"))
	r.repeatable("/me/sign-out", s.leaving("out", s.signOut))
	r.repeatable("/me/delete", s.leaving("deleted", s.deleteProfile))

	r.get("/in", s.showSignIn)
	r.keyed("/in", s.offerSignIn, backTo(codePath))
	r.get(codePath, s.showCodeForm)
	r.repeatable(codePath, s.signInByCode)
	r.get("/in/:token", s.confirmSignIn)
	r.repeatable("/in/:token", s.signIn)
	r.get("/u/:token", s.showMailbox)
	r.repeatable("/u/:token", s.saveMailbox)
}

func (s *site) routeMatches(r router) {
	r.get("/next", s.showNextMatch)
	r.get("/matches", s.showOwnMatches)
	r.get("/matches/:id", s.atTable(s.showExits))
	r.keyed("/play/:game", s.playNow, toMatch)
	r.get("/new/:game", s.showNewMatch)
	r.keyed("/new/:game", s.createMatch, toMatch)
	r.get("/s/:token", s.withSeatLink(s.followSeatLink))
	r.repeatable("/s/:token", s.withSeatLink(s.takeBothSeats))

	r.stream("/m/:id/stream", s.atTable(s.streamMatch))
	pages := map[string]func(*visit) error{
		"": s.showMatch, "/log": s.showLog, "/hint": s.showHint, "/links": s.showLinks, "/resign": s.confirmResign, "/chat": s.showChat,
		"/settings": s.showSettings, "/replay": s.showReplay, "/review": s.showReview, "/dice": s.showDice,
	}
	for path, handler := range pages {
		r.get("/m/:id"+path, s.atTable(handler))
	}
	// Reloading or bookmarking the page of a refused form leads to the match.
	form := func(path string) string {
		if pages[path] == nil {
			r.get("/m/:id"+path, s.atTable((*visit).redirectToMatch))
		}
		return "/m/:id" + path
	}
	for path, handler := range map[string]func(*visit) error{
		"/moves": s.makeMove, "/undo": s.undo, "/curtain": s.moveCurtain, "/rematch": s.rematch, "/join": s.joinMatch, "/hide": s.hideMatch,
		"/return": s.returnToSeat, "/confirm": s.confirmMail, "/pause": s.pause, "/pace": s.votePace, "/mute": s.mute,
		"/name": s.renameSeat, "/orders": s.saveOrders,
	} {
		r.repeatable(form(path), s.atTable(handler))
	}
	for path, handler := range map[string]func(*visit) error{
		"/resign": s.resign, "/chat": s.say, "/seats": s.reseat, "/address": s.saveAddress, "/invite": s.reinvite,
	} {
		r.keyed(form(path), s.atTable(handler), s.showTableAgain)
	}
	r.keyed(form("/play-on"), s.atTable(s.playOn), toMatch)
	r.keyed(form("/new-link"), s.atTable(s.mailNewLink), s.newLinkAsked)
	r.keyed(form("/reissue"), s.atTable(s.reissueSeat), toSettings)
	r.keyed(form("/cancel"), s.atTable(s.cancelMatch), backTo("/"))
	r.keyed(form("/decline"), s.atTable(s.declineMatch), s.done("/matches", "decline"))
	r.keyed(form("/leave"), s.atTable(s.leaveMatch), s.done("/matches", "leave"))
	r.keyed(form("/delete"), s.atTable(s.deleteMatch), s.done("/matches", "delete"))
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
