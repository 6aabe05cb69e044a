package blackbones

import (
	"cmp"
	"unicode/utf8"

	"quarterdeck/internal/msg"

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
		return p.T("black-bones.prompt.mine-takes", "Card", p.move.Card)
	case p.View.Phase == bones.Mined:
		return p.T("black-bones.prompt.mine-choose")
	case p.move.Verb == bones.End:
		return p.T("black-bones.prompt.end")
	case p.step == confirming && p.move.Verb == bones.Sail:
		return p.T("black-bones.prompt.confirm-sail", "To", p.move.To)
	case p.step == sailing:
		return p.T("black-bones.prompt.sail-with-card", "Card", p.move.Card)
	case p.step == aiming && p.View.Phase == bones.Unloading:
		return p.T("black-bones.prompt.unload")
	case p.step == aiming:
		return p.T("black-bones.prompt.aim")
	case p.step == bending:
		return p.T("black-bones.prompt.bend", "At", p.bendAt)
	case p.step == confirming:
		return p.promptAttack()
	}
	return p.promptTurn()
}

func (p *plan) explainCard() string {
	_, why := p.use(p.about)
	if p.about == bones.Curve && p.step == aiming {
		why = p.T("black-bones.prompt.aim-first")
	} else if p.about == bones.Curve && p.step == confirming && p.bendable().Len() > 0 {
		why = p.T("black-bones.prompt.tap-mark")
	}
	full := p.T("black-bones.prompt.about-card", "Card", p.about, "Gist", gist(p.about), "Why", why)
	if utf8.RuneCountInString(full) <= promptRoom {
		return full
	}
	return cmp.Or(why, full)
}

func (p *plan) promptOnlooker() string {
	switch v := p.View; {
	case p.Over:
		return ""
	case v.Phase == bones.Defending && p.rebounded():
		return p.T("black-bones.prompt.rival-answers-own", "Ship", v.Asked())
	case v.Phase == bones.Defending && v.Attack.From == p.Viewer:
		return p.T("black-bones.prompt.rival-answers-yours", "Ship", v.Asked(), "Weapon", v.Attack.Weapon)
	case v.Phase == bones.Defending:
		return p.T("black-bones.prompt.rival-answers", "Ship", v.Asked(), "Attacker", v.Attack.From, "Weapon", v.Attack.Weapon)
	case v.Phase == bones.Mined:
		return p.T("black-bones.prompt.rival-mined", "Ship", v.Turn)
	case v.Phase == bones.Unloading:
		return p.T("black-bones.prompt.rival-unloading", "Ship", v.Turn)
	default:
		return p.T("black-bones.prompt.rival-turn", "Ship", v.Turn)
	}
}

// rebounded reports whether the shooter has to answer their own shot.
func (p *plan) rebounded() bool { return p.View.Asked() == p.View.Turn }

func (p *plan) promptDefence() string {
	attack := p.View.Attack
	switch defenceless := len(p.Moves) == 1; {
	case p.rebounded() && defenceless:
		return p.T("black-bones.prompt.rebound-defenceless", "Attacker", attack.From)
	case p.rebounded():
		return p.T("black-bones.prompt.rebound-defend", "Attacker", attack.From)
	case defenceless:
		return p.T("black-bones.prompt.defenceless", "Attacker", attack.From, "Weapon", attack.Weapon)
	}
	return p.T("black-bones.prompt.defend", "Attacker", attack.From, "Weapon", attack.Weapon)
}

func (p *plan) promptAttack() string {
	attack := "black-bones.attack.shot."
	switch {
	case p.move.Verb == bones.FireKraken:
		attack = "black-bones.attack.kraken."
	case p.move.Verb == bones.Retry:
		attack = "black-bones.attack.retry."
	case p.bendable().Len() > 0:
		attack = "black-bones.attack.bendable."
	}
	if victims := p.rules.Victims(p.move); len(victims) > 0 {
		return p.T(attack+"hits", "Victims", msg.And(victims))
	}
	if p.shooting() && p.rules.Trace(p.move.Shot).Rock != grid.Nowhere {
		return p.T(attack+"shatters", "Rock", p.rules.Trace(p.move.Shot).Rock)
	}
	return p.T(attack + "misses")
}

func (p *plan) promptTurn() string {
	attacks, canSail := p.cheapestAttacks(), len(p.sails(bones.NoCard)) > 0
	switch further := p.furtherSail(); {
	case p.secondTry() != (bones.Move{}):
		return p.T("black-bones.prompt.second-try")
	case onlyKraken(attacks) && canSail:
		return p.T("black-bones.prompt.kraken-or-sail")
	case onlyKraken(attacks):
		return p.T("black-bones.prompt.kraken-only")
	case len(attacks) > 0 && canSail:
		return p.T("black-bones.prompt.aim-or-sail")
	case len(attacks) > 0:
		return p.T("black-bones.prompt.in-sights")
	case canSail && !p.View.Ships[p.Viewer].Ball:
		return p.T("black-bones.prompt.sail-for-ball")
	case canSail:
		return p.T("black-bones.prompt.sail-into-line")
	case further != bones.NoCard:
		return p.T("black-bones.prompt.sail-again", "Card", further)
	case p.canFire():
		return p.T("black-bones.prompt.keep-ball")
	case p.View.Round == bones.TruceRound && p.View.Ships[p.Viewer].Ball:
		return p.T("black-bones.prompt.truce")
	}
	return p.T("black-bones.prompt.nothing-left")
}

func onlyKraken(attacks map[game.Seat]bones.Move) bool {
	for _, attack := range attacks {
		if attack.Verb != bones.FireKraken {
			return false
		}
	}
	return len(attacks) > 0
}

// secondTry is the cheapest Try Again on offer, or the zero Move.
func (p *plan) secondTry() bones.Move {
	if tries := p.listed(func(move bones.Move) bool { return move.Verb == bones.Retry }); len(tries) > 0 {
		return tries[0]
	}
	return bones.Move{}
}

// confirmation is the wording of the button that makes the planned move.
func (p *plan) confirmation() msg.Msg {
	switch p.move.Verb {
	case bones.Sail:
		return msg.New("black-bones.button.sail", "To", p.move.To)
	case bones.FireKraken:
		return msg.New("black-bones.button.kraken")
	case bones.Retry:
		return msg.New("black-bones.button.retry")
	case bones.Defend:
		return msg.New("black-bones.button.defend", "Card", p.move.Card)
	case bones.Take:
		return msg.New("black-bones.button.take")
	case bones.Discard:
		return msg.New("black-bones.button.discard-card", "Card", p.move.Card)
	case bones.End:
		return msg.New("black-bones.button.discard-and-end", "Card", p.move.Card)
	default:
		return msg.New("black-bones.button.fire")
	}
}
