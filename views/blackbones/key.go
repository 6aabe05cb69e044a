package blackbones

import (
	"slices"

	"quarterdeck/internal/msg"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

const (
	tilesTopic = "tiles"
	rockTopic  = "rock"
)

var key = []ui.Meaning{
	{Topic: ui.PlateTopic, Symbol: art.Symbol("heart"), Says: msg.New("black-bones.key.hearts")},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("card-back"), Says: msg.New("black-bones.key.cards")},
	{Topic: ui.PlateTopic, Symbol: art.Symbol("ball-aboard"), Says: msg.New("black-bones.key.ball")},
	{Topic: tilesTopic, Symbol: tileSymbol(bones.HiddenTile), Says: msg.New("black-bones.key.tile")},
	{Topic: tilesTopic, Symbol: tileSymbol(bones.Cannonball), Says: msg.New("black-bones.key.cannonball")},
	{Topic: tilesTopic, Symbol: tileSymbol(bones.Fog), Says: msg.New("black-bones.key.fog")},
	{Topic: tilesTopic, Symbol: tileSymbol(bones.Target), Says: msg.New("black-bones.key.target")},
	{Topic: tilesTopic, Symbol: tileSymbol(bones.Mine), Says: msg.New("black-bones.key.mine")},
	{Topic: rockTopic, Symbol: art.Symbol("rock"), Says: msg.New("black-bones.key.rock")},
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
