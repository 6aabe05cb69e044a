package skyrose

import (
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

func (p *plan) planBattle() {
	p.battle, _ = p.View.PlanAttack(p.Viewer, p.move) // The move is legal.
	p.sheet, p.focus = attackSheet, []sky.Hex{p.move.At}
	p.marks = []mark{{p.move.At, hostile, ui.Move(p.move.String()), msg.New("skyrose.spot.confirm-attack")}}
	p.confirming = true
	p.prompt = p.T("skyrose.battle.attack-foe", "Foe", p.View.FoeName(p.battle, p.Viewer))
	if p.battle.Defence.Seat != sky.Nobody && p.me.Allies.Has(p.battle.Defence.Seat) {
		p.prompt = p.T("skyrose.battle.attack-ally", "Foe", p.View.FoeName(p.battle, p.Viewer))
		p.View = withoutLoans(p.View, p.Viewer, p.battle.Defence.Seat)
	}
	p.plays = p.View.Suggest(p.battle, p.Viewer)
	p.back()
	p.confirm(p.T("skyrose.battle.attack"), p.move)
}

// repairings offers each other way of pairing that differs in one fighter.
func (p *plan) repairings(duel int) (options []button) {
	b := p.battle
	front, _ := p.View.FrontAt(p.Viewer, b.At) // The attack is legal.
	offer := func(seat game.Seat, piece sky.Piece, key string, slot func(*sky.Duel) *sky.Piece) {
		duels := slices.Clone(b.Duels)
		was := *slot(&duels[duel])
		for i := range duels {
			if *slot(&duels[i]) == piece {
				*slot(&duels[i]) = was
			}
		}
		*slot(&duels[duel]) = piece
		if piece != was && front.CheckPairs(duels) == nil {
			label := p.T(key, "Piece", pieceName(p.View, seat, piece))
			options = append(options, button{figureOf(p.View, seat, piece, b.At), label, "btn sky-small", p.PickAction(sky.AttackMove(b.At, duels).String())})
		}
	}
	for _, piece := range front.Attackers {
		// Soldiers in one place, at home or aboard, are all alike.
		sent := b.Duels[duel].Attacker
		twin := piece.IsSoldier() && sent.IsSoldier() && p.me.Pieces[piece] == p.me.Pieces[sent]
		if !twin && !slices.ContainsFunc(b.Duels, func(d sky.Duel) bool { return d.Attacker == piece }) {
			offer(p.Viewer, piece, "skyrose.battle.send", func(d *sky.Duel) *sky.Piece { return &d.Attacker })
		}
	}
	for _, piece := range front.Defenders {
		// Soldiers on one home island are all alike.
		if b.At.Terrain() != sky.HomeIsland || !piece.IsSoldier() || !b.Duels[duel].Defender.IsSoldier() {
			offer(b.Defence.Seat, piece, "skyrose.battle.face", func(d *sky.Duel) *sky.Piece { return &d.Defender })
		}
	}
	return options
}

func (p *plan) readCommit() {
	b := p.View.Battle
	p.sheet, p.battle, p.focus = commitSheet, b, []sky.Hex{b.At}
	// The odds before the attack were for these cards, so they start out chosen.
	suggested, none := sky.CommitMove(p.View.Suggest(b, p.Viewer)), sky.CommitMove(nil)
	if !p.whole || !p.can(p.move) {
		p.move = suggested
	}
	p.plays = p.move.Plays(len(b.Duels))
	if p.duel >= len(b.Duels) {
		p.duel = 0
	}
	p.prompt = p.commitPrompt()
	if p.move == none && suggested != none {
		p.lead(p.T("skyrose.battle.suggest"), figure{}, p.PickAction(suggested.String()))
		p.offerButton(p.T("skyrose.battle.fight-unarmed"), figure{}, ui.Move(none.String()))
		return
	}
	if p.move != suggested {
		p.offerButton(p.T("skyrose.battle.suggest"), figure{}, p.PickAction(suggested.String()))
	} else if p.move != none {
		p.offerButton(p.T("skyrose.battle.clear"), figure{}, p.PickAction(none.String()))
	}
	if played := len(slices.Concat(p.plays...)); played > 0 {
		p.confirm(p.T("skyrose.battle.fight", "Count", played), p.move)
	} else {
		p.confirm(p.T("skyrose.battle.fight-unarmed"), p.move)
	}
}

func (p *plan) commitPrompt() string {
	b := p.battle
	switch defending, answers := p.Viewer != b.Attack.Seat, p.View.Answers(b); {
	case defending && b.Kind == sky.RaidBattle && p.me.Castle:
		return p.T("skyrose.battle.raided", "Rival", b.Attack.Seat)
	case defending:
		return p.T("skyrose.battle.attacked", "Rival", b.Attack.Seat)
	case answers > 1:
		return p.T("skyrose.battle.choose-strong", "Count", answers)
	}
	return p.T("skyrose.battle.choose-cards")
}

func (p *plan) commitPick(plays [][]sky.Card, duel int) ui.Action {
	if duel == 0 {
		return p.PickAction(sky.CommitMove(plays).String())
	}
	return p.PickAction(sky.CommitMove(plays).String() + " #" + strconv.Itoa(duel))
}

// battleHand is the hand, where a tap adds a card to the chosen duel or takes it back.
func (p *plan) battleHand() []fan {
	numbers, effects := fan{class: smallCards}, fan{heading: p.T("skyrose.battle.gives-up"), class: slipCards}
	for _, card := range p.View.BestFirst(p.Viewer) {
		shown, plays := p.face(card, ui.Action{}), make([][]sky.Card, len(p.plays))
		for duel, played := range p.plays {
			plays[duel] = slices.DeleteFunc(slices.Clone(played), func(c sky.Card) bool { return c == card })
			shown.Picked = shown.Picked || len(plays[duel]) < len(played)
		}
		if !shown.Picked {
			plays[p.duel] = append(plays[p.duel], card)
		}
		if shown.Action = p.commitPick(plays, p.duel); shown.effect == "" {
			numbers.cards = append(numbers.cards, shown)
		} else {
			effects.cards = append(effects.cards, shown)
		}
	}
	return filled(numbers, effects)
}
