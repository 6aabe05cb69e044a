package rematch_test

import (
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

func TestARematchKeepsEachSeatsLanguageWhoeverAsks(t *testing.T) {
	s := tabletest.Start(t, services.Settings{})
	ann := &models.Profile{ID: "ann", Name: "Ann", Address: "ann@example.org", Lang: "de"}
	tabletest.Must(t, s.Store.CreateProfile(ann))
	old := s.Create(t, "black-bones", seating.Plan{Seats: []seating.SeatPlan{seating.SeatFor(ann), {Name: "Bob", Address: "bob@example.org"}}})
	_, err := s.Tables.Move(t.Context(), old.ID, table.Player{}, 0, game.Resign)
	tabletest.Must(t, err)
	next, err := s.Rematches.Accept(msg.With(t.Context(), msg.Pseudo), old.ID, ann)
	tabletest.Must(t, err)
	if bob, ann := next.Seats[0], next.Seats[1]; bob.Address == "" || bob.Lang != "" || ann.Lang != "de" {
		t.Errorf("Bob has %+v, and Ann %+v", bob.Mailing, ann.Mailing)
	}
	if next.Seed == old.Seed || next.Seed == "" {
		t.Errorf("the rematch is dealt from %q, after %q", next.Seed, old.Seed)
	}
}
