package skyrose

import (
	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

const tilesTopic = "tiles"

func key() []ui.Meaning {
	meanings := []ui.Meaning{
		{Topic: ui.PlateTopic, Symbol: art.Symbol("laurel"), Says: msg.New("skyrose.key.points")},
		{Topic: ui.PlateTopic, Symbol: art.Symbol("money"), Says: msg.New("skyrose.key.money")},
		{Topic: ui.PlateTopic, Symbol: art.Symbol("backs"), Says: msg.New("skyrose.key.cards")},
	}
	for _, tile := range sky.Tiles {
		says := msg.New("skyrose.key.tile", "Tile", tile, "Ring", tile.Ring())
		meanings = append(meanings, ui.Meaning{Topic: tilesTopic, Symbol: tileFigure(tile).symbol, Says: says})
	}
	return meanings
}
