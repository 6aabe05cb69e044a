package blackbones

import (
	"slices"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

const (
	tilesTopic = "tiles"
	rockTopic  = "rock"
)

var key = []ui.Meaning{
	{Topic: ui.PlateTopic, Symbol: art.Symbol("heart"), Text: "Hearts left. The third hit sinks a ship."},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("card-back"), Text: "Cards in hand."},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("ball-aboard"), Text: "A cannonball is aboard, so this ship can fire."},
	{Topic: tilesTopic, Symbol: tileSymbol(bones.HiddenTile), Text: "Stop on a face-down tile to turn it over. It is one of these:"},
	{Topic: tilesTopic, Symbol: tileSymbol(bones.Cannonball), Text: "Cannonball: one shot, now or later."},
	{Topic: tilesTopic, Symbol: tileSymbol(bones.Fog), Text: "Fog: while a ship stays here, only an Antifog or the Kraken finds it."},
	{Topic: tilesTopic, Symbol: tileSymbol(bones.Target), Text: "Target: while a ship stays here, it can be hit from anywhere."},
	{Topic: tilesTopic, Symbol: tileSymbol(bones.Mine), Text: "Mine: you lose an Armor, or else another card."},
	{Topic: rockTopic, Symbol: art.Symbol("rock"), Text: "A rock blocks ships and shots. A cannonball shatters it, and a Laser passes through."},
}

// tapOn is what a tap on a square does: its part in a move, or else explain what is there.
func tapOn(s scene, square grid.Square, offer choice) ui.Action {
	seat, occupied := shipOn(s.View, square)
	switch {
	case offer.action != (ui.Action{}) || s.PickPrefix == "":
		return offer.action
	case occupied && s.View.Ships[seat].On == bones.NoTile:
		return ui.Explain(ui.PlateTopic)
	case occupied || s.View.Tiles[square] != bones.NoTile:
		return ui.Explain(tilesTopic)
	case slices.Contains(s.View.Rocks, square):
		return ui.Explain(rockTopic)
	}
	return offer.action
}
