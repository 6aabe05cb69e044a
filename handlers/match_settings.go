package handlers

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
)

// guests lists the seats that this browser invited and whose people have yet to come.
func (v *visit) guests() []matchview.Guest {
	match := v.match
	if !v.isHost() || match.Status == models.Over {
		return nil
	}
	var guests []matchview.Guest
	for _, seat := range match.Seats {
		number := game.Seat(seat.Number)
		switch {
		case seat.Bot != "" || seat.Open || seat.ProfileID != "" || slices.Contains(v.held, seat.Number):
		case seat.Reissued && seat.Address == "":
			guests = append(guests, matchview.Guest{Seat: number, Link: v.site.link("/s/" + match.Token(number))})
		case v.site.Tables.SendsMail():
			if seat.Invited() && match.CreatorID != "" {
				guests = append(guests, matchview.Guest{Seat: number, Address: seat.Address})
			}
		// A rated match was promised that its creator sees no link. A program was given its own.
		case !match.Rated && match.Marks[number].Moved == 0 && seat.Secret != "" && (match.CreatorID != "" || seat.Address != ""):
			guests = append(guests, matchview.Guest{Seat: number, Link: v.site.link("/s/" + match.Token(number))})
		}
	}
	return guests
}

func (s *site) showSettings(v *visit) error { return v.settingsPage(nil) }

// settingsPage shows the page, with the cause of a refusal and what its form held.
func (v *visit) settingsPage(refusal error) error {
	t, settings, status := v.table(), matchview.Settings{Guests: v.guests()}, http.StatusOK
	for seat := range v.match.Seats {
		linked := slices.ContainsFunc(settings.Guests, func(guest matchview.Guest) bool { return int(guest.Seat) == seat && guest.Link.URL != "" })
		if !linked && v.site.Tables.MayReissue(v.match, v.rights, seat) {
			settings.Reissuable = append(settings.Reissuable, game.Seat(seat))
		}
	}
	if !t.Seated() && len(settings.Guests) == 0 && (!v.rights.Host || t.Status != models.Playing) {
		return v.answer(v.match, refusal)
	}
	if t.Seated() {
		seat := v.match.Seats[t.Viewer]
		settings.Name = cmp.Or(v.FormValue("name"), t.Names[t.Viewer])
		settings.Orders, settings.Confirmed = strings.Fields(seat.Orders), seat.Confirmed && seat.Bounce == ""
	}
	settings.Address = v.profile.Address
	if refusal != nil {
		status, t.Refusal = explain(v, refusal)
		typed := &settings.Address
		for i, guest := range settings.Guests {
			if strconv.Itoa(int(guest.Seat)) == v.FormValue("seat") {
				typed = &settings.Guests[i].Address
			}
		}
		*typed = v.FormValue("address")
	}
	return render(v, status, matchview.SettingsPage(v.site.visitor(v), t, settings))
}

func (v *visit) answerSettings(err error) error {
	if err != nil {
		return v.settingsPage(err)
	}
	return v.redirectToMatch()
}

func (s *site) renameSeat(v *visit) error {
	seat, err := v.formSeat()
	if err != nil {
		return v.answer(v.match, err)
	}
	if err = s.limits.renames.spendFor(v, v.profile.ID); err == nil {
		_, err = s.Tables.Rename(v.ctx(), v.match.ID, seat, v.FormValue("name"))
	}
	return v.answerSettings(err)
}

func (s *site) saveOrders(v *visit) error {
	var keys []string
	for field, values := range v.Request().PostForm {
		if strings.HasPrefix(field, "order-") && values[0] != "" {
			keys = append(keys, values[0])
		}
	}
	return v.act(func(player table.Player) (*table.Snapshot, error) {
		return s.Tables.SetOrders(v.ctx(), v.match.ID, player.Seat, keys)
	})
}
