// Package planning turns forms and the API's requests into plans for matches, and
// creates them within the limits.
package planning

import (
	"cmp"
	"net/url"
	"strings"

	"quarterdeck/internal/address"
	"quarterdeck/internal/bots"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/views/forms"
)

// Seat plans the seat of one row of a form.
func Seat(language *msg.Language, sitter string, row int, form url.Values, me *models.Profile, mailOn bool) (seating.SeatPlan, error) {
	if level, isBot := strings.CutPrefix(sitter, forms.SitterBot); isBot {
		_, err := bots.Find(level)
		return seating.SeatPlan{Bot: level}, err
	}
	name := form.Get(forms.SeatField("name", row))
	switch sitter {
	case forms.SitterMe:
		seat := seating.SeatFor(me)
		var err error
		if typed := strings.TrimSpace(form.Get("address")); typed != "" && mailOn && me.Address == "" {
			seat.Address, _, err = address.Parse(typed)
		}
		return seat, err
	case forms.SitterLocal:
		return seating.SeatPlan{Name: nameOrNumber(language, name, row), Holders: []models.Hold{{ProfileID: me.ID}}}, nil
	case forms.SitterMail:
		if !mailOn {
			// The lobby keeps the seat and shows its link, so no clock runs before the friend has that.
			return seating.SeatPlan{Name: nameOrNumber(language, name, row), Open: true}, nil
		}
		return InvitedSeat(language, form.Get(forms.SeatField("address", row)), name, row)
	case forms.SitterFriend, forms.SitterAnyone:
		return seating.SeatPlan{Open: true}, nil
	}
	return seating.SeatPlan{}, msg.Error("web.plan.bad-sitter", "Typed", msg.Quote(sitter, 40))
}

// CheckTypedName checks a name that came with the request, and not from a profile.
func CheckTypedName(seat seating.SeatPlan) error {
	if seat.Name == "" || seat.ProfileID != "" {
		return nil
	}
	_, err := names.Clean(seat.Name)
	return err
}

// InvitedSeat plans a seat for a typed address. Its name never comes from the
// address itself, which the other players must not learn.
func InvitedSeat(language *msg.Language, typed, name string, row int) (seating.SeatPlan, error) {
	mailbox, pastedName, err := address.Parse(typed)
	return seating.SeatPlan{Name: nameOrNumber(language, cmp.Or(strings.TrimSpace(name), pastedName), row), Address: mailbox}, err
}

func nameOrNumber(language *msg.Language, name string, row int) string {
	return cmp.Or(strings.TrimSpace(name), names.Placeholder(language, row))
}
