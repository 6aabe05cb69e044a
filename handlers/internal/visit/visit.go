// Package visit is a browser's request to one match: which seats it holds, what
// it may see, and how its forms are answered.
package visit

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/night"
	"quarterdeck/internal/patchwork"
	"quarterdeck/internal/push"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/internal/table/rematch"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Finder makes visits.
type Finder struct {
	Store     *models.Store
	Tables    *table.Service
	Clocks    *clocks.Service
	Mail      *mailing.Service
	Push      *push.Service
	Rematches *rematch.Service
	Nights    *night.Service
	Browsers  *web.Browsers
	Cookies   *web.Cookies
	Addresses *web.Addresses
	Origin    web.Origin
}

// Visit is a browser's request to one match.
type Visit struct {
	echo.Context
	finder  *Finder
	Match   *table.Snapshot
	Profile *models.Profile
	Rights  models.Rights
	Held    []int
	// Mailed has a bit for each held seat that came by a mailed link.
	Mailed int
	// As is the held seat that the address names, or game.Spectator. It uncovers no hand.
	As game.Seat
	// Rematch is how the match's rematch stands for this browser.
	Rematch rematch.Offer
	// streamed is the last board that BoardEvent gave.
	streamed *patchwork.Outline
}

// Handle gives a handler the visit to the match that the address names.
func (f *Finder) Handle(handler func(*Visit) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		v, err := f.addressed(c)
		switch {
		case err == nil:
			return handler(v)
		case c.Request().Method == http.MethodPost:
			return table.BeforeChange(err)
		}
		return err
	}
}

func (f *Finder) addressed(c echo.Context) (*Visit, error) {
	match, err := f.Tables.Get(c.Request().Context(), c.Param("id"))
	if err != nil {
		return nil, err
	}
	return f.Visit(c, match)
}

// Visit finds the browser's seats in a match.
func (f *Finder) Visit(c echo.Context, match *table.Snapshot) (*Visit, error) {
	profile, err := f.Browsers.Profile(c)
	if err != nil {
		return nil, err
	}
	if match.NightID != "" {
		f.Nights.See(match.NightID, profile.ID)
	}
	v := &Visit{Context: c, finder: f, Match: match, Profile: profile}
	if err := v.findSeats(); err != nil {
		return nil, err
	}
	v.findRematch()
	return v, nil
}

// Ctx is the request's context.
func (v *Visit) Ctx() context.Context { return v.Request().Context() }

func (v *Visit) findSeats() (err error) {
	v.Rights, err = v.finder.Store.Rights(v.Ctx(), v.Profile, &v.Match.Match)
	v.Held, v.Mailed = nil, 0
	for _, hold := range v.Rights.Holds {
		v.Held = append(v.Held, hold.Seat)
		if hold.ByMail {
			v.Mailed |= 1 << hold.Seat
		}
	}
	v.As = v.heldSeat("as")
	return err
}

// findRematch lets a match be seen even if its rematch cannot be read.
func (v *Visit) findRematch() {
	var err error
	if v.Rematch, err = v.finder.Rematches.OfferTo(v.Ctx(), v.Match, v.Profile, v.Rights.Holds); err != nil {
		web.LogFailure(v, "reading a rematch", err)
	}
}

// heldSeat reads a seat from the address, if this browser holds it.
func (v *Visit) heldSeat(parameter string) game.Seat {
	if seat, err := strconv.Atoi(v.QueryParam(parameter)); err == nil && slices.Contains(v.Held, seat) {
		return game.Seat(seat)
	}
	return game.Spectator
}

// isHost reports whether this browser set the table. For a match from the API,
// the first person's seat does.
func (v *Visit) isHost() bool {
	if v.Match.CreatorID == "" {
		return v.Match.NightID == "" && v.Match.LeagueID == "" && slices.Contains(v.Held, slices.IndexFunc(v.Match.Seats, func(seat models.Seat) bool { return seat.Bot == "" }))
	}
	return v.Rights.Host
}

// MoveTo makes a later snapshot the visit's, for a stream that outlasts its first.
func (v *Visit) MoveTo(match *table.Snapshot) error {
	earlier := v.Match
	if v.Match = match; !match.SameSeats(earlier) {
		if err := v.findSeats(); err != nil {
			return err
		}
	}
	v.findRematch()
	return nil
}
