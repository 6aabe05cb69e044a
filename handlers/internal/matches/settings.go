package matches

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
)

func (h *Handlers) showSettings(v *visit.Visit) error { return h.settingsPage(v, nil) }

// settingsPage shows the page, with the cause of a refusal and what its form held.
func (h *Handlers) settingsPage(v *visit.Visit, refused error) error {
	view, settings, status := v.View(), matchview.Settings{Guests: v.Guests()}, http.StatusOK
	for seat := range v.Match.Seats {
		linked := slices.ContainsFunc(settings.Guests, func(guest matchview.Guest) bool { return int(guest.Seat) == seat && guest.Link.URL != "" })
		if !linked && h.Seating.MayReissue(v.Match, v.Rights, seat) {
			settings.Reissuable = append(settings.Reissuable, game.Seat(seat))
		}
	}
	if !view.Seated() && len(settings.Guests) == 0 && (!v.Rights.Host || view.Status != models.Playing) {
		return v.Answer(v.Match, refused)
	}
	if view.Seated() {
		seat := v.Match.Seats[view.Viewer]
		settings.Name = cmp.Or(v.FormValue("name"), view.Names[view.Viewer])
		settings.Orders, settings.Confirmed = strings.Fields(seat.Orders), seat.Confirmed && seat.Bounce == ""
	}
	settings.Address = v.Profile.Address
	if refused != nil {
		status, view.Refusal = web.Explain(v, refused)
		typed := &settings.Address
		for i, guest := range settings.Guests {
			if strconv.Itoa(int(guest.Seat)) == v.FormValue("seat") {
				typed = &settings.Guests[i].Address
			}
		}
		*typed = v.FormValue("address")
	}
	return web.Render(v, status, matchview.SettingsPage(h.Browsers.Visitor(v), view, settings))
}

func (h *Handlers) answerSettings(v *visit.Visit, err error) error {
	if err != nil {
		return h.settingsPage(v, err)
	}
	return v.RedirectToMatch()
}

func (h *Handlers) renameSeat(v *visit.Visit) error {
	seat, err := v.FormSeat()
	if err != nil {
		return v.Answer(v.Match, err)
	}
	if err = h.Limits.Renames.SpendFor(v, v.Profile.ID); err == nil {
		_, err = h.Seating.Rename(v.Ctx(), v.Match.ID, seat, v.FormValue("name"))
	}
	return h.answerSettings(v, err)
}

func (h *Handlers) saveOrders(v *visit.Visit) error {
	var keys []string
	for field, values := range v.Request().PostForm {
		if strings.HasPrefix(field, "order-") && values[0] != "" {
			keys = append(keys, values[0])
		}
	}
	return v.Act(func(player table.Player) (*table.Snapshot, error) {
		return h.Seating.SetOrders(v.Ctx(), v.Match.ID, player.Seat, keys)
	})
}

func (h *Handlers) reissueSeat(v *visit.Visit) error {
	seat, err := web.FormNumber(v, "seat")
	if err == nil {
		_, err = h.Seating.Reissue(v.Ctx(), v.Match.ID, v.Rights, seat)
	}
	if err != nil {
		return h.settingsPage(v, err)
	}
	return toSettings(v, v.Match.ID)
}

func toSettings(c echo.Context, matchID string) error {
	return web.SeeOther(c, paths.Match(matchID).Settings())
}
