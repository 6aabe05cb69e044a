package bonetown

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// gaits holds the last word of a walk's key, by its length.
var gaits = [Faces + 1]string{1: "tiptoes", 2: "creeps", 3: "pads", 4: "strides", 5: "hurries", 6: "dashes"}

// tellMove logs the move that Last has just recorded.
func (s *State) tellMove(env *game.Env) {
	deed := s.Last
	switch deed.Verb {
	case Place:
		env.Tell("bone-town.log.places", "Player", deed.Seat, "Item", deed.Item, "Space", deed.PutOn, "Room", deed.PutOn.RoomMessage())
	case Roll:
		env.Tell(rollKey(deed), "Player", deed.Seat, "Roll", deed.Roll)
	case Forward, Back:
		s.tellWalk(deed, env)
		if deed.Outcome == Collected && s.Players[deed.Seat].Ready() {
			env.Tell("bone-town.log.has-both-bones", "Player", deed.Seat)
		}
	case Shift:
		env.Tell("bone-town.log.shifts", "Player", deed.Seat, "Item", deed.Item, "Space", deed.PutOn, "Room", deed.PutOn.RoomMessage())
	case Leave:
		env.Tell("bone-town.log.leaves", "Player", deed.Seat, "Item", deed.Item)
	}
}

func rollKey(deed Deed) string {
	switch {
	case deed.Outcome == Stuck:
		return "bone-town.log.rolls-and-stays"
	case deed.Outcome == Freed && deed.Roll == Faces:
		return "bone-town.log.rolls-and-escapes"
	case deed.Outcome == Freed:
		return "bone-town.log.rolls-and-is-spared"
	}
	return "bone-town.log.rolls"
}

func (s *State) tellWalk(deed Deed, env *game.Env) {
	landing, details := s.landing(deed)
	walk := []any{"Player", deed.Seat, "Walks", msg.New("bone-town.log.gait." + gaits[deed.Roll]), "To", deed.To}
	env.Tell("bone-town.log.walks."+string(deed.Verb)+"."+landing, append(walk, details...)...)
}

// landing gives the end of a walk's key, and the arguments that only that sentence has.
func (s *State) landing(deed Deed) (key string, args []any) {
	switch seeker, sought := s.Seeker(deed.Item); {
	case deed.Outcome == Buried:
		return "buried", nil
	case deed.Outcome == Collected:
		return "collects", []any{"Item", deed.Item}
	case deed.Outcome == Won:
		return "wins", nil
	case deed.Item == Window:
		return "window-too-soon", nil
	case deed.Outcome == Found && sought:
		return "rivals-bone", []any{"Item", deed.Item, "Seeker", seeker}
	case deed.Outcome == Found:
		return "spare-bone", []any{"Item", deed.Item}
	case deed.To == Enter:
		return "enter", nil
	}
	return "room", []any{"Room", deed.To.RoomMessage()}
}
