package bots

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/rules/game"
)

const (
	// certain is a sure win, in the thousandths that Chances gives.
	certain = 1000
	// The search counts in finer parts, so that it still tells moves apart when
	// it is far ahead or behind.
	whole = 1 << 20
	// Chances takes this fraction of the hard bot's steps.
	glance = 4
)

// Chances estimates each seat's chance of winning, in thousandths, from the real
// state of a match: it sees every hand, and none of the luck to come. Once the
// match is over, the winners share 1000 equally. The same state of rng at every
// move of a match gives the smoothest plot.
func Chances(m *game.Match, rng *rand.Rand) []int {
	totals, count := judge(m), 1
	if !m.Over() {
		effort, p := effortFor(m.Game, m.Setup.Seats), newPlayer()
		for ; p.steps < effort.Steps/glance; count++ {
			luck := rng.Uint64()
			for seat, chance := range p.playOut(m.Reshuffled(rand.New(rand.NewPCG(luck, 0))), game.Spectator, nil, effort.Horizon, luck) {
				totals[seat] += chance
			}
		}
	}
	for seat, total := range totals {
		totals[seat] = int((int64(total)/int64(count)*certain + whole/2) / whole)
	}
	return totals
}

// judge shares whole among the seats by their chances as things stand.
func judge(m *game.Match) []int {
	claims := make([]int, m.Setup.Seats)
	if m.Over() {
		for _, winner := range m.Winners() {
			claims[winner] = 1
		}
		return share(claims)
	}
	for seat := range game.Seat(len(claims)) {
		if !m.HasResigned(seat) {
			claims[seat] = m.Worth(seat)
		}
	}
	if len(claims) == 1 {
		return []int{claims[0] * whole / certain}
	}
	if doubling, top := m.Doubling(), slices.Max(claims); doubling > 0 {
		for seat, worth := range claims {
			if !m.HasResigned(game.Seat(seat)) {
				claims[seat] = halved(top-worth, doubling)
			}
		}
	}
	return share(claims)
}

// halved is whole, halved once for each period in gap, and in a straight line between.
func halved(gap, period int) int {
	upper := whole >> (gap / period)
	return upper - upper/2*(gap%period)/period
}

func share(claims []int) []int {
	var sum int64
	for _, claim := range claims {
		sum += int64(claim)
	}
	for seat, claim := range claims {
		claims[seat] = int(int64(claim) * whole / max(sum, 1))
	}
	return claims
}
