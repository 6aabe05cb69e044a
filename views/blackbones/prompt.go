package blackbones

import (
	"fmt"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// promptRoom is about what fits on two lines of a phone.
const promptRoom = 76

func (p *plan) prompt() string {
	switch {
	case p.about != bones.NoCard:
		return p.explainCard()
	case p.step == watching:
		return p.promptOnlooker()
	case p.View.Phase == bones.Defending:
		return p.promptDefence()
	case p.View.Phase == bones.Mined && len(p.Moves) == 1:
		return fmt.Sprintf("You struck a mine! It takes your %s.", p.move.Card.Title())
	case p.View.Phase == bones.Mined:
		return "You struck a mine! Choose a card to lose."
	case p.move.Verb == bones.End:
		return "As you end your turn, you may tap one card to throw overboard."
	case p.step == confirming && p.move.Verb == bones.Sail:
		return fmt.Sprintf("Tap the anchor to sail to %v.", p.move.To)
	case p.step == sailing:
		return fmt.Sprintf("Tap an anchor to sail there with your %s.", p.move.Card.Title())
	case p.step == aiming && p.View.Phase == bones.Unloading:
		return "Two cannonballs! One must be fired now: tap a line to aim."
	case p.step == aiming:
		return "Take aim: tap a line of fire, or a ship in your sights."
	case p.step == bending:
		return fmt.Sprintf("Which way should the shot turn on %v? Tap a line.", p.bendAt)
	case p.step == confirming:
		return p.promptAttack()
	}
	return p.promptTurn()
}

func (p *plan) explainCard() string {
	_, why := p.use(p.about)
	if p.about == bones.Curve && p.step == aiming {
		why = "Aim the shot first."
	} else if p.about == bones.Curve && p.step == confirming && p.bendable().Len() > 0 {
		why = "Tap a yellow mark on its path."
	}
	if full := fmt.Sprintf("%s: %s. %s", p.about.Title(), faces[p.about].gist, why); len(full) <= promptRoom {
		return full
	}
	return why
}

func (p *plan) promptOnlooker() string {
	switch v := p.View; {
	case p.Over:
		return ""
	case v.Phase == bones.Defending:
		return fmt.Sprintf("%v must answer %v's %s.", v.Asked(), v.Attack.From, v.Attack.Weapon.Title())
	case v.Phase == bones.Mined:
		return fmt.Sprintf("%v struck a mine, and must discard.", v.Turn)
	case v.Phase == bones.Unloading:
		return fmt.Sprintf("%v has two cannonballs, and must fire one.", v.Turn)
	default:
		return fmt.Sprintf("%v is at the helm.", v.Turn)
	}
}

func (p *plan) promptDefence() string {
	attack := p.View.Attack
	advice := "Play a defence, or take the hit."
	if len(p.Moves) == 1 {
		advice = "No card of yours can stop it."
	}
	return fmt.Sprintf("%v's %s is upon you! %s", attack.From, attack.Weapon.Title(), advice)
}

func (p *plan) promptAttack() string {
	outcome := "hits nothing"
	if victims := p.rules.Victims(p.move); len(victims) > 0 {
		outcome = "hits " + game.ListSeats(victims)
	} else if p.shooting() && p.rules.Trace(p.move.Shot).Rock != grid.Nowhere {
		outcome = fmt.Sprint("shatters the rock on ", p.rules.Trace(p.move.Shot).Rock)
	}
	switch {
	case p.move.Verb == bones.FireKraken:
		return "The Kraken " + outcome + ", and costs your cannonball."
	case p.move.Verb == bones.Retry:
		return "A second try " + outcome + ", and needs no cannonball."
	case p.bendable().Len() > 0:
		return "This shot " + outcome + ". Tap a yellow mark to curve it."
	}
	return "This shot " + outcome + "."
}

func (p *plan) promptTurn() string {
	attacks, canSail := p.cheapestAttacks(), len(p.sails(bones.NoCard)) > 0
	switch further := p.furtherSail(); {
	case p.secondTry() != (bones.Move{}):
		return "Your attack was stopped. You may try again now, with no new ball."
	case len(attacks) > 0 && canSail:
		return "Your turn: tap a ship in your sights to aim, or an anchor to sail."
	case len(attacks) > 0:
		return "A ship is in your sights: tap it to aim."
	case canSail && !p.View.Ships[p.Viewer].Ball:
		return "Your turn: tap an anchor to sail. A tile may hide a cannonball."
	case canSail:
		return "Your turn: tap an anchor to sail into line with a rival."
	case further != bones.NoCard:
		return fmt.Sprintf("Tap your %s card to sail again, or end your turn.", further.Title())
	case p.canFire():
		return "No ship is in your sights. You can keep your cannonball for later."
	case p.View.Round == bones.TruceRound && p.View.Ships[p.Viewer].Ball:
		return "Nobody may fire in the first round. End your turn."
	}
	return "You have done all that you can. End your turn."
}

// secondTry is the cheapest Try Again on offer, or the zero Move.
func (p *plan) secondTry() bones.Move {
	if tries := p.listed(func(move bones.Move) bool { return move.Verb == bones.Retry }); len(tries) > 0 {
		return tries[0]
	}
	return bones.Move{}
}

// confirmation is the wording of the button that makes the planned move.
func (p *plan) confirmation() string {
	switch p.move.Verb {
	case bones.Sail:
		return fmt.Sprint("Sail to ", p.move.To)
	case bones.FireKraken:
		return "Wake the Kraken!"
	case bones.Retry:
		return "Try again!"
	case bones.Defend:
		return "Play " + p.move.Card.Title()
	case bones.Take:
		return "Take the hit"
	case bones.Discard:
		return "Discard " + p.move.Card.Title()
	case bones.End:
		return "Discard " + p.move.Card.Title() + " and end"
	default:
		return "Fire!"
	}
}
