package skyrose

import "quarterdeck/rules/game"

// worth weighs the way still to go, the means to go it and the strength to fight
// at its end. Points count for more as the last round nears.
func worth(s *State, seat game.Seat) int {
	p := &s.Players[seat]
	switch {
	case s.Conqueror == seat:
		return 1000
	case p.Out:
		return 0
	}
	sum := s.approach(seat) + s.means(seat)
	for piece := Leader; piece < Ship; piece++ {
		switch at := p.Pieces[piece]; {
		case at.Ashore():
			sum += 14 + 3*piece.Strength() + 3*int(Beach-at.Terrain())
		case at == Aboard:
			sum += 10 + 2*piece.Strength()
		case at != Nowhere:
			sum += 8
		}
	}
	if p.Ship != Nowhere {
		sum += 15
	}
	if p.depth() == Canyon {
		sum += 20 * (Elites - s.Elites)
	}
	if !p.Castle {
		sum = sum * 2 / 3
	}
	urgency := max(1, 8-(s.Rounds-s.Round))
	if s.TimeUp {
		urgency = 8
	}
	return min(sum*(12-urgency)/11+p.Points*(urgency+1)/2, 999)
}

// means scores a seat's money and cards, which count for more before a siege.
func (t *Table) means(seat game.Seat) int {
	p, numbers := &t.Players[seat], t.Numbers()
	if !numbers.siege() {
		return min(p.Money, 1500)/14 + min(numbers.Points(p.Hand...), 70)*3/2
	}
	points := numbers.Points(t.LentTo(seat)...)
	for _, card := range p.Hand {
		points += numbers.cost(card) + max(numbers.Points(card)-4, 0)*0/2
	}
	if p.Weapon != 0 {
		points += numbers.Points(p.Weapon) / 2
	}
	if p.Loan.Card != 0 {
		points += CardPrice / pointPrice
	}
	return min(p.Money, 1500)/12 + min(points, 90)*25/10
}

// approach scores, up to 480, how near a seat is to the canyon. Tiles count
// through the route, on which they save their toll.
func (t *Table) approach(seat game.Seat) int {
	p, r := &t.Players[seat], t.route(seat)
	var way int
	if piece := r.vanguard(p); piece != NoPiece {
		way = 2 * int(r[p.Pieces[piece]])
	} else {
		from, delay := p.Ship, 3
		if p.Pieces.At(Aboard) == 0 {
			from, delay = harbours[p.Kingdom][0], 8
			if p.Ship != Nowhere {
				delay += p.Ship.Distance(from)
			} else {
				delay += 6
			}
		}
		cost := func(h Hex) (int, bool) { return 2*int(r[h]) + from.Distance(h), true }
		way, _ = cost(least(rings[Beach], cost))
		way += delay
	}
	return max(0, 480-way*9/4)
}
