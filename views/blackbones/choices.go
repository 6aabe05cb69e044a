package blackbones

import (
	"fmt"

	"quarterdeck/internal/msg"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

// The symbols that mark a square to tap.
const (
	markSail   = "mark-sail"
	markSights = "mark-sights"
	markArrow  = "mark-arrow"
	markBend   = "mark-bend"
)

// choice is what tapping a square does.
type choice struct {
	action ui.Action
	// label says so to screen readers.
	label   msg.Msg
	mark    string
	degrees int
}

// choices is all that a plan adds to the chart.
type choices struct {
	squares map[grid.Square]choice
	// options are the flights to choose from, and preview is the one chosen so far.
	options []line
	preview line
	// course is a sail that waits to be confirmed.
	course line
}

func (c choices) hasLines() bool { return len(c.options) > 0 || c.preview.drawn() || c.course.drawn() }

func (p *plan) choices() choices {
	c := choices{squares: map[grid.Square]choice{}}
	switch {
	case p.step == choosing:
		p.offerSails(&c, bones.NoCard)
		p.offerVictims(&c)
		p.offerOwnShip(&c)
	case p.step == sailing:
		p.offerSails(&c, p.move.Card)
	case p.step == aiming:
		p.offerAims(&c)
	case p.step == bending:
		p.offerTurns(&c)
	case p.step == confirming && isAttack(p.move):
		p.previewAttack(&c)
	case p.step == confirming && p.move.Verb == bones.Sail:
		c.course = line{points: centres([]grid.Square{p.here(), p.move.To})}
		c.squares[p.move.To] = sailChoice(p.move)
	}
	return c
}

func (p *plan) offerSails(c *choices, card bones.Card) {
	for _, move := range p.sails(card) {
		c.squares[move.To] = sailChoice(move)
	}
}

func sailChoice(move bones.Move) choice {
	return choice{action: ui.Move(move.String()), label: msg.New("black-bones.tap.sail"), mark: markSail}
}

func (p *plan) offerVictims(c *choices) {
	for victim, attack := range p.cheapestAttacks() {
		c.squares[p.View.Ships[victim].At] = choice{action: p.propose(attack), label: aimAt(victim), mark: markSights}
	}
}

// offerOwnShip makes a tap on the viewer's ship do what is left to do with it.
func (p *plan) offerOwnShip(c *choices) {
	switch card := p.furtherSail(); {
	case card != bones.NoCard:
		c.squares[p.here()] = choice{action: p.PickAction("sail " + card.String()), label: msg.New("black-bones.tap.sail-again")}
	case p.canFire():
		c.squares[p.here()] = choice{action: p.PickAction("fire"), label: msg.New("black-bones.tap.take-aim")}
	}
}

// furtherSail is the cheapest card that would pay for another sail, if any.
func (p *plan) furtherSail() bones.Card {
	for _, card := range []bones.Card{bones.ExtraMove, bones.Jolly} {
		if len(p.sails(card)) > 0 {
			return card
		}
	}
	return bones.NoCard
}

func (p *plan) offerAims(c *choices) {
	for victim, attack := range p.cheapestAttacks() {
		if attack.Verb == bones.Fire || attack.Verb == bones.FireAt {
			c.squares[p.View.Ships[victim].At] = choice{action: p.propose(attack), label: aimAt(victim), mark: markSights}
		}
	}
	shot := p.move.Shot
	for _, shot.Aim = range grid.Compass {
		p.offerLeg(c, shot, p.here(), shot.Aim, msg.New("black-bones.tap.aim", "Heading", shot.Aim))
	}
}

func (p *plan) offerTurns(c *choices) {
	shot := p.move.Shot
	flight := p.rules.Trace(shot)
	c.preview = line{points: centres(shot.Route(p.here(), bones.Flight{End: p.bendAt})), laser: shot.Laser}
	c.squares[p.bendAt] = choice{action: p.BackAction(p.previousPick()), label: msg.New("black-bones.tap.no-curve"), mark: markBend}
	for _, heading := range []grid.Direction{flight.Heading.Left(), flight.Heading.Right()} {
		p.offerLeg(c, shot.Curved(p.bendAt, heading), p.bendAt, heading, msg.New("black-bones.tap.curve", "Heading", heading))
	}
}

// offerLeg lets any square on the last leg of a shot choose that shot.
func (p *plan) offerLeg(c *choices, shot bones.Shot, from grid.Square, heading grid.Direction, label msg.Msg) {
	flight := p.rules.Trace(shot)
	if flight.End == from {
		return
	}
	c.options = append(c.options, line{points: centres([]grid.Square{from, flight.End}), laser: shot.Laser})
	first := bones.Sea.Step(from, heading)
	for at := from; at != flight.End; {
		at = bones.Sea.Step(at, heading)
		offer := choice{action: p.propose(fire(shot)), label: label}
		switch _, inSights := c.squares[at]; {
		case flight.Struck.Has(at):
			offer.mark = markSights
		case inSights:
			continue // A ship in fog keeps the shot that would hit it.
		case at == first:
			offer.mark, offer.degrees = markArrow, heading.Degrees()
		}
		c.squares[at] = offer
	}
}

func (p *plan) previewAttack(c *choices) {
	confirm := choice{action: ui.Move(p.move.String()), label: p.attackLabel(), mark: markSights}
	switch p.move.Verb {
	case bones.Fire:
		flight := p.rules.Trace(p.move.Shot)
		c.preview = flightLine(p.move, p.move.Shot.Route(p.here(), flight), flight.Lost)
		for square := range p.bendable().All() {
			c.squares[square] = choice{action: p.PickAction(fmt.Sprint(p.move, " curve ", square)), label: msg.New("black-bones.tap.curve-here"), mark: markBend}
		}
		if flight.Rock != grid.Nowhere {
			c.squares[flight.Rock] = confirm
		}
	case bones.FireAt:
		c.preview = line{points: centres([]grid.Square{p.here(), p.View.Ships[p.move.Victim].At})}
	case bones.Retry:
		c.preview = attackLine(p.View.Attack)
		p.offerOtherRetries(c)
	default:
	}
	for _, victim := range p.rules.Victims(p.move) {
		c.squares[p.View.Ships[victim].At] = confirm
	}
}

func (p *plan) offerOtherRetries(c *choices) {
	for _, victim := range p.View.Attack.Defended {
		c.squares[p.View.Ships[victim].At] = choice{action: p.propose(retry(victim, p.move.Card)), label: aimAt(victim)}
	}
}

func aimAt(victim game.Seat) msg.Msg { return msg.New("black-bones.tap.aim-at", "Victim", victim) }

func (p *plan) attackLabel() msg.Msg {
	switch p.move.Verb {
	case bones.FireKraken:
		return msg.New("black-bones.tap.kraken")
	case bones.Retry:
		return msg.New("black-bones.tap.retry")
	default:
		return msg.New("black-bones.tap.fire")
	}
}

func retry(victim game.Seat, card bones.Card) bones.Move {
	return bones.Move{Verb: bones.Retry, Victim: victim, Card: card}
}
