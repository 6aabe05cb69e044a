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
	p.plays = p.View.Suggest(p.battle, p.Viewer)
	p.prompt = p.T("skyrose.battle.attack-foe", "Foe", p.View.FoeName(p.battle, p.Viewer))
	if p.battle.Defence.Seat != sky.Nobody && p.me.Allies.Has(p.battle.Defence.Seat) {
		p.prompt = p.T("skyrose.battle.attack-ally", "Foe", p.View.FoeName(p.battle, p.Viewer))
	}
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
		if !slices.ContainsFunc(b.Duels, func(d sky.Duel) bool { return d.Attacker == piece }) {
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
	p.prompt = p.T("skyrose.battle.choose-cards")
	if p.Viewer != b.Attack.Seat {
		p.prompt = p.T("skyrose.battle.attacked", "Rival", b.Attack.Seat)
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

func (p *plan) commitPick(plays [][]sky.Card, duel int) ui.Action {
	if duel == 0 {
		return p.PickAction(sky.CommitMove(plays).String())
	}
	return p.PickAction(sky.CommitMove(plays).String() + " #" + strconv.Itoa(duel))
}

// battleHand is the hand, where a tap adds a card to the chosen duel or takes it back.
func (p *plan) battleHand() (hand []ui.Card) {
	for _, card := range p.View.BestFirst(p.Viewer) {
		shown, plays := cardFace(p.Language, p.View.Numbers(), card), make([][]sky.Card, len(p.plays))
		for duel, played := range p.plays {
			plays[duel] = slices.DeleteFunc(slices.Clone(played), func(c sky.Card) bool { return c == card })
			shown.Picked = shown.Picked || len(plays[duel]) < len(played)
		}
		if !shown.Picked {
			plays[p.duel] = append(plays[p.duel], card)
		}
		shown.Action = p.commitPick(plays, p.duel)
		hand = append(hand, shown)
	}
	return hand
}

// matchup is one duel before the dice.
type matchup struct {
	mine, theirs       figure
	myName, theirName  msg.Msg
	myScore, theirBase int
	cards              []sky.Card
	odds               sky.Odds
	// caveat says what the odds assume.
	caveat string
}

func (p *plan) matchup(duel int) matchup {
	v, b := p.View, p.battle
	attacking, pair, cards := p.Viewer == b.Attack.Seat, b.Duels[duel], p.plays[duel]
	mine, theirs, rival, base := pair.Attacker, pair.Defender, b.Defence.Seat, v.DefenderStrength(b, duel)
	if !attacking {
		mine, theirs, rival, base = theirs, mine, b.Attack.Seat, mine.Strength()
	}
	m := matchup{
		mine: p.mine(mine), myName: pieceName(v, p.Viewer, mine), myScore: mine.Strength() + v.Numbers().Points(cards...),
		theirs: figureOf(v, rival, theirs, b.At), theirName: pieceName(v, rival, theirs), theirBase: base,
		cards: cards, odds: v.DuelOdds(b, duel, attacking, cards),
	}
	switch {
	case rival != sky.Nobody && len(v.Players[rival].Hand) > 0:
		none, two := m.odds.Win, v.Numbers().Odds(m.myScore-base, sky.Mix{1, 1}).Win
		m.odds = v.Numbers().Odds(m.myScore-base, sky.Mix{1})
		m.caveat = p.T("skyrose.odds.rival-cards", "WithNone", none, "WithTwo", two)
	case v.Mirrors(b) && len(cards) > 0:
		m.caveat = p.T("skyrose.odds.mirrored", "Count", len(cards))
	case p.sheet == attackSheet && len(cards) > 0:
		m.caveat = p.T("skyrose.odds.own-cards", "WithNone", v.DuelOdds(b, duel, true, nil).Win)
	}
	return m
}

// stakes says what a battle can win and lose.
func stakes(v *sky.View, b *sky.Battle) msg.Msg {
	switch shade := v.Numbers().Shade(b.At); b.Kind {
	case sky.MonsterBattle:
		return msg.New("skyrose.stakes.monster", "Prize", shade.Prize(), "Count", shade.Strength())
	case sky.SeaBattle:
		return msg.New("skyrose.stakes.sea", "Count", sky.ShipAttackPoints)
	case sky.CastleBattle:
		return msg.New("skyrose.stakes.castle", "Count", sky.ChampionPoints)
	case sky.RaidBattle:
		return msg.New("skyrose.stakes.raid", "Count", sky.RaidPoints)
	}
	return msg.New("skyrose.stakes.land")
}

// verdict sums up the latest battle.
func (p *plan) verdict() string {
	r := p.View.Report
	first := r.Duels[0]
	if len(r.Duels) == 1 {
		winner, loser := first[0], first[1]
		if winner.Score < loser.Score {
			winner, loser = loser, winner
		}
		name := func(b sky.Blow) msg.Msg { return p.View.FighterName(b.Seat, b.Piece, r.At, p.Viewer) }
		if winner.Score == loser.Score {
			return p.T("skyrose.verdict.tie", "Attacker", name(winner), "Defender", name(loser), "Score", winner.Score)
		}
		return p.T("skyrose.verdict.win", "Winner", name(winner), "Loser", name(loser), "High", winner.Score, "Low", loser.Score)
	}
	won, lost := 0, 0
	for _, blows := range r.Duels {
		if blows[0].Score > blows[1].Score {
			won++
		} else if blows[0].Score < blows[1].Score {
			lost++
		}
	}
	if first[0].Seat == p.Viewer {
		return p.T("skyrose.verdict.your-duels", "Count", len(r.Duels), "Won", won, "Lost", lost)
	}
	return p.T("skyrose.verdict.duels", "Seat", first[0].Seat, "Count", len(r.Duels), "Won", won, "Lost", lost)
}

// outcome is the end of a class and of a key.
func outcome(own, other sky.Blow) string {
	switch {
	case own.Score > other.Score:
		return "wins"
	case own.Score < other.Score:
		return "loses"
	}
	return "ties"
}

// A battle's reveal plays in this order, in milliseconds.
const (
	revealCards = 100
	revealDice  = 600
	revealScore = 1300
)

// revealing plays a motion only when the battle is the last thing that happened.
func revealing(v *sky.View, motion ui.Motion) []ui.Motion {
	if v.Last.Verb != "battle" {
		return nil
	}
	return []ui.Motion{motion}
}

func flip(delay int) ui.Motion {
	return ui.Motion{Delay: delay, Duration: 400, Frames: []ui.Keyframe{{"scale": "0 1"}, {"scale": "1 1"}}}
}

func tumble(delay int) ui.Motion {
	return ui.Motion{Delay: delay, Duration: 650, Easing: "ease-out", Frames: []ui.Keyframe{
		{"rotate": "-540deg", "translate": "0 -24px", "opacity": 0}, {"opacity": 1, "offset": 0.2}, {"rotate": "0deg", "translate": "0 0"},
	}}
}
