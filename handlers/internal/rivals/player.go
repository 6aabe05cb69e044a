package rivals

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/names"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/rivals"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules"
	rivalsview "quarterdeck/views/rivals"
)

// withRival finds the person in the seat that the address names.
func (h *Handlers) withRival(handler func(*visit.Visit, rivals.Rival) error) echo.HandlerFunc {
	return h.Visits.Handle(func(v *visit.Visit) error {
		seat, err := strconv.Atoi(v.Param("seat"))
		if err != nil {
			return echo.ErrNotFound
		}
		rival, err := h.Rivals.Find(v.Ctx(), v.Match, seat, v.Profile)
		if err != nil {
			return err
		}
		return handler(v, rival)
	})
}

func pageOf(rival rivals.Rival) string {
	return paths.PlayerAt(rival.Match.ID, rival.Seat.Number).Page()
}

func (h *Handlers) showPlayer(v *visit.Visit, rival rivals.Rival) error {
	return h.playerPage(v, rival, nil)
}

func (h *Handlers) playerPage(v *visit.Visit, rival rivals.Rival, refused error) error {
	status, page := http.StatusOK, rivalsview.Player{
		MatchID: v.Match.ID, Seat: rival.Seat.Number, Name: names.In(web.Language(v), rival.Name), Emblem: rival.Seat.Emblem, Block: rival.BlockBy(v.Profile),
		MayChallenge: rival.Reachable() && rival.Met() && len(rival.Blocks) == 0 && h.Browsers.Access.Admits(v.Profile), MayBlock: rival.Reachable() && v.Profile.ID != "",
		Form: url.Values{"game": {v.Match.Game}, "pace": {string(v.Match.Pace)}},
	}
	for number, name := range names.AllIn(web.Language(v), v.Match.Names()) {
		if name != "" && number != page.Seat && v.Match.Seats[number].Bot == "" && !slices.Contains(v.Held, number) {
			page.Others = append(page.Others, rivalsview.OtherPlayer{Seat: number, Name: name})
		}
	}
	if maps.Copy(page.Form, v.Request().PostForm); refused != nil {
		status, page.Refusal = web.Explain(v, refused)
	} else if web.LastOutcome(v) == "reported" {
		page.Done = web.Language(v).T("web.rivals.reported")
	}
	// An onlooker must not learn who a seat is from a record of their own.
	if rival.Reachable() && rival.Opponent() {
		if err := h.addRecord(v, rival, &page); err != nil {
			return err
		}
	}
	return web.Render(v, status, rivalsview.PlayerPage(h.Browsers.Visitor(v), page))
}

func (h *Handlers) addRecord(v *visit.Visit, rival rivals.Rival, page *rivalsview.Player) (err error) {
	if page.Records, err = h.Store.RivalryByGame(v.Ctx(), v.Profile.ID, rival.Seat.ProfileID); err != nil {
		return err
	}
	if page.Past, err = h.history(v, pageOf(rival), v.Profile, models.HistoryFilter{RivalID: rival.Seat.ProfileID}); err != nil {
		return err
	}
	pending, err := h.Rivals.Pending(v.Ctx(), v.Profile, rival)
	if pending != nil && pending.ID != v.Match.ID {
		page.Pending = pending.ID
	}
	return err
}

// challenge leads to the challenge between the two that is still open, if there is one.
func (h *Handlers) challenge(v *visit.Visit, rival rivals.Rival) error {
	pending, err := h.Rivals.Pending(v.Ctx(), v.Profile, rival)
	if pending != nil {
		return web.ToMatch(v, pending.ID)
	}
	var match *table.Snapshot
	if err == nil {
		match, err = h.createChallenge(v, rival)
	}
	if err != nil {
		return h.playerPage(v, rival, err)
	}
	return web.ToMatch(v, match.ID)
}

func (h *Handlers) createChallenge(v *visit.Visit, rival rivals.Rival) (*table.Snapshot, error) {
	g, err := rules.Find(cmp.Or(v.FormValue("game"), v.Match.Game))
	if err != nil {
		return nil, refusal.From(refusal.Invalid, err)
	}
	timing := v.Match.Timing
	if pace := v.FormValue("pace"); pace != "" && pace != string(timing.Pace) {
		if timing, err = planning.Timing(pace, nil, "", false); err != nil {
			return nil, err
		}
	}
	timing.Timed = true
	plan, err := h.Rivals.Challenge(v.Ctx(), v.Profile, rival, g, timing)
	if err != nil {
		return nil, err
	}
	if err := h.Browsers.Limits.Challenges.SpendFor(v, v.Profile.ID+rival.Seat.ProfileID); err != nil {
		return nil, err
	}
	return h.Creator.Create(v, plan)
}

func (h *Handlers) block(v *visit.Visit, rival rivals.Rival) error {
	me, err := h.Browsers.Somebody(v)
	if err == nil {
		err = h.Rivals.Block(v.Ctx(), me, rival)
	}
	if err != nil {
		return h.playerPage(v, rival, err)
	}
	// Their seat may be gone with the block.
	return web.SeeOther(v, paths.Blocked)
}

func (h *Handlers) report(v *visit.Visit, rival rivals.Rival) error {
	me, err := h.Browsers.EnsureProfile(v)
	if err == nil {
		err = h.Browsers.Limits.Reports.Spend(v)
	}
	if err == nil {
		err = h.Keeper.Report(v.Ctx(), me, rival.Seat, models.ReportReason(v.FormValue("reason")), v.FormValue("text"))
	}
	if err != nil {
		return h.playerPage(v, rival, err)
	}
	return h.reported(v, v.Match.ID)
}

func (h *Handlers) reported(c echo.Context, matchID string) error {
	seat, _ := strconv.Atoi(c.Param("seat")) // The report was stored, so this is a number.
	return h.Browsers.Cookies.Done(paths.PlayerAt(matchID, seat).Page(), "reported")(c, "")
}
