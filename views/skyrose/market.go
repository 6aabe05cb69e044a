package skyrose

import (
	"fmt"
	"slices"
	"strconv"

	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

var deckTones = [...]string{sky.Fortune: "gold", sky.Weapon: "slate", sky.Creature: "green", sky.Spell: "purple"}

func cardSymbol(card sky.Card) string { return art.Symbol("card-" + card.String()) }

func cardFace(numbers *sky.Edition, card sky.Card) ui.Card {
	return ui.Card{Name: card.Title(), Symbol: cardSymbol(card), Tone: deckTones[card.Deck()], Corner: strconv.Itoa(numbers.Points(card))}
}

func (p *plan) readCards() {
	p.sheet, p.prompt = cardsSheet, "Cards add their points to a duel. Only you see your hand."
	card, err := sky.ParseCard(p.word(1))
	if p.word(0) == "resurrect" {
		card, err = sky.Resurrect, nil
	}
	if err != nil || !slices.Contains(p.me.Hand, card) {
		return
	}
	p.prompt = fmt.Sprintf("%s, a %s card, adds %s to one duel.", card.Title(), card.Deck().Title(), count(p.View.Numbers().Points(card), "point"))
	if card != sky.Resurrect {
		return
	}
	p.prompt += " Or it revives your leader or a soldier."
	for piece := range p.me.Pieces.At(sky.Nowhere).All() {
		if m := (sky.Move{Verb: sky.Revive, Piece: piece}); p.can(m) {
			p.confirm("Resurrect "+pieceName(p.View, p.Viewer, piece), m)
		}
	}
}

func (p *plan) hand() (hand []ui.Card) {
	for _, card := range p.View.BestFirst(p.Viewer) {
		shown := cardFace(p.View.Numbers(), card)
		shown.Picked, shown.Action = p.word(1) == card.String(), p.PickAction(cardsSheet+" "+card.String())
		hand = append(hand, shown)
	}
	return hand
}

func (p *plan) readStore() {
	p.sheet, p.prompt = storeSheet, "The store is open from anywhere. Tap something to see what it does."
	if p.me != nil {
		p.prompt = fmt.Sprintf("You have $%d. Tap something to see what it does.", p.me.Money)
	}
	if !p.whole {
		return
	}
	ware := p.move.Ware
	p.prompt = fmt.Sprintf("%s: %s.", ui.Capitalised(ware.Phrase()), ware.Use())
	if p.can(p.move) {
		p.confirm(fmt.Sprintf("Buy for $%d", ware.Price()), p.move)
	} else if p.myTurn() {
		p.prompt += " " + p.why(p.move)
	}
}

// ware is one shelf of the store.
type ware struct {
	figure
	name, class string
	price       int
	action      ui.Action
	why         string
}

func (p *plan) wares() (wares []ware) {
	colour := ui.Gold.Fill
	if p.me != nil {
		colour = p.Colours[p.Viewer].Fill
	}
	for sold := range sky.WareCount {
		m := sky.Move{Verb: sky.Buy, Ware: sold}
		w := ware{figure{art.Symbol(sold.String()), colour}, ui.Capitalised(sold.String()), "sky-ware", sold.Price(), p.PickAction(m.String()), ""}
		if deck, isCard := sold.Deck(); isCard {
			w.figure = plain("deck-" + deck.String())
		} else if sold.Tile() != sky.NoTile {
			w.figure = tileFigure(sold.Tile())
		}
		if p.myTurn() && !p.can(m) {
			w.class, w.why = w.class+" sky-spent", p.why(m)
		}
		if p.whole && p.move == m {
			w.class += " sky-picked"
		}
		wares = append(wares, w)
	}
	return wares
}
