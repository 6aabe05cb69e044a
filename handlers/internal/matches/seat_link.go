package matches

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	accountview "quarterdeck/views/account"
	matchview "quarterdeck/views/match"
)

// withSeatLink finds the match of a link, and the hold that it would give. A dead link offers a new one.
func (h *Handlers) withSeatLink(handler func(*visit.Visit, models.Hold) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		web.KeepAddressPrivate(c)
		match, player, err := h.Tables.Redeem(c.Request().Context(), c.Param("token"))
		if err != nil && match != nil {
			status, reason := web.Explain(c, err)
			return web.Render(c, status, accountview.DeadSeatLink(h.Browsers.Visitor(c), match.ID, "", reason, !h.Mail.Enabled()))
		}
		if err != nil {
			return err
		}
		v, err := h.Visits.Visit(c, match)
		if err != nil {
			return err
		}
		return handler(v, models.Hold{ProfileID: v.Profile.ID, MatchID: match.ID, Seat: int(player.Seat), ByLink: true, ByMail: player.ByMail})
	}
}

// followSeatLink redirects at once, so that the token is never a page's address. It
// asks first only if this browser has a seat of its own in the match.
func (h *Handlers) followSeatLink(v *visit.Visit, hold models.Hold) error {
	_, held := v.Rights.Hold(hold.Seat)
	isOwn := func(other models.Hold) bool {
		return other.Own || !other.ByLink || (other.ByMail && v.Match.Seats[other.Seat].Confirmed)
	}
	if own := slices.IndexFunc(v.Rights.Holds, isOwn); own >= 0 && !held {
		return web.Render(v, http.StatusOK, matchview.AnotherSeat(h.Browsers.Visitor(v), v.View(), v.Rights.Holds[own].Seat, hold.Seat))
	}
	v.Response().Header().Set("Referrer-Policy", "no-referrer")
	// A seat invited at a profile's address is held already, and a shared device keeps its others.
	if v.Request().Method == http.MethodGet && (!held || (hold.ByMail && v.Mailed&(1<<hold.Seat) == 0)) {
		profile, err := h.Browsers.EnsureProfile(v)
		if err != nil {
			return err
		}
		hold.ProfileID = profile.ID
		if err := h.Seating.GrantSeat(v.Ctx(), hold); err != nil {
			return err
		}
	}
	return web.ToMatch(v, v.Match.ID)
}

func (h *Handlers) takeBothSeats(v *visit.Visit, hold models.Hold) error {
	if len(v.Held) == 0 {
		return refusal.New(refusal.Stale, "web.match.seat-lost")
	}
	if _, err := h.Seating.ShareDevice(v.Ctx(), v.Profile, hold); err != nil {
		return err
	}
	return web.ToMatch(v, v.Match.ID)
}

// mailNewLink answers the same whether or not the address plays here.
func (h *Handlers) mailNewLink(v *visit.Visit) error {
	mailbox, err := h.Addresses.LinkAddress(v)
	if err == nil {
		err = h.Mail.SendNewLink(v.Ctx(), v.Match.ID, mailbox)
	}
	if err != nil {
		status, reason := web.Explain(v, err)
		return web.Render(v, status, accountview.DeadSeatLink(h.Browsers.Visitor(v), v.Match.ID, v.FormValue("address"), reason, !h.Mail.Enabled()))
	}
	return h.newLinkAsked(v, "")
}

func (h *Handlers) newLinkAsked(c echo.Context, _ string) error {
	mailbox, err := web.FormAddress(c)
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, accountview.NewLinkAsked(h.Browsers.Visitor(c), mailbox, h.Mail.Paused()))
}
