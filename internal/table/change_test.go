package table_test

import (
	"strings"
	"testing"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
)

func TestAnEditIsStoredAndLeavesTheEarlierSnapshotAlone(t *testing.T) {
	s := tabletest.Start(t, services.Settings{})
	before := s.Create(t, "skyrose", seating.Plan{})
	rounds := before.Options["rounds"]
	s.Change(t, before.ID, func(d *table.Draft) error {
		d.Seats[1].Name, d.Options["rounds"], d.NoChat = "Cy", "40", true
		return nil
	})
	stored, err := s.Store.Match(t.Context(), before.ID)
	tabletest.Must(t, err)
	if stored.Seats[1].Name != "Cy" || stored.Options["rounds"] != "40" || !stored.NoChat {
		t.Errorf("the store has %+v", stored)
	}
	if before.Seats[1].Name != "Bob" || before.Options["rounds"] != rounds || rounds == "40" {
		t.Errorf("the earlier snapshot has %+v", before.Match)
	}
}

func TestSeatsAreTheSameUntilSomeoneComesOrGoes(t *testing.T) {
	s := tabletest.Start(t, services.Settings{})
	tabletest.Must(t, s.Store.CreateProfile(&models.Profile{ID: "ann"}))
	match := s.Create(t, "black-bones", seating.Plan{})
	moved, err := s.Tables.Move(t.Context(), match.ID, table.Player{}, 0, "end")
	tabletest.Must(t, err)
	if !moved.SameSeats(match) {
		t.Error("a plain move changed the seats")
	}
	match = moved
	for name, edit := range map[string]func(*table.Draft){
		"a name":          func(d *table.Draft) { d.Seats[0].Name = "Cy" },
		"a hold":          func(d *table.Draft) { d.Rows.Holds = []models.Hold{{ProfileID: "ann", MatchID: d.ID}} },
		"a vacated seat":  func(d *table.Draft) { d.Rows.Vacated = []int{0} },
		"an unproved one": func(d *table.Draft) { d.Rows.Unproved = []int{0} },
	} {
		earlier := match
		if match = s.Change(t, match.ID, func(d *table.Draft) error { edit(d); return nil }); match.SameSeats(earlier) {
			t.Errorf("%s left the seats the same", name)
		}
	}
}

func TestARefusedOrFaultyEditChangesNothing(t *testing.T) {
	logs := tabletest.Logs(t)
	s := tabletest.Start(t, services.Settings{})
	before := s.Create(t, "black-bones", seating.Plan{})
	for cause, edit := range map[refusal.Cause]func(*table.Draft) error{
		refusal.Forbidden: func(d *table.Draft) error {
			d.Remove()
			return refusal.Errorf(refusal.Forbidden, "no")
		},
		refusal.Faulty: func(d *table.Draft) error {
			d.Seats[0].Name = "Cy"
			panic("a broken edit")
		},
	} {
		if _, err := s.Tables.Change(t.Context(), before.ID, edit); !refusal.Is(err, cause) {
			t.Errorf("the edit gave %v, and not cause %d", err, cause)
		}
	}
	if after, err := s.Tables.Get(t.Context(), before.ID); err != nil || after != before || after.Seats[0].Name != "Ann" {
		t.Errorf("the match is %+v (%v)", after, err)
	}
	if !strings.Contains(logs(), "a broken edit") {
		t.Errorf("the log has %q", logs())
	}
}
