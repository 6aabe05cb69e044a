package mailing_test

import (
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
	"quarterdeck/rules/blackbones"
)

func TestAnAddressTakesThePlansLanguageOrElseTheRequests(t *testing.T) {
	s := tabletest.Start(t, services.Settings{})
	english, pseudo := t.Context(), msg.With(t.Context(), msg.Pseudo)
	expect := func(want ...string) func(*table.Snapshot, error) *table.Snapshot {
		return func(match *table.Snapshot, err error) *table.Snapshot {
			t.Helper()
			tabletest.Must(t, err)
			stored, err := s.Store.Match(t.Context(), match.ID)
			tabletest.Must(t, err)
			for seat, lang := range want {
				if got := stored.Seats[seat].Lang; got != lang {
					t.Errorf("seat %d has %q, not %q", seat, got, lang)
				}
			}
			return match
		}
	}
	id := expect("de", "en-XA", "")(s.Seating.Create(pseudo, seating.Plan{Game: blackbones.Game, Seats: []seating.SeatPlan{
		{Name: "Ann", Address: "ann@example.org", Lang: "de"}, {Name: "Bob", Address: "bob@example.org"}, {Name: "Cy"},
	}})).ID
	expect("de", "en-XA", "en-XA")(s.Mail.MailMe(pseudo, id, models.Hold{Seat: 2}, "cy@example.org", false))
	expect("de", "", "en-XA")(s.Mail.Reinvite(english, id, 1, "rob@example.org"))
}
