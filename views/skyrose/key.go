package skyrose

import (
	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

const (
	tilesTopic = "tiles"
	// effectsSince is the first revision whose cards have effects.
	effectsSince = 2
)

func key() []ui.Meaning {
	meanings := []ui.Meaning{
		{Topic: ui.PlateTopic, Symbol: art.Symbol("laurel"), Says: msg.New("skyrose.key.points")},
		{Topic: ui.PlateTopic, Symbol: art.Symbol("money"), Says: msg.New("skyrose.key.money")},
		{Topic: ui.PlateTopic, Symbol: art.Symbol("backs"), Says: msg.New("skyrose.key.cards")},
		{Topic: ui.PlateTopic, Symbol: cardSymbol(sky.Resurrect), Says: msg.New("skyrose.key.cast"), Since: effectsSince},
		{Topic: ui.PlateTopic, Symbol: cardSymbol(sky.Weapon.Card(1)), Says: msg.New("skyrose.key.in-play"), Since: effectsSince},
	}
	for _, tile := range sky.Tiles {
		says := msg.New("skyrose.key.tile", "Tile", tile, "Ring", tile.Ring())
		meanings = append(meanings, ui.Meaning{Topic: tilesTopic, Symbol: tileFigure(tile).symbol, Says: says})
	}
	return meanings
}
