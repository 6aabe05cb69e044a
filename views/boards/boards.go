// Package boards lists the games' boards, and draws a game's box.
package boards

import (
	"quarterdeck/rules/game"
	"quarterdeck/views/blackbones"
	"quarterdeck/views/bonetown"
	"quarterdeck/views/cannonfodder"
	"quarterdeck/views/rattlebattle"
	"quarterdeck/views/skyrose"
	"quarterdeck/views/ui"
)

var all = []*ui.Board{
	blackbones.Board,
	cannonfodder.Board,
	bonetown.Board,
	skyrose.Board,
	rattlebattle.Board,
}

func init() {
	for _, board := range all {
		if err := board.CheckComplete(); err != nil {
			panic(err)
		}
	}
}

// Of returns the game's board, or a plain one if it has none yet.
func Of(g *game.Game) *ui.Board {
	for _, board := range all {
		if board.Game == g {
			return board
		}
	}
	return plainBoard(g)
}
