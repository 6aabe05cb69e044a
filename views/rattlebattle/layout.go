package rattlebattle

import (
	"math"

	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// A die is drawn half as large again as the rules measure it, so that it can be read on a phone.
const (
	drawnDie = 20
	// dieRoom is how far apart two drawn dice must be to leave both faces in view.
	dieRoom = 23
	// krakenRoom keeps the many wrecks round the Kraken from burying it.
	krakenRoom = 36
)

// diceInAll counts the numbers that a die, a tower or the Kraken can have.
const diceInAll = int(rb.FirstTower) + len(rb.TowerColours)

type floating struct {
	die  rb.Die
	x, y float64
}

// layOut spreads the ships that are in view, and then fits the older wrecks in between.
func layOut(sea *rb.Sea, inView func(*rb.Ship) bool) []take {
	dice, wrecks := make([]floating, 0, diceInAll), make([]floating, 0, diceInAll)
	for i := range sea.Ships {
		ship := &sea.Ships[i]
		if at := (floating{ship.Die, float64(ship.X), float64(ship.Y)}); inView(ship) {
			dice = append(dice, at)
		} else if ship.Status == rb.Sunk {
			wrecks = append(wrecks, at)
		}
	}
	spread(dice, 0, dieRoom, 0)
	afloat, margin := len(dice), 0.0
	if dice = append(dice, wrecks...); sea.Kraken > 0 {
		margin = krakenRoom
	}
	spread(dice, afloat, drawnDie, margin)
	takes := make([]take, diceInAll)
	for _, at := range dice {
		takes[at.die].at = rb.Point{X: int(math.Round(at.x)), Y: int(math.Round(at.y))}
	}
	return takes
}

// spread pushes dice apart until each has its room. The first few are fixed,
// and the rest keep so far from the centre.
func spread(dice []floating, fixed int, room, margin float64) {
	const rounds, edge = 60, drawnDie/2 + 2
	for round, crowded := 0, true; crowded && round < rounds; round++ {
		crowded = false
		for i := fixed; i < len(dice); i++ {
			die := &dice[i]
			if dx, dy := die.x-float64(rb.Centre.X), die.y-float64(rb.Centre.Y); dx*dx+dy*dy < margin*margin {
				turn := math.Atan2(dy, dx)
				die.x, die.y = float64(rb.Centre.X)+margin*math.Cos(turn), float64(rb.Centre.Y)+margin*math.Sin(turn)
			}
			die.x, die.y = min(max(die.x, edge), rb.BoxSize-edge), min(max(die.y, edge), rb.BoxSize-edge)
			for j := range i {
				other := &dice[j]
				dx, dy := die.x-other.x, die.y-other.y
				if dx == 0 && dy == 0 {
					dx, dy = 1, 1
				}
				if apart := dx*dx + dy*dy; apart < (room-0.5)*(room-0.5) {
					push := (room/math.Sqrt(apart) - 1) / 2
					die.x, die.y, crowded = die.x+dx*push, die.y+dy*push, true
					if j >= fixed {
						other.x, other.y = other.x-dx*push, other.y-dy*push
					}
				}
			}
		}
	}
}

// place is where a die, a tower or the Kraken is drawn.
func (f *footage) place(die rb.Die) rb.Point {
	if at := f.takes[die].at; at != (rb.Point{}) {
		return at
	}
	if ship := f.table.Ship(die); ship != nil {
		return ship.Point
	}
	if die.IsTower() {
		return f.table.Card().TowerAt(die)
	}
	return rb.Centre
}

// placeAt is where a die is drawn while it lies at a point, which it may since have left.
func (f *footage) placeAt(die rb.Die, at rb.Point) rb.Point {
	if ship := f.table.Ship(die); ship != nil && ship.Point == at {
		return f.place(die)
	}
	return at
}

// The enemy's markings are green, yellow and red, so no player has those colours.
var seatColours = []ui.Colour{ui.Pink, ui.Blue, ui.Brown, ui.Purple, ui.Teal}
