// Package views renders the pages. It is given a seat's view of a game, never its state.
package views

import (
	"quarterdeck/rules/game"
	"quarterdeck/views/blackbones"
	"quarterdeck/views/bonetown"
	"quarterdeck/views/cannonfodder"
	"quarterdeck/views/rattlebattle"
	"quarterdeck/views/skyrose"
	"quarterdeck/views/ui"
)

var boards = []*ui.Board{
	blackbones.Board,
	cannonfodder.Board,
	bonetown.Board,
	skyrose.Board,
	rattlebattle.Board,
}

// BoardOf returns the game's board, or a plain one if it has none yet.
func BoardOf(g *game.Game) *ui.Board {
	for _, board := range boards {
		if board.Game == g {
			return board
		}
	}
	return plainBoard(g)
}
