// Package rules lists the games.
package rules

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/blackbones"
	"quarterdeck/rules/bonetown"
	"quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/rules/rattlebattle"
	"quarterdeck/rules/skyrose"
)

// Games holds every game, in the order of the home page.
var Games = []*game.Game{
	blackbones.Game,
	cannonfodder.Game,
	bonetown.Game,
	skyrose.Game,
	rattlebattle.Game,
}

func init() {
	for _, g := range Games {
		if err := g.CheckComplete(); err != nil {
			panic(err)
		}
	}
}

// Find returns the game with this id.
func Find(id string) (*game.Game, error) {
	for _, g := range Games {
		if g.ID == id {
			return g, nil
		}
	}
	ids := make([]string, len(Games))
	for i, g := range Games {
		ids[i] = g.ID
	}
	return nil, msg.Error("game.file.unknown-game", "Game", msg.Quote(id, 40), "Games", msg.Or(ids))
}
