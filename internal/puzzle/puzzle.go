// Package puzzle mines positions from bots' matches in which seat 0 can force a win
// within its turn, proves them by search, and judges a person's tries at them.
package puzzle

import (
	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/msg"
	"quarterdeck/rules/blackbones"
	"quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
)

// The seats of every puzzle.
const (
	Solver game.Seat = 0
	Rival  game.Seat = 1
)

// Puzzle is a position and its proved win.
type Puzzle struct {
	File *matchfile.File `json:"file"`
	Seat game.Seat       `json:"seat"`
	// Solution is the quickest win against the answers that hold out longest.
	Solution []matchfile.Entry `json:"solution"`
}

// Moves counts the Solver's moves in the solution.
func (p *Puzzle) Moves() (count int) {
	for _, entry := range p.Solution {
		if entry.Seat == p.Seat {
			count++
		}
	}
	return count
}

// recipe is what the search must be told of a game. It also needs the game's
// Search.Clock to be the seat on turn.
type recipe struct {
	options map[string]any
	// candidates is how many proved positions a puzzle is chosen from.
	candidates int
	// pose gives the position of a match, with the seat on turn as the Solver. It is
	// nil unless that turn might be the last.
	pose func(*game.Match) any
	// futile, which is optional, spares the search those of the Solver's moves that cannot lead to a hit in this turn.
	futile func(*game.Match) func(game.Move) bool
	// life is the damage that would sink the Rival.
	life func(*game.Match) int
	// shown, which is optional, tells the secrets on which the proof depends.
	shown func(*game.Match) msg.Msg
}

// Games lists the games that have puzzles.
var Games = []*game.Game{blackbones.Game, cannonfodder.Game}

var recipes = map[string]*recipe{blackbones.Game.ID: &blackBones, cannonfodder.Game.ID: &cannonFodder}

// Check says why a game has no puzzles.
func Check(g *game.Game) error {
	if recipes[g.ID] == nil {
		return msg.Error("puzzle.refusal.none", "Game", g, "Games", msg.And(Games))
	}
	return nil
}
