package skyrose

import (
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

const tilesTopic = "tiles"

func key() []ui.Meaning {
	meanings := []ui.Meaning{
		{Topic: ui.PlateTopic, Symbol: art.Symbol("laurel"), Text: "Victory Points. They decide the match if nobody takes the castle."},
		{Topic: ui.PlateTopic, Symbol: art.Symbol("money"), Text: "Money, for the Store and for barter."},
		{Topic: ui.PlateTopic, Symbol: art.Symbol("backs"), Text: "Cards in hand, which add points in a battle."},
	}
	for _, tile := range sky.Tiles {
		text := ui.Capitalised(tile.String()) + ": opens one space of the " + tile.Ring().String() + "."
		meanings = append(meanings, ui.Meaning{Topic: tilesTopic, Symbol: tileFigure(tile).symbol, Text: text})
	}
	return meanings
}
