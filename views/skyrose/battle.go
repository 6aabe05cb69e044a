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
	} else if answers := p.View.Answers(b); answers > 1 {
		p.prompt = p.T("skyrose.battle.choose-strong", "Count", answers)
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

// matchup is one duel before the dice.
type matchup struct {
	mine, theirs       figure
	myName, theirName  msg.Msg
	myScore, theirBase int
	cards              []sky.Card
	// draws are the cards that a monster or the castle will add.
	draws sky.Mix
	odds  sky.Odds
	// caveat says what the odds assume.
	caveat string
}

func (p *plan) matchup(duel int) matchup {
	v, b := p.View, p.battle
	attacking, pair, cards := p.Viewer == b.Attack.Seat, b.Duels[duel], p.plays[duel]
	mine, theirs, rival := pair.Attacker, pair.Defender, b.Defence.Seat
	if !attacking {
		mine, theirs, rival = theirs, mine, b.Attack.Seat
	}
	m := matchup{
		mine: p.mine(mine), myName: pieceName(v, p.Viewer, mine), myScore: v.Strength(b, duel, attacking, cards),
		theirs: figureOf(v, rival, theirs, b.At), theirName: pieceName(v, rival, theirs), theirBase: v.Strength(b, duel, !attacking, nil),
		cards: cards, draws: v.FoeDraws(b, duel, cards), odds: v.BattleOdds(b, attacking, p.plays)[duel],
	}
	switch drawn := total(m.draws); {
	case rival != sky.Nobody && len(v.Players[rival].Hand) > 0:
		none, two := m.odds.Win, v.OddsAgainst(b, duel, attacking, cards, sky.Mix{1, 1}).Win
		m.odds = v.OddsAgainst(b, duel, attacking, cards, sky.Mix{1})
		m.caveat = p.T("skyrose.odds.rival-cards", "WithNone", none, "WithTwo", two)
	case drawn > 0 && drawn == len(cards) && v.Mirrors(b):
		m.caveat = p.T("skyrose.odds.mirrored", "Count", drawn)
	case drawn > 0:
		m.caveat = p.T("skyrose.odds.drawn", "Count", drawn)
	case p.sheet == attackSheet && len(cards) > 0:
		m.caveat = p.T("skyrose.odds.own-cards", "WithNone", v.DuelOdds(b, duel, true, nil).Win)
	}
	return m
}

func total(mix sky.Mix) (cards int) {
	for _, count := range mix {
		cards += count
	}
	return cards
}

// aids are the weapons, guards and loans that will count in a battle.
func (p *plan) aids() (aids []charm) {
	v, b := p.View, p.battle
	for _, seat := range []game.Seat{b.Attack.Seat, b.Defence.Seat} {
		if seat == sky.Nobody {
			continue
		}
		for _, c := range charmsOn(v, seat) {
			effect, _ := v.Numbers().Effect(c.card)
			if c.card == v.Players[seat].Weapon || slices.Contains(v.LentTo(seat), c.card) || (effect.Power == sky.Guard && seat == b.Defence.Seat) {
				aids = append(aids, c)
			}
		}
	}
	return aids
}

// siegeNote says what the castle's army will draw, and what comes of each side's victory.
func siegeNote(v *sky.View, b *sky.Battle) msg.Msg {
	numbers := v.Numbers()
	var answers msg.Msg
	if v.Mirrors(b) {
		answers = msg.New("skyrose.siege.answers", "Count", v.Answers(b))
	}
	switch {
	case !hasSiege(numbers):
		return msg.Msg{}
	case b.Duels[0].Defender == sky.Zor:
		own := msg.New("skyrose.siege.zor-draws", "Count", total(v.ZorsCards(b.Attack.Seat)))
		return msg.Sentences(own, answers, msg.New("skyrose.siege.rally", "Count", numbers.Rally))
	}
	return msg.Sentences(msg.New("skyrose.siege.elite-draws", "Count", total(numbers.EliteDraws)), answers, msg.New("skyrose.siege.weakens"))
}

// hasSiege reports whether the edition's castle plays cards of its own.
func hasSiege(numbers *sky.Edition) bool { return numbers.ZorDraws != sky.Mix{} }

// stakes says what a battle can win and lose.
func stakes(v *sky.View, b *sky.Battle) msg.Msg {
	switch shade := v.Numbers().Shade(b.At); b.Kind {
	case sky.MonsterBattle:
		said := msg.New("skyrose.stakes.monster", "Prize", shade.Prize(), "Count", shade.Strength())
		if v.Numbers().LoneWreck && v.Players[b.Attack.Seat].Pieces.At(sky.Aboard).Len() == 1 {
			said = msg.Sentences(said, msg.New("skyrose.stakes.lone-wreck"))
		}
		return said
	case sky.SeaBattle:
		return msg.New("skyrose.stakes.sea", "Count", sky.ShipAttackPoints)
	case sky.CastleBattle:
		if b.Duels[0].Defender == sky.Zor {
			return msg.Sentences(siegeNote(v, b), msg.New("skyrose.stakes.zor"))
		}
		return msg.Sentences(siegeNote(v, b), msg.New("skyrose.stakes.castle", "Count", sky.ChampionPoints))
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
		if loser.Beats(winner) {
			winner, loser = loser, winner
		}
		name := func(b sky.Blow) msg.Msg { return p.View.FighterName(b.Seat, b.Piece, r.At, p.Viewer) }
		if winner.Score == loser.Score && winner.Beats(loser) {
			return p.T("skyrose.verdict.tie-won", "Winner", name(winner), "Loser", name(loser), "Score", winner.Score)
		}
		if winner.Score == loser.Score {
			return p.T("skyrose.verdict.tie", "Attacker", name(winner), "Defender", name(loser), "Score", winner.Score)
		}
		return p.T("skyrose.verdict.win", "Winner", name(winner), "Loser", name(loser), "High", winner.Score, "Low", loser.Score)
	}
	won, lost := 0, 0
	for _, blows := range r.Duels {
		if blows[0].Beats(blows[1]) {
			won++
		} else if blows[1].Beats(blows[0]) {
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
	case own.Beats(other):
		return "wins"
	case other.Beats(own):
		return "loses"
	}
	return "ties"
}

// footnotes explain what the sums of a report leave out: each weapon that was wielded.
func footnotes(v *sky.View) (notes []charm) {
	for _, blow := range v.Report.Duels[0] {
		if effect, wielded := v.Numbers().Effect(blow.Weapon); wielded {
			notes = append(notes, charm{blow.Seat, blow.Weapon, effect.Face()})
		}
	}
	return notes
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
