package bonetown

import (
	"math"
	"math/rand/v2"

	"quarterdeck/rules/game"
)

// easy counts steps as a beginner does. It walks towards its nearest goal and
// round the cemetery, and puts pieces near itself or far from whoever needs them.
func easy(v *View, seat game.Seat, legal []Move, rng *rand.Rand) Move {
	if len(legal) == 1 {
		return legal[0]
	}
	return v.State().beginnersMove(seat, legal, rng)
}

func (s *State) beginnersMove(seat game.Seat, legal []Move, rng *rand.Rand) Move {
	best, bestAppeal, ties := legal[0], math.MinInt, 0
	for _, move := range legal {
		switch appeal := s.appeal(seat, move); {
		case appeal > bestAppeal:
			best, bestAppeal, ties = move, appeal, 1
		case appeal == bestAppeal:
			if ties++; rng.IntN(ties) == 0 {
				best = move
			}
		}
	}
	return best
}

func (s *State) appeal(seat game.Seat, move Move) int {
	switch move.Verb {
	case Place:
		return s.appealOfPutting(seat, move.Item, move.To)
	case Shift:
		return s.appealOfPutting(seat, s.Underfoot(), move.To)
	case Leave:
		return 1 + s.appealOfPutting(seat, s.Underfoot(), s.Players[seat].At)
	}
	to := s.Landing(move.Verb)
	if s.Awaits(seat, to) == Buried {
		return -farAway - 1
	}
	_, steps := s.Goal(seat, to)
	return -steps
}

func (s *State) appealOfPutting(seat game.Seat, item Item, space Space) int {
	seeker, sought := s.contender(seat, item)
	switch {
	case sought && seeker != seat:
		return 2 * space.Distance(s.Players[seeker].At)
	case item == Window:
		return 2 * (farAway - space.Distance(s.lastStop(seat)))
	case sought:
		return 2 * (farAway - space.Distance(s.Players[seat].At))
	}
	return 0
}

// contender finds who is after an item: a bone's seeker, or the nearest to the
// window of the seat's rivals who hold both bones.
func (s *State) contender(seat game.Seat, item Item) (rival game.Seat, found bool) {
	if item != Window {
		return s.Seeker(item)
	}
	nearest := math.MaxInt
	for other := range s.seats() {
		if other == seat || s.Out[other] || !s.Players[other].Ready() {
			continue
		}
		if _, steps := s.Goal(other, s.Players[other].At); steps < nearest {
			rival, found, nearest = other, true, steps
		}
	}
	return rival, found
}

// lastStop is where the seat is likely to stand once it has both bones.
func (s *State) lastStop(seat game.Seat) Space {
	player := &s.Players[seat]
	stop := player.At
	for _, bone := range player.Character.Bones() {
		if space, there := s.Where(bone); there && space.Distance(player.At) > stop.Distance(player.At) {
			stop = space
		}
	}
	return stop
}
