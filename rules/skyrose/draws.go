package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// knowledge is what one player can tell of the real decks.
type knowledge struct {
	// placed marks the cards that they can see, and tops has those of them that lie on the decks.
	placed [cardCount]bool
	tops   [DeckCount][]Card
}

// knownTo reads only what the seat may see, whatever the table shows.
func (t *Table) knownTo(seat game.Seat) *knowledge {
	k := &knowledge{}
	for _, card := range t.Gone {
		k.placed[card] = true
	}
	for other := range t.Seats() {
		p := &t.Players[other]
		k.placed[p.Loan.Card] = true
		if t.seesHand(seat, other) {
			for _, card := range p.Hand {
				k.placed[card] = true
			}
		}
	}
	for deck := range Deck(DeckCount) {
		if top := t.foreseen(seat, deck); !slices.Contains(top, HiddenCard) {
			k.tops[deck] = top
		}
		for _, card := range k.tops[deck] {
			k.placed[card] = true
		}
	}
	return k
}

// totals gives the chance of each sum that the foe's cards add, if it draws a
// mix from the real decks, or from full ones if known is nil.
func (m matchup) totals(drawn Mix, known *knowledge) []int64 {
	foe := m.reversed()
	if m.own.weapon.Power != Shatter || drawn == (Mix{}) {
		return foe.totalsUpTo(m.CardPoints[DeckSize-1], drawn, known)
	}
	// The draws whose best card has just so many points are those with none above, less those with all below.
	var totals, below []int64
	for i, points := range m.CardPoints {
		if i > 0 && points == m.CardPoints[i-1] {
			continue
		}
		upTo, best := foe.totalsUpTo(points, drawn, known), foe.counts(points)
		totals = append(totals, make([]int64, max(len(upTo)-len(totals), 0))...)
		for sum := best; sum < len(upTo); sum++ {
			if totals[sum-best] += upTo[sum]; sum < len(below) {
				totals[sum-best] -= below[sum]
			}
		}
		below = upTo
	}
	return totals
}

// totalsUpTo gives the chance that a side draws each sum, and no card of more than so many points.
func (m matchup) totalsUpTo(most int, drawn Mix, known *knowledge) []int64 {
	totals, top := []int64{certain}, m.CardPoints[DeckSize-1]
	plain := known == nil && most == top && m.counts(top) == top
	for deck, count := range drawn {
		switch {
		case count == 0:
		case plain:
			totals = convolve(totals, m.draws[count])
		default:
			totals = convolve(totals, m.deckTotals(most, Deck(deck), count, known))
		}
	}
	return totals
}

// deckTotals is totalsUpTo for one deck.
func (m matchup) deckTotals(most int, deck Deck, count int, known *knowledge) []int64 {
	width, sure := count*m.counts(most)+1, 0
	if known != nil {
		for _, card := range known.tops[deck][:min(count, len(known.tops[deck]))] {
			if m.Points(card) > most {
				return []int64{0}
			}
			count, sure = count-1, sure+m.counts(m.Points(card))
		}
	}
	// Row n of ways counts the hands of n cards by their sum, and hands[n] all hands of n cards.
	ways, hands := make([]int64, (count+1)*width), [DeckSize + 1]int64{1}
	ways[sure] = 1
	for i, points := range m.CardPoints {
		if known != nil && known.placed[deck.Card(i+1)] {
			continue
		}
		adds := m.counts(points)
		for n := count; n > 0; n-- {
			hands[n] += hands[n-1]
			for sum := adds; sum < width && points <= most; sum++ {
				ways[n*width+sum] += ways[(n-1)*width+sum-adds]
			}
		}
	}
	totals := ways[count*width:]
	for sum := range totals {
		totals[sum] = totals[sum] * certain / max(hands[count], 1)
	}
	return totals
}
