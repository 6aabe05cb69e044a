package bonetown

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Legal lists every move of the player on turn.
func (s *State) Legal(_ game.Seat, into []Move) []Move {
	switch s.Phase {
	case Rolling:
		into = append(into, Move{Verb: Roll})
	case Walking:
		forward := s.Landing(Forward).onPath()
		if forward {
			into = append(into, Move{Verb: Forward})
		}
		if s.Landing(Back).onPath() && (s.Round > 1 || !forward) {
			into = append(into, Move{Verb: Back})
		}
	case Shifting:
		into = append(into, Move{Verb: Leave})
		for space := range s.emptySpaces {
			into = append(into, Move{Verb: Shift, To: space})
		}
	case Placing:
		for _, item := range s.Unplaced() {
			for space := range s.emptySpaces {
				into = append(into, Move{Verb: Place, Item: item, To: space})
			}
		}
	}
	return into
}

// Landing is where the roll takes the player on turn, Forward or Back. It may
// lie beyond the path.
func (s *State) Landing(way Verb) Space {
	if way == Back {
		return s.Players[s.Turn].At - Space(s.Roll)
	}
	return s.Players[s.Turn].At + Space(s.Roll)
}

// Underfoot is the item on which the player on turn stands.
func (s *State) Underfoot() Item { return s.Items[s.Players[s.Turn].At] }

// Unplaced lists the items that are not in the house, for the players to place.
func (s *State) Unplaced() []Item {
	var items []Item
	for item := Rib; item <= Window; item++ {
		if _, placed := s.Where(item); !placed {
			items = append(items, item)
		}
	}
	return items
}

// Check says why the player on turn may not make a move.
func (s *State) Check(_ game.Seat, move Move) error {
	switch {
	case s.Phase == Rolling && move.Verb == Roll, s.Phase == Shifting && move.Verb == Leave:
		return nil
	case s.Phase == Walking && (move.Verb == Forward || move.Verb == Back):
		return s.checkWay(move.Verb)
	case s.Phase == Shifting && move.Verb == Shift:
		return s.checkEmpty(move.To)
	case s.Phase == Placing && move.Verb == Place:
		if space, placed := s.Where(move.Item); placed {
			return msg.Error("bone-town.refusal.already-holds", "Space", space, "Item", move.Item)
		}
		return s.checkEmpty(move.To)
	}
	return s.outOfOrder()
}

func (s *State) outOfOrder() error {
	switch {
	case s.Phase == Placing:
		return msg.Error("bone-town.refusal.place-first")
	case s.Phase == Walking:
		return msg.Error("bone-town.refusal.walk-first", "Roll", s.Roll)
	case s.Phase == Shifting:
		return msg.Error("bone-town.refusal.shift-first", "Item", s.Underfoot())
	case s.Players[s.Turn].Cemetery:
		return msg.Error("bone-town.refusal.in-cemetery", "Roll", Faces)
	}
	return msg.Error("bone-town.refusal.roll-first")
}

func (s *State) checkWay(way Verb) error {
	switch to := s.Landing(way); {
	case way == Back && s.Round == 1 && s.Landing(Forward).onPath():
		return msg.Error("bone-town.refusal.first-round")
	case to < Enter:
		return msg.Error("bone-town.refusal.past-enter", "Count", s.Roll)
	case to > LastSpace:
		return msg.Error("bone-town.refusal.past-end", "Count", s.Roll, "Last", int(LastSpace))
	}
	return nil
}

// checkEmpty says why an item may not lie on a space of the path.
func (s *State) checkEmpty(space Space) error {
	switch {
	case space == Enter:
		return msg.Error("bone-town.refusal.put-on-enter")
	case s.edition().IsCemetery(space):
		return msg.Error("bone-town.refusal.put-on-cemetery", "Space", space)
	case s.Items[space] != NoItem:
		return msg.Error("bone-town.refusal.already-holds", "Space", space, "Item", s.Items[space])
	}
	return nil
}
