package cannonfodder

import (
	"quarterdeck/internal/msg"
	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/views/internal/handout"
)

func rulesCard() handout.Card {
	return handout.Card{
		Goal:        msg.New("cannon-fodder.rules-card.goal", "Count", fodder.FullHP),
		TurnHeading: msg.New("cannon-fodder.rules.turn.heading"),
		Turn: []msg.Msg{
			msg.New("cannon-fodder.rules-card.place"),
			msg.New("cannon-fodder.rules-card.play"),
			msg.New("cannon-fodder.rules-card.draw"),
		},
		Figure: handout.Figure(sidesFigure.viewBox(), painting(sidesFigure), msg.New("cannon-fodder.rules-card.figure")),
		Groups: []handout.Group{{
			Heading: msg.New("cannon-fodder.rules-card.orders"), Note: msg.New("cannon-fodder.rules-card.orders-note"),
			Pieces: cardPieces(fodder.Drift, fodder.HighWinds),
		}, {
			Heading: msg.New("cannon-fodder.rules-card.guns"), Note: msg.New("cannon-fodder.rules-card.guns-note"),
			Pieces: append(cardPieces(fodder.Port, fodder.Longshot), hazards()...),
		}},
		Ending: msg.New("cannon-fodder.rules-card.ending", "Count", fodder.FullHP, "Turns", fodder.StallTurns),
		Credit: msg.New("cannon-fodder.rules-card.credit"),
	}
}

func hazards() []handout.Piece {
	bomb := []handout.Picture{{Symbol: art.Symbol("bomb"), Colour: sails[0]}}
	return []handout.Piece{
		{Art: bomb, Name: msg.New("cannon-fodder.rules-card.bomb"), Does: msg.New("cannon-fodder.rules-card.bomb-does")},
		{Art: handout.Art(art.Symbol("rock-0")), Name: msg.New("cannon-fodder.rules-card.rock"), Does: msg.New("cannon-fodder.rules-card.rock-does")},
	}
}

// cardPieces names each card as its face does.
func cardPieces(first, last fodder.Card) (pieces []handout.Piece) {
	for card := first; card <= last; card++ {
		name := msg.New("cannon-fodder.card-face." + card.String())
		if card.IsLoad() {
			name = msg.New("cannon-fodder.rules-card.load", "Card", card)
		}
		pieces = append(pieces, handout.Piece{Art: handout.Art(cardSymbol(card)), Name: name, Does: cardHelp(card)})
	}
	return pieces
}
