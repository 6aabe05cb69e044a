package handlers

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/metrics"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
)

// visit is a browser's request to one match.
type visit struct {
	echo.Context
	site    *site
	match   *table.Snapshot
	profile *models.Profile
	rights  models.Rights
	held    []int
	// mailed has a bit for each held seat that came by a mailed link.
	mailed int
	// as is the held seat that the address names, or game.Spectator. It uncovers no hand.
	as game.Seat
}

func (s *site) atTable(handler func(*visit) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		match, err := s.Tables.Get(c.Request().Context(), c.Param("id"))
		if err != nil {
			return err
		}
		v, err := s.visit(c, match)
		if err != nil {
			return err
		}
		return handler(v)
	}
}

func (s *site) visit(c echo.Context, match *table.Snapshot) (*visit, error) {
	profile, err := s.profile(c)
	if err != nil {
		return nil, err
	}
	if match.NightID != "" {
		s.Nights.See(profile.ID)
	}
	v := &visit{Context: c, site: s, match: match, profile: profile}
	return v, v.findSeats()
}

// showTableAgain answers the repeat of a form at a table.
func (s *site) showTableAgain(c echo.Context, _ string) error {
	return s.atTable(func(v *visit) error { return v.answer(v.match, nil) })(c)
}

func (v *visit) ctx() context.Context { return v.Request().Context() }

func (v *visit) findSeats() (err error) {
	v.rights, err = v.site.Store.Rights(v.ctx(), v.profile, &v.match.Match)
	v.held, v.mailed = nil, 0
	for _, hold := range v.rights.Holds {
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
	player, err := v.formPlayer()
	if err != nil {
		return v.answer(v.match, err)
	}
	if player.ByMail {
		v.site.noteZone(v, v.match.Seats[player.Seat].Address)
	}
	return v.answer(deed(player))
}

func (v *visit) formPlayer() (table.Player, error) {
	seat, err := v.formSeat()
	hold, _ := v.rights.Hold(int(seat))
	return table.PlayerWith(v.profile, hold), err
}

// isHost reports whether this browser set the table. For a match from the API,
// the first person's seat does.
func (v *visit) isHost() bool {
	if v.match.CreatorID == "" {
		return v.match.NightID == "" && slices.Contains(v.held, slices.IndexFunc(v.match.Seats, func(seat models.Seat) bool { return seat.Bot == "" }))
	}
	return v.rights.Host
}

func (v *visit) formSeat() (game.Seat, error) {
	switch {
	case len(v.held) == 1:
		return game.Seat(v.held[0]), nil
	case v.as >= 0:
		return v.as, nil
	case len(v.held) == 0:
		return 0, refusal.Errorf(refusal.Forbidden, "you are only watching this match; to play, open your seat link")
	case v.hidesHands() && v.vantage().viewer >= 0:
		return v.vantage().viewer, nil
	}
	return 0, refusal.Errorf(refusal.Invalid, "this device plays several seats, and the form did not say which one moves")
}

// vantage is all that decides what a browser is shown of a snapshot. Browsers
// with the same vantage share one rendering.
type vantage struct {
	viewer, curtain game.Seat
	held, mailed    int
	isHost          bool
}

func (v *visit) vantage() vantage {
	at := vantage{viewer: game.Spectator, curtain: game.Spectator, mailed: v.mailed, isHost: v.isHost()}
	for _, seat := range v.held {
		at.held |= 1 << seat
	}
	switch {
	case v.match.Status == models.Lobby:
	case len(v.held) == 1:
		at.viewer = game.Seat(v.held[0])
	case v.hidesHands():
		at.viewer, at.curtain = v.match.Showing(v.device())
	case len(v.held) > 1:
		at.viewer = v.nextOnDevice()
	}
	return at
}

// answer shows the match after a form. A refusal is shown beside the board.
func (v *visit) answer(match *table.Snapshot, err error) error {
	if match == nil {
		return err
	}
	v.match = match
	if v.hidesHands() {
		err = errors.Join(err, v.dropCachedPages())
	}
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
	if query := v.seatQuery(v.vantage().viewer); query != "" {
		address += "?" + strings.TrimSuffix(query, "&")
	}
	return seeOther(v, address)
}

// show sends the board alone to htmx, and a whole page to a browser.
func (v *visit) show(status int, t *matchview.View) error {
	if t.Status == models.Lobby {
		t.Invitation.Name = v.site.offeredName(v)
	}
	if wantsFragment(v) {
		return render(v, status, matchview.Board(t))
	}
	t.Newcomer = t.Board.Lesson != nil && v.isNewcomer()
	return render(v, status, matchview.Page(v.site.visitor(v), t))
}

// sharedBoard is the board with no pick or refusal, rendered once a vantage.
func (v *visit) sharedBoard() ([]byte, error) {
	return table.Memo(v.match, v.vantage(), func() ([]byte, error) {
		metrics.Renders.Inc()
		board, err := aside(func() ([]byte, error) { return html(matchview.Board(v.table())) })
		return bytes.Clone(board), err // It is kept, and its buffer may be twice its size.
	})
}

func (v *visit) sendSharedBoard() error {
	board, err := v.sharedBoard()
	if err != nil {
		return err
	}
	return sendHTML(v, http.StatusOK, board)
}
