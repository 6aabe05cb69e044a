package cannonfodder

import (
	"slices"
	"strconv"

	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// face is how a card is shown. Seven share a phone's width, so a name is made
// of short words, or has a soft hyphen.
type face struct{ name, help string }

var faces = map[fodder.Card]face{
	fodder.Drift:      {"Drift", "Sail 1 square ahead. A ram deals 1 damage."},
	fodder.HalfMast:   {"Half Mast", "Sail 2 squares ahead. A ram deals 1 damage."},
	fodder.FullSpeed:  {"Full Speed", "Sail 3 squares ahead. A ram deals 2 damage."},
	fodder.Tack:       {"Tack", "Turn a quarter circle, left or right, on the spot."},
	fodder.HighWinds:  {"High Winds", "Both ships sail 2 squares ahead at once."},
	fodder.Port:       {"Fire left", "Shoot 3 squares from your ship's red left side."},
	fodder.Starboard:  {"Fire right", "Shoot 3 squares from your ship's green right side."},
	fodder.Bow:        {"Fire ahead", "Shoot 3 squares straight ahead."},
	fodder.BarrelBomb: {"Barrel Bomb", "Drop a bomb behind you, to detonate when you like."},
	fodder.Grapeshot:  {"Grape\u00adshot", "Your next shot covers 3 squares by 2, and ignores rocks."},
	fodder.Chainshot:  {"Chain\u00adshot", "If your next shot hits, it also tears away 3 ORDER cards."},
	fodder.Longshot:   {"Long\u00adshot", "Your next shot flies 4 squares, not 3."},
}

func cardSymbol(card fodder.Card) string { return art.Symbol("card-" + card.String()) }

func explain(card fodder.Card) string { return card.Title() + ": " + faces[card].help }

// cardPick is a card's move, or for a Tack the start of it.
func cardPick(card fodder.Card) string {
	if card == fodder.Tack {
		return card.String()
	}
	return fodder.Move{Verb: fodder.Play, Card: card}.String()
}

// whyNot says why the viewer cannot play a card on their own turn.
func (p *plan) whyNot(card fodder.Card) string {
	if p.Question() != string(fodder.Playing) {
		return ""
	}
	if card == fodder.Tack {
		return p.Why(tack(fodder.Port).String())
	}
	return p.Why(cardPick(card))
}

// cards shows one suit of a hand, sorted so that each kind keeps its place.
func (p *plan) cards(held []fodder.Card) (shown []ui.Card) {
	sorted := slices.Sorted(slices.Values(held))
	for i, card := range sorted {
		c := ui.Card{Name: faces[card].name, Symbol: cardSymbol(card), Tone: "blue", Why: p.whyNot(card), Action: p.PickAction(cardPick(card))}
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

// openHands lists the seats whose cards the viewer sees.
func (p *plan) openHands() (seats []game.Seat) {
	for seat := range game.Seat(len(p.View.Ships)) {
		if p.Viewer.Sees(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}
