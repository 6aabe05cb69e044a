package bonetown

import (
	"slices"

	"quarterdeck/rules/game"
)

// Apply makes a checked move.
func (s *State) Apply(seat game.Seat, move Move, env *game.Env) {
	if move.Verb == Roll || move.Verb == Place {
		s.openDeed(seat)
	}
	s.Last.Verb = move.Verb
	switch move.Verb {
	case Place:
		s.put(move.Item, move.To)
	case Roll:
		s.roll(env.Roll(Faces))
	case Forward, Back:
		s.walk(s.Landing(move.Verb))
	case Shift:
		s.Items[s.Last.To] = NoItem
		s.put(s.Last.Item, move.To)
	}
	if env.Logging() {
		s.tellMove(env)
	}
	switch {
	case s.Last.Outcome == Won:
		s.Phase, s.Roll = Over, 0
	case move.Verb == Roll && s.Roll > 0:
		s.Phase = Walking
	case s.Phase == Walking && s.Last.Outcome == Found:
		s.Phase, s.Roll = Shifting, 0
	default:
		s.passTurn(env)
	}
}

func (s *State) openDeed(seat game.Seat) {
	if s.Last.From != s.Last.To || s.Last.PutOn != Enter {
		s.Before = s.Last
	}
	at := s.Players[seat].At
	s.Last = Deed{Seat: seat, From: at, To: at}
}

func (s *State) put(item Item, space Space) {
	s.Items[space] = item
	s.Last.Item, s.Last.PutOn = item, space
}

func (s *State) roll(face int) {
	player := &s.Players[s.Turn]
	s.Last.Roll = face
	switch {
	case !player.Cemetery:
		s.Roll = face
	case face == Faces || (s.Mercy && s.Misses[s.Turn]+1 >= MercyRolls):
		player.Cemetery, s.Misses[s.Turn], s.Last.Outcome = false, 0, Freed
	default:
		s.Misses[s.Turn]++
		s.Last.Outcome = Stuck
	}
}

func (s *State) walk(to Space) {
	player, item := &s.Players[s.Turn], s.Items[to]
	player.At = to
	s.Last.To, s.Last.Item, s.Last.Outcome = to, item, s.Awaits(s.Turn, to)
	switch s.Last.Outcome {
	case Buried:
		player.At, player.Cemetery = Enter, true
	case Collected:
		player.Bones, s.Items[to] = append(slices.Clip(player.Bones), item), NoItem
	}
}

// Awaits says what would come of the seat's landing on a space.
func (s *State) Awaits(seat game.Seat, space Space) Outcome {
	switch item := s.Items[space]; {
	case s.edition().IsCemetery(space):
		return Buried
	case item == NoItem:
		return ""
	case !s.Players[seat].Wants(item):
		return Found
	case item == Window:
		return Won
	}
	return Collected
}

func (s *State) passTurn(env *game.Env) {
	next := s.seatAfter(s.Turn)
	s.Roll = 0
	switch {
	case s.Phase == Placing && len(s.Unplaced()) > 0:
		s.Turn = next
	case s.Phase == Placing:
		s.Turn, s.Phase = s.seatAfter(s.seats()-1), Rolling
		env.Tell("bone-town.log.all-placed")
	case next > s.Turn:
		s.Turn, s.Phase = next, Rolling
	case s.Round == LastRound:
		s.Phase = Over
		env.Tell("bone-town.log.last-round", "Count", LastRound)
	default:
		s.Round, s.Turn, s.Phase = s.Round+1, next, Rolling
	}
}

// seatAfter is the next seat that is still playing.
func (s *State) seatAfter(seat game.Seat) game.Seat {
	for range s.seats() {
		if seat = (seat + 1) % s.seats(); !s.Out[seat] {
			break
		}
	}
	return seat
}

// Resign takes the seat's token out of the house. Its bones stay where they are.
func (s *State) Resign(seat game.Seat, env *game.Env) {
	s.Out[seat], s.Last.Verb = true, ""
	if seat == s.Turn {
		s.passTurn(env)
	}
}
