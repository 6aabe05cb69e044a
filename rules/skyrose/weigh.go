package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// Where cards have effects, a battle's cards are chosen by weighing what they
// cost against what they win. Everything is priced in Battle Points, of which a
// bought card has about one for each pointPrice of money.
const pointPrice = 27

// keepsakes are the effects that are usually worth more than their cards' points.
var keepsakes = [powerCount]int{
	Return: 9, Airlift: 7, Smite: 8, Raise: 5, Lull: 4, Gale: 10, Snatch: 8, Harvest: 6, Temper: 4, Chill: 6, Shatter: 9,
}

// cost is what a player gives up by playing a card for its points.
func (e *Edition) cost(card Card) int {
	effect, _ := e.Effect(card)
	return max(e.prize(card), keepsakes[effect.Power])
}

// prize is what a card's points are worth. Those of a strong card count for
// more, since only such cards gain on Zor's mirror.
func (e *Edition) prize(card Card) int {
	return e.Points(card) + max(e.Points(card)-4*e.ZorMirrors+1, 0)
}

// stakes is what a duel can win and lose.
type stakes struct{ gain, loss int }

func (t *Table) stakes(b *Battle, duel int, seat game.Seat) stakes {
	attacking, s := seat == b.Attack.Seat, stakes{12, 16}
	switch {
	case b.Duels[duel].Defender == Zor:
		s = stakes{150, 25}
	case b.Kind == CastleBattle:
		s = stakes{24, 16}
	case b.Kind == MonsterBattle:
		s = stakes{12 + t.Numbers().Shade(b.At).Treasure()/pointPrice/2, 8}
	case b.Kind == SeaBattle:
		s = stakes{5, 8 + 4*t.Players[seat].Pieces.At(Aboard).Len()}
	case b.Kind != RaidBattle:
	case len(b.Duels) < t.Players[b.Defence.Seat].Pieces.At(b.At).Len():
		s = stakes{6, 6}
	case attacking:
		s = stakes{30, 8}
	default:
		s = stakes{6, 40}
	}
	if t.roundsLeft() == 0 { // Cards will soon be worth nothing.
		s.gain, s.loss = 3*s.gain, 3*s.loss
	}
	return s
}

// roundsLeft counts the rounds after this one.
func (t *Table) roundsLeft() int {
	if t.TimeUp {
		return 0
	}
	return t.Rounds - t.Round
}

// outlay is a way to fight a duel or a battle. Its value is in thousandths of a
// Battle Point, and its chance of winning a duel in thousandths.
type outlay struct{ value, chance int }

func (s stakes) outlay(o *outlook, strength, cost int) outlay {
	win, lose := o.chances(strength, 1000)
	return outlay{s.gain*win - s.loss*lose - 1000*cost, win}
}

// weigh picks cards from a hand that is best first, for a seat that wields a weapon.
func (t *Table) weigh(b *Battle, seat game.Seat, hand []Card, weapon Card, how *style) (plays [][]Card, all outlay) {
	plays = make([][]Card, len(b.Duels))
	for duel := range b.Duels {
		m, s := t.matchup(b, duel, seat == b.Attack.Seat), how.scale(t.stakes(b, duel, seat), b.Kind, t.Seats() > 2)
		switch m.own.weapon, _ = t.Numbers().Effect(weapon); m.own.weapon.Power {
		case Shield:
			s.loss /= 4
		case Trophies:
			s.gain += 3
		}
		var one outlay
		if t.Mirrors(b) {
			plays[duel], one = t.weighMirrored(b, duel, m, s, hand)
		} else {
			plays[duel], one = m.weighBundles(t.outlook(b, duel, m, nil, t.likelyPlays(b, seat, how.foeCards)), s, hand)
		}
		all.value, all.chance = all.value+one.value, all.chance+one.chance/len(b.Duels)
		hand = slices.DeleteFunc(slices.Clone(hand), func(card Card) bool { return slices.Contains(plays[duel], card) })
	}
	return plays, all
}

// likelyPlays guesses how many cards a rival will play in each duel.
func (t *Table) likelyPlays(b *Battle, seat game.Seat, most int) Mix {
	rival := b.Attack.Seat
	if rival == seat {
		rival = b.Defence.Seat
	}
	if rival == Nobody {
		return Mix{}
	}
	return Mix{min(most, (len(t.Players[rival].Hand)+2)*most/8)}
}

// weighMirrored tries the best card, the best two and so on, since each draws one for the foe.
func (t *Table) weighMirrored(b *Battle, duel int, m matchup, s stakes, hand []Card) (best []Card, most outlay) {
	most = s.outlay(t.outlook(b, duel, m, nil, Mix{}), m.strength(nil), 0)
	cost := 0
	for i, card := range hand {
		if m.counts(m.Points(card)) <= 3*t.Answers(b) {
			break
		}
		played := hand[: i+1 : i+1]
		cost += m.cost(card)
		if b.Duels[duel].Defender == Zor && i+1 < len(hand) && m.Points(hand[i+1]) >= min(m.Points(card), 6*t.Answers(b)) {
			continue // Against Zor the only question is where to stop among the lesser cards.
		}
		if way := s.outlay(t.outlook(b, duel, m, played, Mix{}), m.strength(played), cost); way.value > most.value {
			best, most = played, way
		}
	}
	return best, most
}

// bundle is some of a hand's cards, marked by their places in it.
type bundle struct {
	places uint64
	cost   int
}

func (b bundle) cards(hand, into []Card) []Card {
	for i, card := range hand {
		if b.places>>i&1 != 0 {
			into = append(into, card)
		}
	}
	return into
}

// weighBundles finds the cheapest cards for each sum, and then the best sum.
func (m matchup) weighBundles(o *outlook, s stakes, hand []Card) ([]Card, outlay) {
	hand = hand[:min(len(hand), 64)]
	var cheapest [80]bundle
	for i, card := range hand {
		adds, cost := m.counts(m.Points(card)), m.cost(card)
		for sum := len(cheapest) - 1; sum >= adds; sum-- {
			rest := cheapest[sum-adds]
			if (rest.places != 0 || sum == adds) && (cheapest[sum].places == 0 || rest.cost+cost < cheapest[sum].cost) {
				cheapest[sum] = bundle{rest.places | 1<<i, rest.cost + cost}
			}
		}
	}
	best, most := bundle{}, s.outlay(o, m.strength(nil), 0)
	played := make([]Card, 0, len(hand))
	for _, b := range cheapest {
		if b.places == 0 || 1000*(s.gain-b.cost) <= most.value {
			continue
		}
		if way := s.outlay(o, m.strength(b.cards(hand, played)), b.cost); way.value > most.value {
			best, most = b, way
		}
	}
	return best.cards(hand, nil), most
}
