// Package handlers is the web: it puts the router, the middleware and each
// feature's routes together. A handler parses a request, calls a service and
// renders the answer. It holds no rule and no SQL.
package handlers

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/leagues"
	"quarterdeck/handlers/internal/lessons"
	"quarterdeck/handlers/internal/matchapi"
	"quarterdeck/handlers/internal/matches"
	"quarterdeck/handlers/internal/newmatch"
	"quarterdeck/handlers/internal/nights"
	"quarterdeck/handlers/internal/owner"
	"quarterdeck/handlers/internal/ownmatches"
	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/profiles"
	"quarterdeck/handlers/internal/pushes"
	"quarterdeck/handlers/internal/replays"
	"quarterdeck/handlers/internal/rivals"
	"quarterdeck/handlers/internal/site"
	"quarterdeck/handlers/internal/solo"
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/handlers/internal/wifi"
	"quarterdeck/internal/accounts"
	"quarterdeck/internal/keeper"
)

// New returns the whole site.
func New(config Config) (http.Handler, error) {
	store, origin := config.Store, web.Origin(config.BaseURL)
	cookies, err := web.NewCookies(store, origin)
	if err != nil {
		return nil, err
	}
	key, err := keeper.LoadKey(context.Background(), store)
	if err != nil {
		return nil, err
	}
	limits := web.NewLimits(config.RateLimit)
	browsers := &web.Browsers{
		Store: store, Access: web.Access{ByInvitation: config.ByInvitation, Key: key},
		Accounts: accounts.New(store, config.Tables, config.Nights), Cookies: cookies, Limits: limits, Origin: origin,
		SendsMail: config.Mail.Enabled, WifiPass: wifi.PassOf(config.Desk),
	}

	e := echo.New()
	e.HTTPErrorHandler = answerErrors(browsers)
	e.IPExtractor = callerAddress(config.TrustedProxies)
	e.Pre(mendLinks)
	e.Use(recoverPanics, guard(origin))
	router := web.Router{Echo: e, Once: web.Once{Store: store, Browsers: browsers}, Limits: limits, Browsers: browsers}
	for _, feature := range features(config, browsers) {
		feature.Register(router)
	}
	return e, nil
}

type feature interface{ Register(web.Router) }

// features gives each feature the services that it needs, and no others.
func features(config Config, browsers *web.Browsers) []feature {
	store, tables := config.Store, config.Tables
	cookies, limits, origin := browsers.Cookies, browsers.Limits, browsers.Origin
	addresses := &web.Addresses{Store: store, Browsers: browsers, Limits: limits}
	creator := &planning.Creator{Seating: config.Seating, Addresses: addresses, Browsers: browsers, Limits: limits}
	visits := &visit.Finder{
		Store: store, Tables: tables, Clocks: config.Clocks, Mail: config.Mail, Rematches: config.Rematches, Nights: config.Nights,
		Browsers: browsers, Cookies: cookies, Addresses: addresses, Origin: origin, Push: config.Push,
	}
	return []feature{
		&site.Handlers{Store: store, Browsers: browsers},
		&lessons.Handlers{Browsers: browsers, Nights: config.Nights},
		&wifi.Handlers{Switch: config.Desk, Reach: config.Networks, Browsers: browsers, Cookies: cookies, Origin: origin},
		&profiles.Handlers{
			Store: store, Mail: config.Mail, Accounts: browsers.Accounts, Browsers: browsers, Cookies: cookies, Addresses: addresses, Limits: limits, Origin: origin,
		},
		&pushes.Handlers{Store: store, Push: config.Push, Browsers: browsers, Cookies: cookies, Limits: limits},
		&newmatch.Handlers{Mail: config.Mail, Creator: creator, Browsers: browsers, Addresses: addresses},
		&matches.Handlers{
			Store: store, Tables: tables, Seating: config.Seating, Clocks: config.Clocks, Mail: config.Mail, Rematches: config.Rematches, Hints: config.Hints,
			Visits: visits, Browsers: browsers, Addresses: addresses, Limits: limits, Origin: origin,
		},
		&rivals.Handlers{Store: store, Rivals: config.Rivals, Keeper: config.Keeper, Creator: creator, Visits: visits, Browsers: browsers},
		&leagues.Handlers{Store: store, Tables: tables, Leagues: config.Leagues, Browsers: browsers, Addresses: addresses},
		&owner.Handlers{Store: store, Tables: tables, Mail: config.Mail, Keeper: config.Keeper, Browsers: browsers, Started: time.Now()},
		&solo.Handlers{Store: store, Daily: config.Daily, Creator: creator, Browsers: browsers},
		&ownmatches.Handlers{Store: store, Seating: config.Seating, Visits: visits, Browsers: browsers, Cookies: cookies},
		&replays.Handlers{
			Tables: tables, Origins: config.Origins, Reviews: config.Reviews, Visits: visits, Browsers: browsers, Limits: limits, Origin: origin,
		},
		&nights.Handlers{
			Store: store, Clocks: config.Clocks, Nights: config.Nights, Visits: visits, Browsers: browsers, Limits: limits, Origin: origin,
		},
		&matchapi.Handlers{Tables: tables, Mail: config.Mail, Creator: creator, Limits: limits, Origin: origin},
	}
}
