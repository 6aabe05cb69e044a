package table_test

import (
	"strings"
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/rules/game"
)

func TestARefusalNamesPlayersInEveryLanguage(t *testing.T) {
	s := tabletest.Start(t, services.Settings{})
	id := s.Create(t, "black-bones", seating.Plan{}).ID
	_, outOfTurn := s.Tables.Move(t.Context(), id, table.Player{Seat: 1}, 0, "end")
	_, byTheRules := s.Tables.Change(t.Context(), id, func(d *table.Draft) error {
		return d.RefuseMove(msg.Error("table.log.undo", "Player", game.Seat(0)))
	})
	for want, err := range map[string]error{"it is not your decision: the table is waiting for Ann": outOfTurn, "Ann takes a move back": byTheRules} {
		if err == nil || err.Error() != want {
			t.Fatalf("a program is told %v, not %q", err, want)
		}
		if pseudo := msg.Pseudo.Text(msg.Of(err)); !strings.Contains(pseudo, "Ann") || !strings.ContainsAny(pseudo, "áé") {
			t.Errorf("a page in the pseudo-language says %q", pseudo)
		}
	}
}
