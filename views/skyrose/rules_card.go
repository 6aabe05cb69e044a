package skyrose

import (
	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/internal/handout"
	"quarterdeck/views/ui"
)

func rulesCard() handout.Card {
	numbers := sky.Numbers(sky.Game.Revision)
	return handout.Card{
		Goal:        msg.New("skyrose.rules-card.goal"),
		TurnHeading: msg.New("skyrose.rules.turn.heading"),
		Turn: []msg.Msg{
			msg.New("skyrose.rules-card.collect", "Income", sky.Income),
			msg.New("skyrose.rules-card.move", "Berths", sky.Berths),
			msg.New("skyrose.rules-card.place"),
			msg.New("skyrose.rules-card.attack"),
			msg.New("skyrose.rules-card.cast", "Count", numbers.CastsPerTurn),
			msg.New("skyrose.rules-card.shop", "Tile", sky.TilePrice, "Card", sky.CardPrice),
		},
		Figure: gateFigure(),
		Groups: []handout.Group{tileGroup(), fighterGroup()},
		Ending: msg.New("skyrose.rules-card.ending", "Count", sky.Elites),
		Credit: msg.New("skyrose.rules-card.credit"),
	}
}

func (f figure) printed() []handout.Picture {
	return []handout.Picture{{Symbol: f.symbol, Colour: f.colour}}
}

func tileGroup() handout.Group {
	tiles := handout.Group{Heading: msg.New("skyrose.rules-card.tiles")}
	for _, tile := range sky.Tiles {
		opens := msg.New("skyrose.rules.gallery.tile", "Ring", tile.Ring())
		tiles.Pieces = append(tiles.Pieces, handout.Piece{Art: tileFigure(tile).printed(), Name: tile, Does: opens})
	}
	return tiles
}

func fighterGroup() handout.Group {
	group := handout.Group{Heading: msg.New("skyrose.rules.battles.heading"), Note: msg.New("skyrose.rules-card.battle")}
	for _, f := range fighters {
		if !f.piece.IsArmy() {
			strength := msg.New("skyrose.rules.gallery.fighter", "Count", f.piece.Strength())
			group.Pieces = append(group.Pieces, handout.Piece{Art: figure{art.Symbol(f.symbol), ui.Blue.Fill}.printed(), Name: f.piece, Does: strength})
		}
	}
	group.Pieces = append(group.Pieces, handout.Piece{
		Art:  figure{art.Symbol("octopus"), shadeColours[sky.DarkGrey]}.printed(),
		Name: sky.Monster,
		Does: msg.New("skyrose.rules-card.monster", "Least", sky.White.Strength(), "Most", sky.Black.Strength()),
	})
	return group
}
