package blackbones

import (
	"math/rand/v2"

	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// What things are worth to a beginner, who looks no further than this turn.
const (
	worthOfHit       = 100
	worthOfLiningUp  = 60
	worthOfTile      = 30
	worthOfCover     = 12
	worthOfOldDamage = 10
	worthOfScouting  = 5
	// whim is the most that chance adds to a move's worth, to vary the play.
	whim = 4
)

// cardWorth is how sorry a beginner is to part with each card.
var cardWorth = [...]int{Antifog: 5, Curve: 8, TryAgain: 9, ExtraMove: 10, Laser: 12, Kraken: 20, Rebound: 26, Armor: 28, Jolly: 34}

// easy hits when it can, always defends, and otherwise hunts for cannonballs.
func easy(v *View, seat game.Seat, legal []Move, rng *rand.Rand) Move {
	return beginner{State: v.known(), seat: seat}.choose(legal, rng)
}

type beginner struct {
	*State
	seat game.Seat
}

func (b beginner) choose(legal []Move, rng *rand.Rand) Move {
	var best Move
	var bestWorth int
	for i, move := range legal {
		if worth := b.worth(move) + rng.IntN(whim); i == 0 || worth > bestWorth {
			best, bestWorth = move, worth
		}
	}
	return best
}

func (b beginner) worth(move Move) int {
	switch move.Verb {
	case Sail:
		return b.worthOfSail(move.To) - cardWorth[move.Card]
	case Fire, FireAt, FireKraken:
		return b.worthOfAttack(move)
	case Retry:
		// The chance is gone after any other move.
		return 2 * b.worthOfAttack(move)
	case Defend:
		return worthOfHit - cardWorth[move.Card]
	case End:
		return b.worthOfEnding(move.Card)
	default:
		return -cardWorth[move.Card]
	}
}

func (b beginner) worthOfAttack(move Move) int {
	worth := -worthOfTile - cardWorth[move.Card]
	for _, card := range shotCards {
		worth -= move.Shot.Cost(card) * cardWorth[card]
	}
	if move.Verb == FireKraken {
		worth -= cardWorth[Kraken]
	}
	if move.Verb == Fire && b.trace(b.seat, move.Shot).End == b.Ships[b.seat].At {
		worth -= whim // Even a ball that must be wasted is fired out to sea.
	}
	for _, victim := range b.victims(b.seat, move) {
		worth += worthOfHit + worthOfTile + worthOfOldDamage*b.Ships[victim].Hits
	}
	return worth
}

func (b beginner) worthOfSail(to grid.Square) int {
	ship := &b.Ships[b.seat]
	worth, from, on := -whim-b.worthOfBerth(), ship.At, ship.On
	ship.At, ship.On = to, NoTile
	defer func() { ship.At, ship.On = from, on }()

	covered := b.Tiles[Sea.Index(to)] != NoTile
	linedUp := b.Round != TruceRound && b.hasClearShot(b.seat, func(game.Seat) bool { return true })
	switch {
	case ship.Ball && linedUp:
		worth += worthOfLiningUp
	case ship.Ball && covered && !b.Sailed:
		worth += worthOfTile / 3
	case !ship.Ball && covered && linedUp:
		worth += worthOfTile + worthOfCover
	case !ship.Ball && covered:
		worth += worthOfTile
	case !b.Sailed:
		worth += whim // Drifting about may bring a tile or a ship into line.
		if Numbers(b.Revision).botsScout && b.seesTile(to) {
			worth += worthOfScouting
		}
	}
	return worth + b.worthOfBerth()
}

// seesTile reports whether one sail leads from a square to a covered tile.
func (b beginner) seesTile(from grid.Square) bool {
	for _, heading := range grid.Compass {
		for to := b.sailStep(from, heading); to != grid.Nowhere; to = b.sailStep(to, heading) {
			if b.Tiles[Sea.Index(to)] != NoTile {
				return true
			}
		}
	}
	return false
}

// worthOfBerth is how safe it is to end the turn where the ship lies.
func (b beginner) worthOfBerth() int {
	if b.Ships[b.seat].On == Target {
		return -2 * worthOfCover
	}
	for other := range b.seats() {
		if other != b.seat && b.Ships[other].Ball && b.hasClearShot(other, func(victim game.Seat) bool { return victim == b.seat }) {
			return -worthOfCover / 2
		}
	}
	return 0
}

func (b beginner) hasClearShot(shooter game.Seat, wanted func(game.Seat) bool) bool {
	ship := &b.Ships[shooter]
	shot := Shot{Laser: ship.Hand.Has(Laser), Antifog: ship.Hand.Has(Antifog)}
	for victim := range b.seats() {
		at := b.Ships[victim].At
		if aim, inLine := grid.Line(ship.At, at); inLine && at != grid.Nowhere && wanted(victim) {
			if shot.Aim = aim; b.trace(shooter, shot).Struck.Has(at) {
				return true
			}
		}
	}
	return false
}

// worthOfEnding favours throwing away an Antifog, or a second copy of a weak card.
func (b beginner) worthOfEnding(discard Card) int {
	switch {
	case discard == NoCard:
		return -whim
	case discard == Antifog, cardWorth[discard] < cardWorth[ExtraMove] && b.Ships[b.seat].Hand.Count(discard) > 1:
		return 0
	}
	return -whim - cardWorth[discard]
}
