package handlers

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	accountview "quarterdeck/views/account"
	matchview "quarterdeck/views/match"
)

// withSeatLink finds the match of a link, and the hold that it would give. A dead link offers a new one.
func (s *site) withSeatLink(handler func(*visit, models.Hold) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		keepAddressPrivate(c)
		match, player, err := s.Tables.Redeem(c.Request().Context(), c.Param("token"))
		if err != nil && match != nil {
			status, reason := explain(c, err)
			return render(c, status, accountview.DeadSeatLink(s.visitor(c), match.ID, "", reason, !s.Tables.SendsMail()))
		}
		if err != nil {
			return err
		}
		v, err := s.visit(c, match)
		if err != nil {
			return err
		}
		return handler(v, models.Hold{ProfileID: v.profile.ID, MatchID: match.ID, Seat: int(player.Seat), ByLink: true, ByMail: player.ByMail})
	}
}

// followSeatLink redirects at once, so that the token is never a page's address. It
// asks first only if this browser has a seat of its own at the table.
func (s *site) followSeatLink(v *visit, hold models.Hold) error {
	_, held := v.rights.Hold(hold.Seat)
	isOwn := func(other models.Hold) bool {
		return other.Own || !other.ByLink || (other.ByMail && v.match.Seats[other.Seat].Confirmed)
	}
	if own := slices.IndexFunc(v.rights.Holds, isOwn); own >= 0 && !held {
		return render(v, http.StatusOK, matchview.AnotherSeat(s.visitor(v), v.table(), v.rights.Holds[own].Seat, hold.Seat))
	}
	v.Response().Header().Set("Referrer-Policy", "no-referrer")
	// A seat invited at a profile's address is held already, and a shared device keeps its others.
	if v.Request().Method == http.MethodGet && (!held || (hold.ByMail && v.mailed&(1<<hold.Seat) == 0)) {
		profile, err := s.ensureProfile(v)
		if err != nil {
			return err
		}
		hold.ProfileID = profile.ID
		if err := s.Tables.GrantSeat(v.ctx(), hold); err != nil {
			return err
		}
	}
	return toMatch(v, v.match.ID)
}

func (s *site) takeBothSeats(v *visit, hold models.Hold) error {
	if len(v.held) == 0 {
		return refusal.Errorf(refusal.Stale, "this browser no longer plays in that match; open the link again")
	}
	if _, err := s.Tables.ShareDevice(v.ctx(), v.profile, hold); err != nil {
		return err
	}
	return toMatch(v, v.match.ID)
}

// mailNewLink answers the same whether or not the address plays here.
func (s *site) mailNewLink(v *visit) error {
	mailbox, err := s.linkAddress(v)
	if err == nil {
		err = s.Tables.MailNewLink(v.ctx(), v.match.ID, mailbox)
	}
	if err != nil {
		status, reason := explain(v, err)
		return render(v, status, accountview.DeadSeatLink(s.visitor(v), v.match.ID, v.FormValue("address"), reason, !s.Tables.SendsMail()))
	}
	return s.newLinkAsked(v, "")
}

func (s *site) newLinkAsked(c echo.Context, _ string) error {
	mailbox, err := formAddress(c)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, accountview.NewLinkAsked(s.visitor(c), mailbox, s.Tables.MailPaused()))
}

func (s *site) reissueSeat(v *visit) error {
	seat, err := formNumber(v, "seat")
	if err == nil {
		_, err = s.Tables.Reissue(v.ctx(), v.match.ID, v.rights, seat)
	}
	if err != nil {
		return v.settingsPage(err)
	}
	return toSettings(v, v.match.ID)
}

func toSettings(c echo.Context, matchID string) error { return seeOther(c, "/m/"+matchID+"/settings") }
