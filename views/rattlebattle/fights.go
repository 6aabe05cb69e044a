package rattlebattle

import (
	"slices"

	rb "quarterdeck/rules/rattlebattle"
)

// exampleAdventure gives skulls and anchors their strength in the lesson plan's fights.
const exampleAdventure = "whole-gale"

// fightOutcome is how one fight ends for the player.
type fightOutcome string

const (
	fightWon  fightOutcome = "win"
	fightTied fightOutcome = "tie"
	fightLost fightOutcome = "loss"
)

// firstDie is the lowest die of a colour.
func firstDie(colour string) rb.Die {
	name := colour + "1"
	if colour == "player" {
		name = "a1"
	}
	die, err := rb.ParseDie(name)
	if err != nil {
		die, _ = rb.ParseDie(colour) // A colour with one die is that die's name.
	}
	return die
}

// loneShip is the first die of a colour, showing a face.
func loneShip(colour string, face rb.Face) rb.Ship {
	at := rb.Point{X: 100, Y: 160}
	if colour == "player" {
		at.Y = 120
	}
	return rb.Ship{Die: firstDie(colour), Point: at, Face: face}
}

func boxWith(ships ...rb.Ship) *rb.Public {
	return &rb.Public{Revision: rb.Game.Revision, Players: make([]rb.Player, 2), Sea: rb.Sea{Adventure: exampleAdventure, Ships: ships}}
}

func strengthOf(colour string, face rb.Face) int {
	ship := loneShip(colour, face)
	return boxWith(ship).Strength(&ship)
}

func facesByStrength(colour string) []rb.Face {
	faces := latest.Faces[colour]
	slices.SortStableFunc(faces[:], func(a, b rb.Face) int { return strengthOf(colour, a) - strengthOf(colour, b) })
	return faces[:]
}

func strengthsOf(colour string) (strengths []int) {
	for _, face := range facesByStrength(colour) {
		strengths = append(strengths, strengthOf(colour, face))
	}
	return strengths
}

// fightBetween has the rules fight a Battle of one player's ship and one enemy.
func fightBetween(ours rb.Face, colour string, theirs rb.Face) fightOutcome {
	after, _ := boxWith(loneShip("player", ours), loneShip(colour, theirs)).Forecast()
	switch {
	case after.Ships[0].Afloat():
		return fightWon
	case after.Ships[1].Afloat():
		return fightLost
	}
	return fightTied
}

// countFights tallies every pair of a player's face and an enemy's.
func countFights(colour string) map[fightOutcome]int {
	counts := map[fightOutcome]int{}
	for _, ours := range latest.Faces["player"] {
		for _, theirs := range latest.Faces[colour] {
			counts[fightBetween(ours, colour, theirs)]++
		}
	}
	return counts
}
