package clocks

import (
	"time"

	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// AwayAfter is how long a lone player may leave a question before they count as away.
// An open page proves nothing, so only moves are counted, which every server and tab sees alike.
const AwayAfter = time.Minute

// BellStops is when the game's own clock stops, or has stopped, to wait for a match's only
// person. It is zero if the clock runs on to the Bell. A game night keeps its own time.
func BellStops(match *table.Snapshot) models.Millis {
	if match.Bell == 0 || match.NightID != "" {
		return 0
	}
	var people []game.Seat
	for seat := range match.SeatCount() {
		if match.Seats[seat].Bot == "" && !match.Play.HasResigned(seat) {
			people = append(people, seat)
		}
	}
	if len(people) != 1 || !match.WaitsForPerson(people[0]) {
		return 0
	}
	if stops := match.Marks[people[0]].Since.Add(AwayAfter); stops < match.Bell {
		return stops
	}
	return 0
}

// runningBell is the Bell, or zero if the clock stops first.
func runningBell(match *table.Snapshot) models.Millis {
	if BellStops(match) != 0 {
		return 0
	}
	return match.Bell
}

// restartBell puts the Bell off by as long as the clock stood still, in the change that ends the wait.
// The end of a pause moves the Bell and the stop together, and so needs nothing.
func restartBell(d *table.Draft) {
	stopped := BellStops(d.From)
	if d.Bell != 0 && d.From.Paused == 0 && d.Passed(stopped) && BellStops(d.Snapshot) != stopped {
		d.Bell += d.Now - stopped
	}
}

// BellLeft is the time left on the game's own clock, and whether that waits for its player.
func (s *Service) BellLeft(match *table.Snapshot) (left time.Duration, waits bool) {
	stops := BellStops(match)
	if stops == 0 || s.Left(match, stops) > 0 {
		return s.Left(match, match.Bell), false
	}
	return time.Duration(match.Bell-stops) * time.Millisecond, true
}
