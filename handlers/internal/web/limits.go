package web

import (
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/limit"
	"quarterdeck/internal/metrics"
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

const (
	maxStreamsEach = 3000
	maxStreams     = 20_000
)

// Allowance is a rate limit and its words. The zero allowance allows all.
type Allowance struct {
	limiter    *limit.Limiter
	reason     error
	retryAfter string
}

// Limits holds every rate limit. One on a network address is above what a whole
// school behind one brings.
type Limits struct {
	Matches, Guests, Mails, Hints Allowance
	InvitationsBy, InvitationsFor Allowance
	Nights, Rounds, Guesses       Allowance
	undos, Files                  Allowance
	Lists, Renames                Allowance
	NightRenames, OwnLinks        Allowance
	LinksFor, Messages            Allowance
	Leagues, Challenges, Reports  Allowance
	streams                       *limit.Counter
}

// NewLimits gives limits that allow all unless they are on.
func NewLimits(on bool) *Limits {
	// A message names the period of its limit.
	allow := func(key string, burst, then int, per time.Duration) Allowance {
		if !on {
			return Allowance{}
		}
		every := per / time.Duration(then)
		return Allowance{
			limit.New(burst, every),
			msg.Error(key, "Burst", burst, "Count", then),
			strconv.Itoa(int(math.Ceil(every.Seconds()))),
		}
	}
	var streams *limit.Counter
	if on {
		streams = limit.NewCounter(maxStreamsEach, maxStreams)
	}
	return &Limits{
		streams:        streams,
		Matches:        allow("web.limit.matches", 600, 5, time.Second),
		Guests:         allow("web.limit.guests", 2000, 10, time.Second),
		Hints:          allow("web.limit.hints", 30, 1, time.Second),
		Mails:          allow("web.limit.mails", 150, 50, time.Hour),
		InvitationsBy:  allow("web.limit.invitations-by", 30, 30, 24*time.Hour),
		InvitationsFor: allow("web.limit.invitations-for", 10, 10, 24*time.Hour),
		LinksFor:       allow("web.limit.links-for", 5, 3, time.Hour),
		Nights:         allow("web.limit.nights", 100, 100, time.Hour),
		Rounds:         allow("web.limit.rounds", 100, 300, time.Hour),
		Guesses:        allow("web.limit.guesses", 100, 1, time.Second),
		undos:          allow("web.limit.undos", 60, 1, time.Second),
		Files:          allow("web.limit.files", 100, 100, time.Hour),
		Lists:          allow("web.limit.lists", 60, 120, time.Hour),
		Renames:        allow("web.limit.renames", 30, 120, time.Hour),
		NightRenames:   allow("web.limit.night-renames", 100, 300, time.Hour),
		OwnLinks:       allow("web.limit.own-links", 30, 60, time.Hour),
		Leagues:        allow("web.limit.leagues", 20, 20, time.Hour),
		Challenges:     allow("web.limit.challenges", 20, 20, 24*time.Hour),
		Reports:        allow("web.limit.reports", 30, 30, time.Hour),
		Messages:       allow("web.limit.messages", 20, 1, time.Second),
	}
}

// Spend counts one use by the request's network address.
func (a Allowance) Spend(c echo.Context) error { return a.SpendFor(c, c.RealIP()) }

// SpendFor counts one use by a key, such as a profile or a seat.
func (a Allowance) SpendFor(c echo.Context, key string) error {
	if a.limiter.Allow(key) {
		return nil
	}
	return a.Refuse(c)
}

// Spent reports whether the request's network address has no use left, and counts none.
func (a Allowance) Spent(c echo.Context) bool { return a.limiter.Spent(c.RealIP()) }

// Count counts a use that has already been made.
func (a Allowance) Count(c echo.Context) { a.limiter.Allow(c.RealIP()) }

// Refuse is the answer to a use beyond the limit.
func (a Allowance) Refuse(c echo.Context) error {
	c.Response().Header().Set("Retry-After", a.retryAfter)
	return WithStatus(http.StatusTooManyRequests, a.reason)
}

// limitStreams counts a stream for as long as it is open.
func (l *Limits) limitStreams(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		caller := c.RealIP()
		if !l.streams.Enter(caller) {
			return refuseStream(c)
		}
		metrics.Streams.Inc()
		c.Set(streamKey, func() {
			l.streams.Leave(caller)
			metrics.Streams.Dec()
		})
		defer func() { OutlastHandler(c)() }()
		return next(c)
	}
}

// streamKey is where a request keeps the function that gives up its place among the streams.
const streamKey = "stream"

// OutlastHandler keeps a stream counted after its handler has returned, until release is called.
func OutlastHandler(c echo.Context) (release func()) {
	release, _ = c.Get(streamKey).(func())
	c.Set(streamKey, func() {})
	return release
}

// refuseStream stands apart so that its arguments are not on the stack of every open stream.
func refuseStream(c echo.Context) error {
	c.Response().Header().Set("Retry-After", "5")
	return WithStatus(http.StatusTooManyRequests, msg.Error("web.limit.streams", "Each", maxStreamsEach, "All", maxStreams))
}

// SpendUndo counts an undo, because moving and undoing could fill the log without end.
func (l *Limits) SpendUndo(c echo.Context, matchID string, seat game.Seat) error {
	return l.undos.SpendFor(c, matchID+seat.String())
}
