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
	walk := msg.New("bone-town.log.walk."+string(deed.Verb)+"."+gaits[deed.Roll], "Player", deed.Seat, "To", deed.To)
	switch seeker, sought := s.Seeker(deed.Item); {
	case deed.Outcome == Buried:
		env.Tell("bone-town.log.lands.buried", "Walk", walk)
	case deed.Outcome == Collected:
		env.Tell("bone-town.log.lands.collects", "Walk", walk, "Item", deed.Item)
	case deed.Outcome == Won:
		env.Tell("bone-town.log.lands.wins", "Walk", walk)
	case deed.Item == Window:
		env.Tell("bone-town.log.lands.window-too-soon", "Walk", walk)
	case deed.Outcome == Found && sought:
		env.Tell("bone-town.log.lands.rivals-bone", "Walk", walk, "Item", deed.Item, "Seeker", seeker)
	case deed.Outcome == Found:
		env.Tell("bone-town.log.lands.spare-bone", "Walk", walk, "Item", deed.Item)
	case deed.To == Enter:
		env.Tell("bone-town.log.lands.enter", "Walk", walk)
	default:
		env.Tell("bone-town.log.lands.room", "Walk", walk, "Room", deed.To.RoomMessage())
	}
}
