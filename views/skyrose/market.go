package skyrose

import (
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

var deckTones = [...]string{sky.Fortune: "gold", sky.Weapon: "slate", sky.Creature: "green", sky.Spell: "purple"}

func cardSymbol(card sky.Card) string { return art.Symbol("card-" + card.String()) }

func cardFace(language *msg.Language, numbers *sky.Edition, card sky.Card) ui.Card {
	return ui.Card{Name: language.Text(card.Message()), Symbol: cardSymbol(card), Tone: deckTones[card.Deck()], Corner: strconv.Itoa(numbers.Points(card))}
}

func (p *plan) readCards() {
	p.sheet, p.prompt = cardsSheet, p.T("skyrose.hand.prompt")
	card, err := sky.ParseCard(p.word(1))
	if p.word(0) == "resurrect" {
		card, err = sky.Resurrect, nil
	}
	if err != nil || !slices.Contains(p.me.Hand, card) {
		return
	}
	points := p.View.Numbers().Points(card)
	if card != sky.Resurrect {
		p.prompt = p.T("skyrose.hand.card", "Card", card, "Deck", card.Deck(), "Count", points)
		return
	}
	p.prompt = p.T("skyrose.hand.resurrect-card", "Card", card, "Deck", card.Deck(), "Count", points)
	for piece := range p.me.Pieces.At(sky.Nowhere).All() {
		if m := (sky.Move{Verb: sky.Revive, Piece: piece}); p.can(m) {
			p.confirm(p.T("skyrose.hand.resurrect", "Piece", p.nameOf(piece)), m)
		}
	}
}

func (p *plan) hand() (hand []ui.Card) {
	for _, card := range p.View.BestFirst(p.Viewer) {
		shown := cardFace(p.Language, p.View.Numbers(), card)
		shown.Picked, shown.Action = p.word(1) == card.String(), p.PickAction(cardsSheet+" "+card.String())
		hand = append(hand, shown)
	}
	return hand
}

func (p *plan) readStore() {
	p.sheet, p.prompt = storeSheet, p.T("skyrose.store.prompt")
	if p.me != nil {
		p.prompt = p.T("skyrose.store.purse", "Money", p.me.Money)
	}
	if !p.whole {
		return
	}
	ware := p.move.Ware
	about := msg.New("skyrose.store.about", "Ware", ware, "Purpose", ware.Purpose())
	if p.can(p.move) {
		p.confirm(p.T("skyrose.store.buy", "Price", ware.Price()), p.move)
	} else if p.myTurn() {
		about = msg.Sentences(about, p.refusal(p.move))
	}
	p.prompt = p.Text(about)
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
		w := ware{figure{art.Symbol(sold.String()), colour}, p.T("skyrose.shelf." + sold.String()), "sky-ware", sold.Price(), p.PickAction(m.String()), ""}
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
