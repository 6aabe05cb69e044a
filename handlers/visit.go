package handlers

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/metrics"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views"
)

// visit is a browser's request to one match.
type visit struct {
	echo.Context
	site      *site
	match     *table.Snapshot
	profileID string
	held      []int
	// mailed has a bit for each held seat that came by a mailed link.
	mailed int
	// as is the seat that a shared device is showing, or game.Spectator.
	as game.Seat
}

func (s *site) atTable(handler func(*visit) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		match, err := s.Tables.Get(c.Request().Context(), c.Param("id"))
		if err != nil {
			return err
		}
		profile, err := s.profile(c)
		if err != nil {
			return err
		}
		v := &visit{Context: c, site: s, match: match, profileID: profile.ID}
		if err := v.findSeats(); err != nil {
			return err
		}
		if match.NightID != "" {
			s.Nights.See(profile.ID)
		}
		return handler(v)
	}
}

func (v *visit) ctx() context.Context { return v.Request().Context() }

func (v *visit) findSeats() (err error) {
	var holds []models.Hold
	if v.profileID != "" {
		holds, err = v.site.Store.HoldsOf(v.ctx(), v.profileID, v.match.ID)
	}
	v.held, v.mailed = nil, 0
	for _, hold := range holds {
		v.held = append(v.held, hold.Seat)
		if hold.ByMail {
			v.mailed |= 1 << hold.Seat
		}
	}
	v.as = v.heldSeat("as")
	return err
}

// heldSeat reads a seat from the address, if this browser holds it.
func (v *visit) heldSeat(parameter string) game.Seat {
	if seat, err := strconv.Atoi(v.QueryParam(parameter)); err == nil && slices.Contains(v.held, seat) {
		return game.Seat(seat)
	}
	return game.Spectator
}

// act does something for the seat that a form speaks for, and shows the outcome.
func (v *visit) act(deed func(table.Player) (*table.Snapshot, error)) error {
	seat, err := v.formSeat()
	if err != nil {
		return v.answer(v.match, err)
	}
	if v.mailed&(1<<seat) != 0 {
		v.site.noteZone(v, v.match.Seats[seat].Address)
	}
	return v.answer(deed(table.Player{Seat: seat, ByMail: v.mailed&(1<<seat) != 0}))
}

// isHost reports whether this browser set the table. For a match from the API,
// the first person's seat does.
func (v *visit) isHost() bool {
	if v.match.CreatorID == "" {
		return v.match.NightID == "" && slices.Contains(v.held, slices.IndexFunc(v.match.Seats, func(seat models.Seat) bool { return seat.Bot == "" }))
	}
	return v.profileID == v.match.CreatorID
}

func (v *visit) formSeat() (game.Seat, error) {
	switch {
	case len(v.held) == 1:
		return game.Seat(v.held[0]), nil
	case v.as >= 0:
		return v.as, nil
	case len(v.held) == 0:
		return 0, table.Refuse(table.Forbidden, "you are only watching this match; to play, open your seat link")
	}
	return 0, table.Refuse(table.Invalid, "this device plays several seats, and the form did not say which one moves")
}

// vantage is all that decides what a browser is shown of a snapshot. Browsers
// with the same vantage share one rendering.
type vantage struct {
	viewer, curtain game.Seat
	held, mailed    int
	isHost          bool
}

func (v *visit) vantage() vantage {
	at := vantage{viewer: v.as, curtain: game.Spectator, mailed: v.mailed, isHost: v.isHost()}
	for _, seat := range v.held {
		at.held |= 1 << seat
	}
	switch {
	case v.match.Status == models.Lobby:
		at.viewer = game.Spectator
	case len(v.held) == 1:
		at.viewer = game.Seat(v.held[0])
	case len(v.held) > 1:
		if next := v.nextOnDevice(); next >= 0 && next != v.as {
			at.viewer = next
			if v.match.Rules.Secrets {
				at.viewer, at.curtain = game.Spectator, next
			}
		}
	}
	return at
}

// nextOnDevice is the seat that should have a shared device now, if any.
func (v *visit) nextOnDevice() game.Seat {
	for _, seat := range []game.Seat{v.heldSeat("pass"), v.as} {
		if _, asked := v.match.Play.PromptFor(seat); asked {
			return seat
		}
	}
	for _, seat := range v.match.Play.Waiting() {
		if slices.Contains(v.held, int(seat)) {
			return seat
		}
	}
	return game.Spectator
}

// answer shows the match after a form. A refusal is shown beside the board.
func (v *visit) answer(match *table.Snapshot, err error) error {
	if match == nil {
		return err
	}
	v.match = match
	if err != nil {
		status, reason := explain(v, err)
		t := v.table()
		t.Refusal, t.Typed = reason, v.FormValue("typed")
		return v.show(status, t)
	}
	if wantsFragment(v) {
		return v.site.showMatch(v)
	}
	return v.redirectToMatch()
}

func (v *visit) redirectToMatch() error {
	address := "/m/" + v.match.ID
	if viewer := v.vantage().viewer; len(v.held) > 1 && viewer >= 0 {
		address += "?as=" + strconv.Itoa(int(viewer))
	}
	return seeOther(v, address)
}

// show sends the board alone to htmx, and a whole page to a browser.
func (v *visit) show(status int, t *views.Table) error {
	if t.Status == models.Lobby {
		t.Invitation.Name = v.site.offeredName(v)
	}
	if wantsFragment(v) {
		return render(v, status, views.Board(t))
	}
	t.Newcomer = t.Board.Lesson != nil && v.isNewcomer()
	return render(v, status, views.Match(v.site.visitor(v), t))
}

// sharedBoard is the board with no pick or refusal, rendered once a vantage.
func (v *visit) sharedBoard() ([]byte, error) {
	return table.Memo(v.match, v.vantage(), func() ([]byte, error) {
		metrics.Renders.Inc()
		return aside(func() ([]byte, error) { return html(views.Board(v.table())) })
	})
}

func (v *visit) sendSharedBoard() error {
	board, err := v.sharedBoard()
	if err != nil {
		return err
	}
	return sendHTML(v, http.StatusOK, board)
}
