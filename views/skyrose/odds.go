package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
)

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
	mine, theirs, rival := pair.Attacker, pair.Defender, b.Defence.Seat
	if !attacking {
		mine, theirs, rival = theirs, mine, b.Attack.Seat
	}
	m := matchup{
		mine: p.mine(mine), myName: pieceName(v, p.Viewer, mine), myScore: v.Strength(b, duel, attacking, cards),
		theirs: figureOf(v, rival, theirs, b.At), theirName: pieceName(v, rival, theirs), theirBase: v.Strength(b, duel, !attacking, nil),
		cards: cards, odds: v.DuelOdds(b, duel, attacking, cards),
	}
	switch drawn := v.FoeDraws(b, duel, cards).Total(); {
	case rival != sky.Nobody && len(v.Players[rival].Hand) > 0:
		held, likely := v.Backs[rival], likelyCards(v.Backs[rival], len(b.Duels))
		none, all := m.odds.Win, v.OddsAgainst(b, duel, attacking, cards, held).Win
		m.odds = v.OddsAgainst(b, duel, attacking, cards, likely)
		m.caveat = p.T("skyrose.odds.rival-cards", "Count", held.Total(), "Likely", likely.Total(), "WithNone", none, "WithAll", all)
	case drawn > 0 && b.Kind == sky.CastleBattle:
		m.caveat = p.T("skyrose.odds.drawn", "Count", drawn, "Points", averagePoints(v.Numbers(), drawn))
	case drawn > 0:
		m.caveat = p.T("skyrose.odds.mirrored", "Count", drawn)
	case p.sheet == attackSheet && len(cards) > 0:
		m.caveat = p.T("skyrose.odds.own-cards", "WithNone", v.DuelOdds(b, duel, true, nil).Win)
	}
	return m
}

// mostLikelyCards keeps a hoard, of which few cards are ever played at once, from making every duel look lost.
const mostLikelyCards = 3

// likelyCards is what the odds expect of a rival in one duel: its share of half their hand, up to a limit.
func likelyCards(held sky.Mix, duels int) (mix sky.Mix) {
	left := min((held.Total()+2*duels-1)/(2*duels), mostLikelyCards)
	for deck, count := range held {
		mix[deck] = min(count, left)
		left -= mix[deck]
	}
	return mix
}

// averagePoints is what so many cards from full decks add, to the nearest point.
func averagePoints(numbers *sky.Edition, cards int) int {
	return (cards*numbers.Points(sky.Fortune.Cards()...) + sky.DeckSize/2) / sky.DeckSize
}

// aids are the weapons, guards and loans that will count in a battle: the viewer's, and the foe's.
func (p *plan) aids() (own, foes []charm) {
	v, b := p.View, p.battle
	for _, c := range allCharms(v) {
		effect, _ := v.Numbers().Effect(c.card)
		guards := effect.Power == sky.Guard && c.seat == b.Defence.Seat
		switch counts := guards || c.card == v.Players[c.seat].Weapon || slices.Contains(v.LentTo(c.seat), c.card); {
		case !counts || b.SideOf(c.seat) == nil:
		case c.seat == p.Viewer:
			own = append(own, c)
		default:
			foes = append(foes, c)
		}
	}
	return own, foes
}

// siegeNote says what the castle's army will draw, and what comes of each side's victory.
func siegeNote(v *sky.View, b *sky.Battle) msg.Msg {
	numbers := v.Numbers()
	var answers msg.Msg
	if v.Mirrors(b) {
		answers = msg.New("skyrose.siege.answers", "Count", v.Answers(b))
	}
	switch {
	case !numbers.Siege():
		return msg.Msg{}
	case b.Duels[0].Defender == sky.Zor:
		own := msg.New("skyrose.siege.zor-draws-none")
		if count := v.ZorsCards(b.Attack.Seat).Total(); count > 0 {
			own = msg.New("skyrose.siege.zor-draws", "Count", count)
		}
		return msg.Sentences(own, answers, msg.New("skyrose.siege.rally", "Count", numbers.Rally))
	}
	var weakens msg.Msg
	if count := v.ZorsCards(b.Attack.Seat).Total(); count > 0 {
		weakens = msg.New("skyrose.siege.weakens", "Count", count)
	}
	warning := msg.New("skyrose.siege.zor-will-answer", "Count", numbers.ZorMirrors)
	return msg.Sentences(msg.New("skyrose.siege.elite-draws", "Count", numbers.EliteDraws.Total()), answers, weakens, warning)
}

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
