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

// face is a card and the short text of its effect, if it has one.
type face struct {
	ui.Card
	effect string
}

func cardFace(language *msg.Language, numbers *sky.Edition, card sky.Card) face {
	f := face{Card: ui.Card{Name: language.Text(card.Message()), Symbol: cardSymbol(card), Tone: deckTones[card.Deck()], Corner: strconv.Itoa(numbers.Points(card))}}
	if effect, has := numbers.Effect(card); has {
		f.effect = language.Text(effect.Face())
	}
	return f
}

func (p *plan) face(card sky.Card, action ui.Action) face {
	f := cardFace(p.Language, p.View.Numbers(), card)
	f.Action = action
	return f
}

// hasEffects reports whether the edition's cards can be cast.
func hasEffects(numbers *sky.Edition) bool { return numbers.CastsPerTurn > 0 }

// fan is some of a hand, under a heading. Its class lays the cards out.
type fan struct {
	heading, class string
	cards          []face
}

// The ways to lay cards out: small, upright with their text, and on their side.
const (
	smallCards   = "sky-cards"
	uprightCards = "sky-faces"
	slipCards    = "sky-slips"
	// glowing marks cards that can be cast now.
	glowing = " sky-ready"
)

// filled drops the fans that hold no card.
func filled(fans ...fan) []fan {
	return slices.DeleteFunc(fans, func(f fan) bool { return len(f.cards) == 0 })
}

// hand sorts the viewer's cards by what they are good for now.
func (p *plan) hand() []fan {
	ready := fan{heading: p.T("skyrose.hand.ready"), class: uprightCards + glowing}
	waiting := fan{heading: p.T("skyrose.hand.later"), class: uprightCards}
	if p.myTurn() {
		waiting.heading = p.T("skyrose.hand.not-now")
	}
	numbers := fan{class: smallCards}
	if hasEffects(p.View.Numbers()) {
		numbers.heading = p.T("skyrose.hand.points-only")
	}
	for _, card := range p.View.BestFirst(p.Viewer) {
		switch f := p.face(card, p.PickAction(castPick(card))); {
		case f.effect == "":
			f.Picked, f.Action = p.word(1) == card.String(), p.PickAction(cardsSheet+" "+card.String())
			numbers.cards = append(numbers.cards, f)
		case !p.myTurn():
			waiting.cards = append(waiting.cards, f)
		default:
			if f.Why = p.Say(p.Text(p.castRefusal(card))); f.Why == "" {
				ready.cards = append(ready.cards, f)
			} else {
				waiting.cards = append(waiting.cards, f)
			}
		}
	}
	return filled(ready, waiting, numbers)
}

// readCards handles the hand, and one card of it.
func (p *plan) readCards() {
	p.sheet, p.prompt = cardsSheet, p.handPrompt()
	card, err := sky.ParseCard(p.word(1))
	if p.word(0) == "resurrect" {
		card, err = sky.Resurrect, nil
	}
	switch numbers := p.View.Numbers(); {
	case err != nil || !slices.Contains(p.me.Hand, card):
		if m, advised := p.advises(sky.Cast); advised {
			p.lead(p.Text(m.Card), plain("card-"+m.Card.String()), p.PickAction(castPick(m.Card)))
		}
	case hasEffects(numbers):
		p.readCard(card)
	case card == sky.Resurrect:
		p.readResurrect()
	default:
		p.prompt = p.T("skyrose.hand.card", "Card", card, "Deck", card.Deck(), "Count", numbers.Points(card))
	}
}

func (p *plan) handPrompt() string {
	switch left := p.View.Numbers().CastsPerTurn - p.View.Turn.Casts; {
	case !hasEffects(p.View.Numbers()):
		return p.T("skyrose.hand.prompt")
	case !p.myTurn():
		return p.T("skyrose.hand.off-turn")
	case left <= 0:
		return p.T("skyrose.hand.casts-spent")
	default:
		return p.T("skyrose.hand.casts-left", "Count", left)
	}
}

// readResurrect is the one spell of an edition that has no other effects.
func (p *plan) readResurrect() {
	card := sky.Resurrect
	p.prompt = p.T("skyrose.hand.resurrect-card", "Card", card, "Deck", card.Deck(), "Count", p.View.Numbers().Points(card))
	for piece := range p.me.Pieces.At(sky.Nowhere).All() {
		if m := (sky.Move{Verb: sky.Revive, Piece: piece}); p.can(m) {
			p.confirm(p.T("skyrose.hand.resurrect", "Piece", p.nameOf(piece)), m)
		}
	}
}
