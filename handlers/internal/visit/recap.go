package visit

import (
	"slices"

	"quarterdeck/internal/table"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
)

// recap lists the viewer's last move and all since, as far as the snapshot reaches
// back. The lines are taken from the view's log, so that each is worded once.
func recap(match *table.Snapshot, viewer game.Seat, log []matchview.LogLine) (steps []matchview.Step) {
	own := ownVersion(match, viewer)
	for _, entry := range slices.Backward(match.Recent) {
		if entry.Version < own || (entry.Version == own && viewer < 0 && own > 0) {
			break
		}
		step := matchview.Step{Version: entry.Version, Seat: entry.Seat, Own: entry.Version == own, Aside: entry.Aside}
		count := 0
		for count < len(log) && log[count].Version == entry.Version {
			count++
		}
		step.Lines, log = slices.Clone(log[:count]), log[count:]
		slices.Reverse(step.Lines)
		steps = append(steps, step)
	}
	slices.Reverse(steps)
	return steps
}

// ownVersion is that of the viewer's last move, or of the deal. For an onlooker
// it is the one before the latest player's run of moves.
func ownVersion(match *table.Snapshot, viewer game.Seat) int {
	if viewer >= 0 {
		return match.Marks[viewer].Moved
	}
	for _, entry := range slices.Backward(match.Recent) {
		if entry.Seat != match.Recent[len(match.Recent)-1].Seat {
			return entry.Version
		}
	}
	return 0
}
