package bonetown

import (
	"fmt"
	"strings"

	"quarterdeck/rules/game"
)

// gaits words a walk by its length.
var gaits = [Faces + 1]string{1: "tiptoes", 2: "creeps", 3: "pads", 4: "strides", 5: "hurries", 6: "dashes"}

// say logs the move that Last has just recorded.
func (s *State) say(env *game.Env) {
	deed := s.Last
	switch deed.Verb {
	case Place:
		env.Say("%v puts the %s on %s.", deed.Seat, deed.Item.Title(), whereabouts(deed.PutOn))
	case Roll:
		env.Say("%v rolls a %d%s", deed.Seat, deed.Roll, rollEnding(deed))
	case Forward, Back:
		env.Say("%v %s %s to %s%s", deed.Seat, gaits[deed.Roll], deed.Verb, strings.TrimPrefix(deed.To.Title(), "space "), s.walkEnding(deed))
		if deed.Outcome == Collected && s.Players[deed.Seat].Ready() {
			env.Say("%v has both bones, and needs only the window!", deed.Seat)
		}
	case Shift:
		env.Say("%v whisks the %s away to %s.", deed.Seat, deed.Item.Title(), whereabouts(deed.PutOn))
	case Leave:
		env.Say("%v leaves the %s alone.", deed.Seat, deed.Item.Title())
	}
}

func whereabouts(space Space) string { return space.Title() + ", in the " + space.Room() }

func rollEnding(deed Deed) string {
	switch {
	case deed.Outcome == Stuck:
		return ", and the cemetery gate stays shut."
	case deed.Outcome == Freed && deed.Roll == Faces:
		return " and runs from the cemetery to ENTER!"
	case deed.Outcome == Freed:
		return ", but the cemetery gate creaks open out of mercy: back to ENTER!"
	}
	return "."
}

func (s *State) walkEnding(deed Deed) string {
	switch {
	case deed.Outcome == Buried:
		return ": off to the cemetery!"
	case deed.Outcome == Collected:
		return " and collects the " + deed.Item.Title() + "!"
	case deed.Outcome == Won:
		return " and opens the window!"
	case deed.Item == Window:
		return " and finds the window too soon."
	case deed.Outcome == Found:
		return " and stumbles on " + s.whose(deed.Item) + "."
	case deed.To == Enter:
		return "."
	}
	return ", in the " + deed.To.Room() + "."
}

// whose names a bone with the player who needs it.
func (s *State) whose(bone Item) string {
	if seat, sought := s.Seeker(bone); sought {
		return fmt.Sprintf("the %s that %v needs", bone.Title(), seat)
	}
	return "the " + bone.Title()
}
