package blackbones

import (
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// maxBends is every Curve in the deck, which only a made-up hand can hold.
const maxBends = 7

// Shot is an aim, and the cards that change the ball's flight.
type Shot struct {
	Aim            grid.Direction
	Laser, Antifog bool
	bends          [maxBends]Bend
	curves         uint8
}

// Bend is where a Curve turns a shot, and which way it flies on.
type Bend struct {
	At      grid.Square
	Heading grid.Direction
}

// Bends lists the shot's curves in order.
func (shot Shot) Bends() []Bend { return shot.bends[:shot.curves] }

// CanCurve reports whether the notation has room for another bend.
func (shot Shot) CanCurve() bool { return shot.curves < maxBends }

// Curved is the shot with one more bend. It needs CanCurve.
func (shot Shot) Curved(at grid.Square, heading grid.Direction) Shot {
	shot.bends[shot.curves] = Bend{at, heading}
	shot.curves++
	return shot
}

// Cost is how many cards of a kind the shot uses.
func (shot Shot) Cost(card Card) int {
	switch {
	case card == Curve:
		return int(shot.curves)
	case card == Laser && shot.Laser, card == Antifog && shot.Antifog:
		return 1
	}
	return 0
}

// shotCards are the cards that a shot can use, in the order of its notation.
var shotCards = [...]Card{Curve, Laser, Antifog}

// String is the notation that follows "fire".
func (shot Shot) String() string {
	words := []string{shot.Aim.String()}
	for _, bend := range shot.Bends() {
		words = append(words, "curve", bend.At.String(), bend.Heading.String())
	}
	if shot.Laser {
		words = append(words, "laser")
	}
	if shot.Antifog {
		words = append(words, "antifog")
	}
	return strings.Join(words, " ")
}

func parseShot(words []string) (shot Shot, err error) {
	if shot.Aim, err = grid.ParseDirection(words[0]); err != nil {
		return shot, err
	}
	for words = words[1:]; len(words) >= 3 && words[0] == "curve"; words = words[3:] {
		if !shot.CanCurve() {
			return shot, msg.Error("black-bones.notation.curves", "Count", maxBends)
		}
		at, err := Sea.Parse(words[1])
		if err != nil {
			return shot, err
		}
		heading, err := grid.ParseDirection(words[2])
		if err != nil {
			return shot, err
		}
		shot = shot.Curved(at, heading)
	}
	if shot.Laser = len(words) > 0 && words[0] == "laser"; shot.Laser {
		words = words[1:]
	}
	if shot.Antifog = len(words) > 0 && words[0] == "antifog"; shot.Antifog {
		words = words[1:]
	}
	if len(words) > 0 {
		return shot, msg.Error("black-bones.notation.shot")
	}
	return shot, nil
}

// Flight is what a shot does.
type Flight struct {
	// End is the last square that the ball enters, or the shooter's own.
	End grid.Square
	// Heading is the way it is flying by then.
	Heading grid.Direction
	// Lost is set when it goes on from End, to the edge or to two touching rocks.
	Lost bool
	// Rock is the rock that it destroys, if any.
	Rock grid.Square
	// Struck holds the squares of the ships that it hits.
	Struck grid.Set
	// Open holds the squares after its last bend on which it could bend again.
	Open grid.Set

	bendsMade int
}

// trace flies a shot from the seat's ship, whatever cards the seat holds.
func (s *State) trace(seat game.Seat, shot Shot) Flight {
	f := Flight{End: s.Ships[seat].At, Heading: shot.Aim}
	for {
		next := Sea.Step(f.End, f.Heading)
		if next == grid.Nowhere || (!shot.Laser && s.squeezed(f.End, f.Heading)) {
			f.Lost = true
			return f
		}
		f.End = next
		other, occupied := s.shipAt(next)
		switch {
		case occupied && other == seat:
			return f
		case occupied && s.Ships[other].On == Fog && !shot.Antifog:
		case occupied:
			if f.Struck.Add(next); !shot.Laser {
				return f
			}
		case s.Rocks.Has(next):
			if !shot.Laser {
				f.Rock = next
				return f
			}
		case f.bendsMade < int(shot.curves) && shot.bends[f.bendsMade].At == next:
			f.Heading, f.Open = shot.bends[f.bendsMade].Heading, grid.Set{}
			f.bendsMade++
		default:
			f.Open.Add(next)
		}
	}
}

// squeezed reports whether a step would pass between two rocks that touch.
func (s *State) squeezed(from grid.Square, heading grid.Direction) bool {
	return heading.Diagonal() && s.Rocks.Has(Sea.Step(from, heading.Turn(-1))) && s.Rocks.Has(Sea.Step(from, heading.Turn(1)))
}

// Route lists the corners of a flight: the shooter, each bend, and the end.
func (shot Shot) Route(from grid.Square, f Flight) []grid.Square {
	route := append(make([]grid.Square, 0, 2+shot.curves), from)
	for _, bend := range shot.Bends() {
		route = append(route, bend.At)
	}
	return slices.Compact(append(route, f.End))
}
