package cannonfodder

import (
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

func cardSymbol(card fodder.Card) string { return art.Symbol("card-" + card.String()) }

func cardHelp(card fodder.Card) msg.Msg { return msg.New("cannon-fodder.card-help." + card.String()) }

func explain(card fodder.Card) msg.Msg {
	return msg.New("cannon-fodder.about.card", "Card", card, "Help", cardHelp(card))
}

// cardPick is a card's move, or for a Tack the start of it.
func cardPick(card fodder.Card) string {
	if card == fodder.Tack {
		return card.String()
	}
	return fodder.Move{Verb: fodder.Play, Card: card}.String()
}

// whyNot says why the viewer cannot play a card on their own turn.
func (p *plan) whyNot(card fodder.Card) msg.Msg {
	if p.Question() != string(fodder.Playing) {
		return msg.Msg{}
	}
	if card == fodder.Tack {
		return p.Refusal(tack(fodder.Port).String())
	}
	return p.Refusal(cardPick(card))
}

// cards shows one suit of a hand, sorted so that each kind keeps its place.
func (p *plan) cards(held []fodder.Card) (shown []ui.Card) {
	sorted := slices.Clone(held)
	slices.Sort(sorted)
	shown = slices.Grow(shown, len(sorted))
	for i, card := range sorted {
		c := ui.Card{Name: p.T("cannon-fodder.card-face." + card.String()), Symbol: cardSymbol(card), Tone: "blue", Action: p.PickAction(cardPick(card))}
		if why := p.whyNot(card); !why.IsZero() {
			c.Why = p.Text(why)
		}
		if card.Suit() == fodder.Fire {
			c.Tone = "red"
		}
		if card.Distance() > 0 {
			c.Corner = strconv.Itoa(card.Distance())
		}
		if card == p.card && slices.Index(sorted, card) == i {
			c.Picked, c.Action = true, p.BackAction("")
		}
		shown = append(shown, c)
	}
	return shown
}

func (p *plan) handLabel(seat game.Seat, suit fodder.Suit) string {
	if seat == p.Viewer {
		return p.T("cannon-fodder.hand.yours", "Suit", suit)
	}
	return p.T("cannon-fodder.hand.theirs", "Name", p.Names[seat], "Suit", suit)
}

// openHands lists the seats whose cards the viewer sees.
func (p *plan) openHands() (seats []game.Seat) {
	for seat := range game.Seat(len(p.View.Ships)) {
		if p.Viewer.Sees(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}
