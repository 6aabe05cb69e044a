package packing_test

import (
	"testing"

	"quarterdeck/internal/packing"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/internal/testing/tabletest"
	"quarterdeck/models"
	"quarterdeck/rules"
)

func finish(t testing.TB, s *tabletest.Server, gameID string) *table.Snapshot {
	t.Helper()
	match := s.Create(t, gameID, seating.Plan{Seats: []seating.SeatPlan{{Bot: "easy"}, {Bot: "easy"}}})
	return s.Await(t, match.ID, func(m *table.Snapshot) bool { return m.Status == models.Over })
}

func TestASweepLeavesNoFinishedMatchUnpacked(t *testing.T) {
	s := tabletest.Start(t, services.Settings{})
	over, inPlay := finish(t, s, "cannon-fodder"), s.Create(t, "cannon-fodder", seating.Plan{})
	tabletest.Must(t, packing.Sweep(t.Context(), s.Store))
	left, err := s.Store.Unpacked(t.Context(), 1)
	tabletest.Must(t, err)
	file, err := s.Tables.Export(t.Context(), over)
	if tabletest.Must(t, err); len(left) > 0 || len(file.Moves) != over.Version {
		t.Errorf("%q are left, and the file has %d of %d moves", left, len(file.Moves), over.Version)
	}
	_, err = s.Tables.Move(t.Context(), inPlay.ID, table.Player{}, 0, inPlay.Play.Moves(0)[0])
	tabletest.Must(t, err)
}

// BenchmarkPacking times the packing of matches between two easy bots, with its commit to disk.
func BenchmarkPacking(b *testing.B) {
	for _, g := range rules.Games {
		b.Run(g.ID, func(b *testing.B) {
			s, packer, moves := tabletest.Start(b, services.Settings{}), &models.Packer{}, 0
			for range b.N {
				b.StopTimer()
				match := finish(b, s, g.ID)
				b.StartTimer()
				tabletest.Must(b, s.Store.PackMatch(b.Context(), match.ID, packer))
				moves += match.Version
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(moves), "ms/move")
		})
	}
}
