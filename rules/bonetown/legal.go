package bonetown

import (
	"errors"
	"fmt"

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
			return fmt.Errorf("%s already holds the %s", space.Title(), move.Item.Title())
		}
		return s.checkEmpty(move.To)
	}
	return s.outOfOrder()
}

func (s *State) outOfOrder() error {
	switch {
	case s.Phase == Placing:
		return errors.New("place a bone or the window first")
	case s.Phase == Walking:
		return fmt.Errorf("you have rolled a %d: now go forward or back", s.Roll)
	case s.Phase == Shifting:
		return fmt.Errorf("shift the %s to an empty space, or leave it", s.Underfoot().Title())
	case s.Players[s.Turn].Cemetery:
		return fmt.Errorf("you are in the cemetery: roll a %d to get out", Faces)
	}
	return errors.New("roll the die first")
}

func (s *State) checkWay(way Verb) error {
	switch to := s.Landing(way); {
	case way == Back && s.Round == 1 && s.Landing(Forward).onPath():
		return errors.New("everyone goes forward in the first round")
	case to < Enter:
		return fmt.Errorf("going back %d would take you past ENTER", s.Roll)
	case to > LastSpace:
		return fmt.Errorf("going forward %d would take you past space %d, the end of the path", s.Roll, LastSpace)
	}
	return nil
}

// checkEmpty says why an item may not lie on a space of the path.
func (s *State) checkEmpty(space Space) error {
	switch {
	case space == Enter:
		return errors.New("nothing may be put on ENTER")
	case s.edition().IsCemetery(space):
		return fmt.Errorf("%s is a cemetery space, and nothing may be put on it", space.Title())
	case s.Items[space] != NoItem:
		return fmt.Errorf("%s already holds the %s", space.Title(), s.Items[space].Title())
	}
	return nil
}
