package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// weaponPowers are all cast alike. They differ in the next battle.
var weaponPowers = map[Power]power{
	WinTies:   wielded("win-ties"),
	TwoDice:   wielded("two-dice"),
	PressOn:   wielded("press-on"),
	Trophies:  wielded("trophies"),
	Temper:    wielded("temper"),
	Chill:     wielded("chill"),
	DoubleDie: wielded("double-die"),
	Shield:    wielded("shield"),
	Shatter:   wielded("shatter"),
	Dazzle:    wielded("dazzle"),
}

func wielded(key string) power {
	return power{key: key, homely: true, apply: func(_ *State, p play, _ *game.Env) { p.me.Weapon = p.Card }}
}

// arms are all that is public of one side of a duel.
type arms struct {
	base, guard int
	weapon      Effect
	lent        []Card
}

// matchup is a duel from one side. Both the dice and the odds go by it.
type matchup struct {
	*Edition
	own, foe arms
}

func (t *Table) matchup(b *Battle, duel int, attacking bool) matchup {
	attack := t.arms(b.Attack.Seat, b.Defence.Seat, duel, b.Duels[duel].Attacker.Strength())
	defence := t.arms(b.Defence.Seat, b.Attack.Seat, duel, t.DefenderStrength(b, duel))
	if b.Defence.Seat != Nobody && t.Players[b.Defence.Seat].Charms.Has(Guarded) {
		_, defence.guard = t.Numbers().cardWith(Guard)
	}
	if attacking {
		return matchup{t.Numbers(), attack, defence}
	}
	return matchup{t.Numbers(), defence, attack}
}

func (t *Table) arms(seat, foe game.Seat, duel, base int) arms {
	a := arms{base: base}
	if seat != Nobody {
		a.weapon, _ = t.Numbers().Effect(t.Players[seat].Weapon)
		if duel == 0 {
			// An attack on an ally will call in the cards lent between the two.
			a.lent = slices.DeleteFunc(t.LentTo(seat), func(card Card) bool { return foe != Nobody && t.Players[foe].Loan.Card == card })
		}
	}
	return a
}

// reversed is the same duel from the other side.
func (m matchup) reversed() matchup { return matchup{m.Edition, m.foe, m.own} }

// counts is what a card of so many Battle Points adds.
func (m matchup) counts(points int) int {
	if m.foe.weapon.Power == Chill {
		points = min(points, m.foe.weapon.Amount)
	}
	if m.own.weapon.Power == Temper {
		points += m.own.weapon.Amount
	}
	return points
}

// strength is the score before the die.
func (m matchup) strength(played []Card) int {
	sum, best := m.own.guard, 0
	if m.foe.weapon.Power != Dazzle {
		sum += m.own.base
	}
	for _, pile := range [...][]Card{played, m.own.lent} {
		for _, card := range pile {
			points := m.counts(m.Points(card))
			sum, best = sum+points, max(best, points)
		}
	}
	if m.foe.weapon.Power == Shatter {
		sum -= best
	}
	return sum
}

// pips is what a face of the die adds.
func (a arms) pips(face int) int {
	if a.weapon.Power == DoubleDie {
		return 2 * face
	}
	return face
}

// throws counts how many of 36 throws leave a face showing.
func (a arms) throws(face int) int64 {
	if a.weapon.Power == TwoDice {
		return int64(2*face - 1)
	}
	return 6
}

func (m matchup) winsTies() bool {
	return m.own.weapon.Power == WinTies && m.foe.weapon.Power != WinTies
}

// Strength is one side's score in a duel before the die: its Battle Points and
// these cards, with what weapons, a guard and lent cards make of them.
func (t *Table) Strength(b *Battle, duel int, attacking bool, played []Card) int {
	return t.matchup(b, duel, attacking).strength(played)
}

// wields reports whether a blow was struck with a weapon of this power.
func (e *Edition) wields(blow Blow, kind Power) bool {
	effect, _ := e.Effect(blow.Weapon)
	return effect.Power == kind
}
