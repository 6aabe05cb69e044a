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
	totals := []int64{certain}
	for _, count := range drawn {
		if count > 0 {
			totals = convolve(totals, e.draws[count])
		}
	}
	var win, lose int64
	for sum, chance := range totals {
		win += chance * throwsWon(lead-sum)
		lose += chance * throwsWon(sum-lead)
	}
	const whole = 36 * certain
	return Odds{int((win*100 + whole/2) / whole), int((lose*100 + whole/2) / whole)}
}

// throwsWon counts the 36 throws of two dice that a fighter with this lead wins.
func throwsWon(lead int) int64 {
	return [...]int64{0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36}[min(max(lead+5, 0), 11)]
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

// DuelOdds gives one side's chances in a duel with these cards. Monsters and a
// hard garrison mirror them. A rival is taken to play none.
func (t *Table) DuelOdds(b *Battle, duel int, attacking bool, played []Card) Odds {
	lead := b.Duels[duel].Attacker.Strength() - t.DefenderStrength(b, duel)
	if !attacking {
		lead = -lead
	}
	var mirrored Mix
	if t.Mirrors(b) {
		mirrored = MixOf(played)
	}
	return t.Numbers().Odds(lead+t.Numbers().Points(played...), mirrored)
}

// DefenderStrength is the Battle Points of the defender in a duel.
func (t *Table) DefenderStrength(b *Battle, duel int) int {
	if b.Kind == MonsterBattle {
		return t.Numbers().Shade(b.At).Strength()
	}
	return b.Duels[duel].Defender.Strength()
}

// Mirrors reports whether the defence answers each card with one from its deck.
func (t *Table) Mirrors(b *Battle) bool {
	return b.Kind == MonsterBattle || (b.Kind == CastleBattle && t.HardGarrison)
}
