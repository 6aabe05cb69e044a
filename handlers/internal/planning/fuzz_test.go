package planning

import (
	"net/url"
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/models"
	"quarterdeck/rules"
)

// FuzzForm checks that a plan fits its game, starts with one of its seats, and seats its creator at most once.
func FuzzForm(f *testing.F) {
	for number := range rules.Games {
		f.Add(uint8(number), "seat-0=me&seat-2=bot-easy&first=2&pace=live&seconds=30&timeout=forfeit&hints=on", true)
		f.Add(uint8(number), "seat-0=local&name-0=Ann&seat-1=mail&address-1=Bob+%3Cbob@example.org%3E&seat-3=friend", false)
	}
	f.Fuzz(func(t *testing.T, number uint8, body string, mailOn bool) {
		form, err := url.ParseQuery(body)
		if err != nil {
			return
		}
		g, me := rules.Games[int(number)%len(rules.Games)], &models.Profile{ID: "me", Name: "Ann"}
		plan, err := FromForm(msg.English, g, form, me, mailOn)
		if err != nil {
			return
		}
		own := 0
		for _, seat := range plan.Seats {
			if seat.ProfileID != "" {
				own++
			}
		}
		if own > 1 || len(plan.Seats) > g.MaxSeats || plan.First < 0 || plan.First >= max(len(plan.Seats), 1) {
			t.Errorf("%s gives %+v", body, plan)
		}
	})
}
