package handlers

import (
	"fmt"
	"math"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/limit"
	"quarterdeck/internal/metrics"
)

const (
	maxStreamsEach = 3000
	maxStreams     = 20_000
)

// allowance is a rate limit and its words. The zero allowance allows all.
type allowance struct {
	limiter    *limit.Limiter
	refusal    string
	retryAfter string
}

// A limit on a network address is above what a whole school behind one brings.
type limits struct {
	matches, guests, mails, hints allowance
	invitationsBy, invitationsFor allowance
	nights, rounds, guesses       allowance
	undos, files                  allowance
	lists, renames                allowance
	nightRenames, ownLinks        allowance
	linksFor, messages            allowance
	streams                       *limit.Census
}

func newLimits(on bool) limits {
	allow := func(what string, burst, then int, per time.Duration) allowance {
		if !on {
			return allowance{}
		}
		every := per / time.Duration(then)
		unit := map[time.Duration]string{time.Second: "a second", time.Hour: "an hour", 24 * time.Hour: "a day"}[per]
		return allowance{
			limit.New(burst, every),
			fmt.Sprintf("too many %s: the limit is %d at once, then %d %s", what, burst, then, unit),
			strconv.Itoa(int(math.Ceil(every.Seconds()))),
		}
	}
	var streams *limit.Census
	if on {
		streams = limit.NewCensus(maxStreamsEach, maxStreams)
	}
	return limits{
		streams:        streams,
		matches:        allow("new matches from your network address", 600, 5, time.Second),
		guests:         allow("new guests from your network address", 2000, 10, time.Second),
		hints:          allow("hints", 30, 1, time.Second),
		mails:          allow("invitations and sign-in links from your network address", 150, 50, time.Hour),
		invitationsBy:  allow("invitations from you", 30, 30, 24*time.Hour),
		invitationsFor: allow("invitations to one address", 10, 10, 24*time.Hour),
		linksFor:       allow("links mailed to one address", 5, 3, time.Hour),
		nights:         allow("new game nights from your network address", 100, 100, time.Hour),
		rounds:         allow("new rounds from your network address", 100, 300, time.Hour),
		guesses:        allow("wrong codes from your network address", 100, 1, time.Second),
		undos:          allow("undos", 60, 1, time.Second),
		files:          allow("match files from your network address", 100, 100, time.Hour),
		lists:          allow("class lists from your network address", 60, 120, time.Hour),
		renames:        allow("changes of name", 30, 120, time.Hour),
		nightRenames:   allow("changes of name at one game night", 100, 300, time.Hour),
		ownLinks:       allow("device codes and recovery links", 30, 60, time.Hour),
		messages:       allow("messages", 20, 1, time.Second),
	}
}

// spend counts one use by the request's network address.
func (a allowance) spend(c echo.Context) error { return a.spendFor(c, c.RealIP()) }

func (a allowance) spendFor(c echo.Context, key string) error {
	if a.limiter.Allow(key) {
		return nil
	}
	return a.refuse(c)
}

func (a allowance) refuse(c echo.Context) error {
	c.Response().Header().Set("Retry-After", a.retryAfter)
	return echo.NewHTTPError(http.StatusTooManyRequests, a.refusal)
}

// limitStreams counts a stream for as long as it is open.
func (s *site) limitStreams(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		caller := c.RealIP()
		if !s.limits.streams.Enter(caller) {
			c.Response().Header().Set("Retry-After", "5")
			return echo.NewHTTPError(http.StatusTooManyRequests,
				fmt.Sprintf("too many open streams: the limit is %d from one network address, and %d in all", maxStreamsEach, maxStreams))
		}
		defer s.limits.streams.Leave(caller)
		metrics.Streams.Inc()
		defer metrics.Streams.Dec()
		return next(c)
	}
}

// callerAddress says whom a limit counts. One IPv6 subscriber has a whole /64.
func callerAddress(proxies []*net.IPNet) echo.IPExtractor {
	trusted := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		trusted = append(trusted, echo.TrustIPRange(proxy))
	}
	extract := echo.ExtractIPFromXFFHeader(trusted...)
	return func(request *http.Request) string {
		address := extract(request)
		if ip := net.ParseIP(address); ip != nil && ip.To4() == nil && !ip.IsLoopback() {
			return ip.Mask(net.CIDRMask(64, 128)).String()
		}
		return address
	}
}

// spendInvitation counts a mail to someone who did not ask for it. A caller with
// no profile, as on the API, is known by network address.
func (s *site) spendInvitation(c echo.Context, address string) error {
	if !s.Tables.SendsMail() {
		return nil
	}
	sender := c.RealIP()
	if newcomer := deedOf(c).Newcomer; newcomer != nil {
		sender = newcomer.ID
	} else if profile, err := s.profile(c); err == nil && profile.ID != "" {
		sender = profile.ID
	}
	if err := s.limits.invitationsBy.spendFor(c, sender); err != nil {
		return err
	}
	return s.spendMail(c, s.limits.invitationsFor, address)
}

func (s *site) spendMail(c echo.Context, perAddress allowance, address string) error {
	if err := s.limits.mails.spend(c); err != nil {
		return err
	}
	return perAddress.spendFor(c, address)
}
