package skyrose

import (
	"fmt"
	"slices"

	"quarterdeck/rules/game"
)

// Goal is a sensible thing for a seat to aim at next, as a short sentence.
func (t *Table) Goal(seat game.Seat) string {
	p := &t.Players[seat]
	aboard, atHome := p.Pieces.At(Aboard), p.Pieces.At(p.Home())
	switch {
	case !p.Castle && t.Occupier(p.Home()) != Nobody && atHome|aboard != 0:
		return "Beat the garrison on your home island."
	case !p.Castle && atHome&natives == 0:
		return "Buy a soldier or bring one home, to rebuild your castle."
	case !p.Castle:
		return "Rebuild your castle at the store for $200."
	case p.Pieces.Ashore() != 0:
		return t.goalAshore(seat)
	case p.Ship == Nowhere:
		return "Buy a new ship at the store for $200."
	case aboard != 0 && p.Ship.Coastal():
		return "Land on the beach."
	case aboard.Len() < Berths && p.Ship.Serves(p.Home()) && atHome.Len() > 1:
		return "Put two pieces aboard your ship."
	case aboard != 0:
		return "Sail to the beach of Skyrose Island."
	case atHome.Len() <= 1:
		return "Buy a soldier at the store: one piece must stay home."
	}
	return "Sail home and fetch more pieces."
}

func (t *Table) goalAshore(seat game.Seat) string {
	p := &t.Players[seat]
	next := p.depth() - 1
	switch {
	case p.Pieces.At(Aboard) != 0 && p.Ship.Coastal():
		return "Land your other piece on the beach."
	case next == Keep && t.Elites == 0:
		return "Attack Zor: beat him and you win!"
	case next == Keep:
		return fmt.Sprintf("Attack the castle: %d of its elites stand before Zor.", t.Elites)
	case p.Tiles[next.Tile()] > 0 && !p.Opened.Has(next.Tile()):
		return fmt.Sprintf("Place your %v tile to open the %v.", next.Tile(), next)
	case t.ringOpen(next):
		return fmt.Sprintf("March over the %v tile into the %v.", next.Tile(), next)
	}
	return fmt.Sprintf("You need %s for the %v: find, buy or trade one.", next.Tile().Phrase(), next)
}

func advise(v *View, seat game.Seat, m Move) string {
	switch m.Verb {
	case End:
		return "End your turn: nothing else helps now. " + v.Goal(seat)
	case Draw:
		return fmt.Sprintf("Draw a %s card: every deck has the same points, but only Spells hold Resurrect.", m.Deck.Title())
	case Sail:
		return fmt.Sprintf("Sail to %v: %s.", m.At, v.whySail(seat, m.At))
	case March:
		return fmt.Sprintf("March to %v: %s.", m.At, v.whyMarch(seat, m))
	case Board:
		return fmt.Sprintf("Put your %s aboard: boarding is free, and the ship carries two.", v.Called(seat, m.Piece))
	case Land:
		return fmt.Sprintf("Land your %s at %v: landing does not use up your move.", v.Called(seat, m.Piece), m.At)
	case Place:
		return fmt.Sprintf("Place %s at %v: it opens the way into the %v.", m.At.Terrain().Tile().Phrase(), m.At, m.At.Terrain())
	case Buy:
		return fmt.Sprintf("Buy %s: %s.", m.Ware.Phrase(), m.Ware.Use())
	case Revive:
		return fmt.Sprintf("Cast Resurrect: your %s returns at home.", v.Called(seat, m.Piece))
	case Lose:
		return fmt.Sprintf("Give up your %s: the monster takes only one.", v.Called(seat, m.Piece))
	case Attack, Commit:
		return v.adviseBattle(seat, m)
	default:
		return adviseParley(m)
	}
}

// Use says what a ware is good for.
func (w Ware) Use() string {
	switch {
	case w.Tile() != NoTile:
		return "it opens one space of the " + w.Tile().Ring().String()
	case w == NewSoldier:
		return "it joins you at home, and fights with 2 points"
	case w == NewShip:
		return "it is launched at home, and carries two pieces"
	case w == NewCastle:
		return "with it you may explore and attack again"
	}
	return "it adds its points to one duel"
}

func (t *Table) whySail(seat game.Seat, to Hex) string {
	switch p := &t.Players[seat]; {
	case to.Coastal():
		return "from there your pieces can land on the beach"
	case to.Serves(p.Home()):
		return "from there pieces at home can board"
	case t.portOfCall(seat, to):
		return "from there you can attack"
	case to.Distance(Castle) < p.Ship.Distance(Castle):
		return "it brings you nearer to Skyrose Island"
	case to.Distance(p.Home()) < p.Ship.Distance(p.Home()):
		return "it brings you nearer to home"
	}
	return "the reefs and your rivals' homes lie that way"
}

func (t *Table) whyMarch(seat game.Seat, m Move) string {
	switch {
	case t.FindAt(m.At):
		return "a terrain tile lies there to be found"
	case m.At.Terrain() == Canyon:
		return "from the canyon you can attack the castle"
	case m.At.Terrain() < t.Players[seat].Pieces[m.Piece].Terrain():
		return "it takes you into the " + m.At.Terrain().String()
	}
	return "it is on the way to a tile or an opening"
}

func (t *Table) adviseBattle(seat game.Seat, m Move) string {
	if m.Verb == Commit {
		played := slices.Concat(m.Plays(0)...)
		if len(played) == 0 {
			return "Play no cards: keep them for a battle in which they count for more."
		}
		return fmt.Sprintf("Play these cards: they add %d Battle Points.", t.Numbers().Points(played...))
	}
	b, err := t.PlanAttack(seat, m)
	if err != nil || len(b.Duels) == 0 {
		return "Attack: nobody stands in your way."
	}
	odds := t.DuelOdds(b, 0, true, t.Suggest(b, seat)[0])
	if b.Defence.Seat != Nobody {
		return fmt.Sprintf("Attack %s: unless they play cards, yours win the first duel %d times in 100.", t.Foe(b), odds.Win)
	}
	return fmt.Sprintf("Attack %s: with your cards you win the first duel %d times in 100.", t.Foe(b), odds.Win)
}

func adviseParley(m Move) string {
	switch m.Verb {
	case Trade:
		return fmt.Sprintf("Offer %v %s for %s: barter is cheaper than the store.", m.Rival, m.Terms.Give.Phrase(), m.Terms.Take.Phrase())
	case Ally:
		return fmt.Sprintf("Propose an alliance to %v: you need your cards for the castle.", m.Rival)
	case War:
		return fmt.Sprintf("Declare war on %v: it tells everyone where you stand.", m.Rival)
	case Accept:
		return fmt.Sprintf("Accept %v's offer: you gain more than you give.", m.Rival)
	case Decline:
		return fmt.Sprintf("Decline %v's offer: it does too little for you.", m.Rival)
	default:
		return fmt.Sprintf("Withdraw your offer to %v: you can do without it.", m.Rival)
	}
}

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
	sum := s.approach(seat) + min(p.Money, 1500)/14 + min(s.Numbers().Points(p.Hand...), 70)*3/2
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
