package game

import "slices"

// Rank turns a comparison of seats into ranks from 1, with ties sharing a rank.
func Rank(seats int, ahead func(a, b Seat) bool) []int {
	ranks := make([]int, seats)
	for seat := range Seat(seats) {
		ranks[seat] = 1
		for other := range Seat(seats) {
			if ahead(other, seat) {
				ranks[seat]++
			}
		}
	}
	return ranks
}

// Standing ranks the seats as things stand. Those who resigned come last, the
// earliest lowest.
func (m *Match) Standing() []int {
	ranks, resigned := m.state.Standing(), m.progress.Resigned
	switch len(resigned) {
	case 0:
		return ranks
	case m.Setup.Seats:
		return []int{2} // Only a solo player can be the last to resign.
	}
	return Rank(len(ranks), func(a, b Seat) bool {
		aLeft, bLeft := slices.Index(resigned, a), slices.Index(resigned, b)
		if aLeft < 0 && bLeft < 0 {
			return ranks[a] < ranks[b]
		}
		return bLeft >= 0 && (aLeft < 0 || aLeft > bLeft)
	})
}

// StillIn lists the seats that have neither resigned nor been put out by the game.
func (m *Match) StillIn() (seats []Seat) {
	for seat := range Seat(m.Setup.Seats) {
		if !m.HasResigned(seat) && !m.state.out(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Worth scores how well a seat stands, from 0 to 1000. It reads secrets.
func (m *Match) Worth(seat Seat) int { return m.state.worth(seat) }

// Winners lists the seats that share first place. It is empty until the end.
func (m *Match) Winners() []Seat {
	winners := []Seat{}
	if m.Over() {
		for seat, rank := range m.Standing() {
			if rank == 1 {
				winners = append(winners, Seat(seat))
			}
		}
	}
	return winners
}

// Public is what a spectator may know of a match.
type Public struct {
	View    any
	Prompts []Prompt
	Winners []Seat
}

// Public gathers what a spectator may know.
func (m *Match) Public() Public { return Public{m.View(Spectator), m.Prompts(), m.Winners()} }
