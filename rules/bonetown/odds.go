package bonetown

import (
	"sync"

	"quarterdeck/rules/game"
)

// Expected times are whole numbers, in thousandths of a turn.
const (
	oneTurn = 1000
	// unknownLeg stands for the way to an item that is not in the house.
	unknownLeg = 10 * oneTurn
)

// timetable holds the expected time to land on one space from another, when
// every way is chosen well and nothing is shifted.
type timetable struct {
	edition *Edition
	mercy   bool
	legs    [LastSpace + 1][LastSpace + 1]int
}

// timetables has one for each edition, without mercy and with it.
var timetables = sync.OnceValue(func() []map[bool]*timetable {
	tables := make([]map[bool]*timetable, len(editions))
	for i := range editions {
		tables[i] = map[bool]*timetable{false: newTimetable(&editions[i], false), true: newTimetable(&editions[i], true)}
	}
	return tables
})

// newTimetable raises each estimate from zero until none changes.
func newTimetable(edition *Edition, mercy bool) *timetable {
	t := &timetable{edition: edition, mercy: mercy}
	for goal := Enter + 1; goal <= LastSpace; goal++ {
		for changed := !edition.IsCemetery(goal); changed; {
			changed = false
			for from := Enter; from <= LastSpace; from++ {
				total := 0
				for roll := Space(1); roll <= Faces; roll++ {
					total += min(t.afterLanding(from+roll, goal), t.afterLanding(from-roll, goal))
				}
				if time := oneTurn + total/Faces; time != t.legs[from][goal] {
					t.legs[from][goal], changed = time, true
				}
			}
		}
	}
	return t
}

func (t *timetable) afterLanding(space, goal Space) int {
	switch {
	case !space.onPath():
		return LastRound * oneTurn
	case space == goal:
		return 0
	case t.edition.IsCemetery(space):
		return t.escape(0) + t.legs[Enter][goal]
	}
	return t.legs[space][goal]
}

// escape is the expected time left in the cemetery after so many failed rolls.
func (t *timetable) escape(misses int) int {
	switch {
	case !t.mercy:
		return Faces * oneTurn
	case misses+1 >= MercyRolls:
		return oneTurn
	}
	return oneTurn + t.escape(misses+1)*(Faces-1)/Faces
}

// timeLeft is how long the seat can expect to need for its bones and the window.
func (s *State) timeLeft(seat game.Seat) int {
	if s.Phase != Walking || seat != s.Turn {
		return s.timeFromRest(seat)
	}
	best := LastRound * oneTurn
	for _, way := range s.Legal(seat, make([]Move, 0, 2)) {
		after := s.Clone()
		after.walk(s.Landing(way.Verb))
		if after.Last.Outcome == Won {
			return 0
		}
		best = min(best, after.timeFromRest(seat))
	}
	return best
}

func (s *State) timeFromRest(seat game.Seat) int {
	t, player := timetables()[s.Revision-1][s.Mercy], &s.Players[seat]
	route := func(items ...Item) (time int) {
		at := player.At
		for _, item := range items {
			if space, there := s.Where(item); there {
				time, at = time+t.legs[at][space], space
			} else if !player.Has(item) {
				time += unknownLeg
			}
		}
		return time
	}
	bones := player.Character.Bones()
	time := min(route(bones[0], bones[1], Window), route(bones[1], bones[0], Window))
	if player.Cemetery {
		time += t.escape(s.Misses[seat])
	}
	return time
}
