package blackbones

import (
	"strings"

	"quarterdeck/internal/msg"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

// tones gives each card its band's colour.
var tones = [...]string{
	bones.ExtraMove: "green",
	bones.Armor:     "blue",
	bones.Jolly:     "gold",
	bones.Rebound:   "blue",
	bones.TryAgain:  "red",
	bones.Antifog:   "red",
	bones.Laser:     "red",
	bones.Kraken:    "purple",
	bones.Curve:     "red",
}

// gist says what a card does, shortly enough for the prompt.
func gist(card bones.Card) msg.Msg { return msg.New("black-bones.gist." + card.String()) }

func cardSymbol(card bones.Card) string { return art.Symbol("card-" + card.String()) }

func (p *plan) hand() []ui.Card {
	cards := make([]ui.Card, len(p.held()))
	var copies [len(tones)]int
	for i, card := range p.held() {
		copies[card]++
		pick, why := p.use(card)
		if why != "" || pick == p.pick {
			pick = p.explaining(card)
		}
		inUse := copies[card] <= p.uses(card)
		if inUse {
			why = ""
		}
		cards[i] = ui.Card{
			Name: p.Text(card), Symbol: cardSymbol(card), Tone: tones[card], Why: why,
			Picked: inUse || (card == p.about && copies[card] == 1), Action: p.PickAction(pick),
		}
	}
	return cards
}

// explaining is the pick that has a card explained, or that stops explaining it.
func (p *plan) explaining(card bones.Card) string {
	if card == p.about {
		return p.pick
	}
	return strings.TrimSpace("about " + card.String() + " " + p.pick)
}

// uses is how many cards of a kind the plan has put to use so far.
func (p *plan) uses(card bones.Card) int {
	switch {
	case p.step == bending && card == bones.Curve:
		return p.move.Shot.Cost(card) + 1
	case card == p.move.Card, card == bones.Kraken && p.move.Verb == bones.FireKraken:
		return 1
	}
	return p.move.Shot.Cost(card)
}

// use gives the pick that plays a card, or else why it cannot be played now.
// The present pick stands for a card that a tap can only explain.
func (p *plan) use(card bones.Card) (pick, why string) {
	switch {
	case p.step == watching:
		return p.pick, ""
	case p.View.Phase == bones.Mined:
		return p.attempt(bones.Move{Verb: bones.Discard, Card: card})
	case p.move.Verb == bones.End:
		return p.attempt(bones.Move{Verb: bones.End, Card: card})
	case card == bones.Armor, card == bones.Rebound, card == bones.Jolly && p.View.Phase == bones.Defending:
		return p.attempt(bones.Move{Verb: bones.Defend, Card: card})
	case card == bones.TryAgain, card == bones.Jolly && p.jollyRetries():
		return p.attempt(retry(p.secondTry().Victim, card))
	case card == bones.ExtraMove, card == bones.Jolly:
		return p.useToSail(card)
	case card == bones.Kraken:
		return p.attempt(bones.Move{Verb: bones.FireKraken})
	}
	return p.useOnShot(card)
}

func (p *plan) attempt(move bones.Move) (pick, why string) {
	return move.String(), p.Why(move.String())
}

// jollyRetries reports whether a tap on a Jolly means a second try. A further
// tap then means a sail.
func (p *plan) jollyRetries() bool {
	return len(p.View.Attack.Defended) > 0 && p.move.Card != bones.Jolly
}

func (p *plan) useToSail(card bones.Card) (pick, why string) {
	switch {
	case p.step == sailing && p.move.Card == card:
		return "", ""
	case len(p.sails(card)) > 0:
		return "sail " + card.String(), ""
	case p.View.Phase == bones.Playing && p.View.Sailed:
		return "", p.T("black-bones.prompt.hemmed-in")
	}
	return p.attempt(bones.Move{Verb: bones.Sail, To: p.here(), Card: card})
}

// useOnShot adds a Laser or Antifog to the shot or takes it off. A Curve is
// placed on the chart.
func (p *plan) useOnShot(card bones.Card) (pick, why string) {
	if !p.canFire() {
		return p.attempt(fire(bones.Shot{Aim: grid.North}))
	}
	shot := p.move.Shot
	shot.Laser = shot.Laser != (card == bones.Laser)
	shot.Antifog = shot.Antifog != (card == bones.Antifog)
	switch {
	case !p.shooting() || p.step == aiming:
		return aimPick(shot), ""
	case card == bones.Curve && p.bendable().Len() == 0:
		return "", p.T("black-bones.prompt.no-turn")
	case card == bones.Curve:
		return p.pick, ""
	case p.can(fire(shot)):
		return fire(shot).String(), ""
	}
	return aimPick(shot), "" // The change has spoilt the shot's curves.
}
