package blackbones

import (
	"quarterdeck/internal/msg"
	bones "quarterdeck/rules/blackbones"
	"quarterdeck/views/internal/handout"
)

func rulesCard() handout.Card {
	tiles := handout.Group{Heading: msg.New("black-bones.rules.tiles.heading")}
	for tile := bones.Cannonball; tile <= bones.Mine; tile++ {
		does := msg.New("black-bones.rules.tile." + tile.String())
		tiles.Pieces = append(tiles.Pieces, handout.Piece{Art: handout.Art(tileSymbol(tile)), Name: tile, Does: does})
	}
	cards := handout.Group{Heading: msg.New("black-bones.rules.cards.heading")}
	for card := bones.ExtraMove; card <= bones.Curve; card++ {
		does := msg.New("black-bones.rules.card." + card.String())
		cards.Pieces = append(cards.Pieces, handout.Piece{Art: handout.Art(cardSymbol(card)), Name: card, Does: does})
	}
	return handout.Card{
		Goal:        msg.New("black-bones.rules-card.goal"),
		TurnHeading: msg.New("black-bones.rules.turn.heading"),
		Turn: []msg.Msg{
			msg.New("black-bones.rules-card.draw", "Count", bones.HandSize),
			msg.New("black-bones.rules-card.sail"),
			msg.New("black-bones.rules-card.fire"),
			msg.New("black-bones.rules-card.end-turn"),
		},
		Figure: handout.Figure(viewBox, sailFigure, msg.New("black-bones.rules-card.figure")),
		Groups: []handout.Group{tiles, cards},
		Ending: msg.New("black-bones.rules-card.ending", "Count", bones.HitsToSink, "Round", bones.LastRound),
		Credit: msg.New("black-bones.rules-card.credit"),
	}
}
