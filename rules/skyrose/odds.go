package skyrose

// certain is a probability of 1. Odds are whole numbers, so that a bot chooses
// alike on every processor.
const certain = 1 << 24

// drawOdds holds, for each number of cards drawn from a full deck, the chance
// of each total.
type drawOdds [DeckSize + 1][]int64

func withOdds(e *Edition) *Edition {
	total := e.Points(Fortune.Cards()...)
	e.draws = &drawOdds{}
	for count := range e.draws {
		e.draws[count] = make([]int64, total+1)
	}
	e.draws[0][0] = 1
	for _, points := range e.CardPoints {
		for count := DeckSize; count > 0; count-- {
			for sum := points; sum <= total; sum++ {
				e.draws[count][sum] += e.draws[count-1][sum-points]
			}
		}
	}
	for count, ways := range e.draws {
		var all int64
		last := 0
		for sum, n := range ways {
			if all += n; n > 0 {
				last = sum
			}
		}
		for sum := range ways {
			ways[sum] = ways[sum] * certain / all
		}
		e.draws[count] = ways[:last+1]
	}
	return e
}

// Odds are the chances of one duel, in hundredths. The rest is a tie.
type Odds struct{ Win, Lose int }

// Odds gives the chances of a fighter who leads by so many Battle Points before
// the dice, against a foe who then draws a mix of cards from full decks.
func (e *Edition) Odds(lead int, drawn Mix) Odds {
	m := matchup{Edition: e}
	return m.outlook(m.totals(drawn, nil)).at(lead)
}

// reach is the most by which one side's die can beat the other's.
const reach = 11

// outlook is a duel in which all is settled but one side's strength.
type outlook struct {
	// foe is the other side's strength, and totals the chance of each sum of the cards that it will draw.
	foe    int
	totals []int64
	// won and lost count the 36 × 36 throws, for each lead from -reach-1 to reach+1.
	won, lost [2*reach + 3]int64
}

func (m matchup) outlook(totals []int64) *outlook {
	o := &outlook{foe: m.reversed().strength(nil), totals: totals}
	// level counts the throws that end in a tie, for each lead.
	var level [len(o.won)]int64
	for own := 1; own <= 6; own++ {
		for foe := 1; foe <= 6; foe++ {
			level[reach+1+m.foe.pips(foe)-m.own.pips(own)] += m.own.throws(own) * m.foe.throws(foe)
		}
	}
	var ahead int64
	for lead, ties := range level {
		o.won[lead], o.lost[lead] = ahead, 36*36-ahead-ties
		if m.winsTies() {
			o.won[lead] += ties
		} else if m.reversed().winsTies() {
			o.lost[lead] += ties
		}
		ahead += ties
	}
	return o
}

// chances are those of winning and of losing with a strength, in parts of a whole.
func (o *outlook) chances(strength int, whole int64) (win, lose int) {
	var won, lost int64
	for sum, chance := range o.totals {
		lead := min(max(strength-o.foe-sum+reach+1, 0), len(o.won)-1)
		won, lost = won+chance*o.won[lead], lost+chance*o.lost[lead]
	}
	const all = 36 * 36 * certain
	return int((won*whole + all/2) / all), int((lost*whole + all/2) / all)
}

func (o *outlook) at(strength int) Odds {
	win, lose := o.chances(strength, 100)
	return Odds{win, lose}
}

func convolve(a, b []int64) []int64 {
	sums := make([]int64, len(a)+len(b)-1)
	for i, first := range a {
		for j, second := range b {
			sums[i+j] += first * second
		}
	}
	for i := range sums {
		sums[i] /= certain
	}
	return sums
}

// DuelOdds gives one side's chances in a duel with these cards, against those
// that a monster or the castle draws. A rival is taken to play none.
func (t *Table) DuelOdds(b *Battle, duel int, attacking bool, played []Card) Odds {
	return t.OddsAgainst(b, duel, attacking, played, Mix{})
}

// OddsAgainst is DuelOdds, with a rival taken to play a mix of any cards.
func (t *Table) OddsAgainst(b *Battle, duel int, attacking bool, played []Card, rivalPlays Mix) Odds {
	m := t.matchup(b, duel, attacking)
	return t.outlook(b, duel, m, played, rivalPlays).at(m.strength(played))
}

func (t *Table) outlook(b *Battle, duel int, m matchup, played []Card, rivalPlays Mix) *outlook {
	switch {
	case b.Defence.Seat != Nobody:
		return m.outlook(m.totals(rivalPlays, nil))
	case t.fromRealDecks(b):
		return m.outlook(m.totals(t.FoeDraws(b, duel, played), t.knownTo(b.Attack.Seat)))
	}
	return m.outlook(m.totals(t.FoeDraws(b, duel, played), nil))
}

// DefenderStrength is the Battle Points of the defender in a duel.
func (t *Table) DefenderStrength(b *Battle, duel int) int {
	if b.Kind == MonsterBattle {
		return t.Numbers().Shade(b.At).Strength()
	}
	return b.Duels[duel].Defender.Strength()
}

// Mirrors reports whether the defence answers each card with cards from its deck.
func (t *Table) Mirrors(b *Battle) bool { return t.Answers(b) > 0 }

// Answers is how many cards the defence draws for each that is played against it.
func (t *Table) Answers(b *Battle) int {
	switch {
	case b.Kind == CastleBattle && t.Elites == 0 && t.Numbers().ZorMirrors > 0:
		return t.Numbers().ZorMirrors
	case b.Kind == MonsterBattle, b.Kind == CastleBattle && t.HardGarrison:
		return 1
	}
	return 0
}
