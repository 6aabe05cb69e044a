package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// Legal lists a seat's moves. It samples voyages, parts of groups, pairings,
// cards to commit and trades; Check accepts them all.
func (s *State) Legal(seat game.Seat, into []Move) []Move {
	switch s.Question(seat) {
	case AskDraw:
		for deck := range Deck(DeckCount) {
			into = s.ifLegal(seat, Move{Verb: Draw, Deck: deck}, into)
		}
	case AskAttack, AskDefend:
		into = s.commitments(seat, into)
	case AskCasualty:
		for piece := range s.Turn.Doomed.All() {
			into = append(into, Move{Verb: Lose, Piece: piece})
		}
	case AskOffer:
		into = s.answers(seat, into)
	default:
		into = append(s.answers(seat, into), Move{Verb: End})
		into = s.parleys(seat, s.purchases(seat, s.journeys(seat, into)))
		for _, at := range s.Placings(seat) {
			into = append(into, Move{Verb: Place, At: at})
		}
		for _, at := range s.Targets(seat) {
			into = append(into, Move{Verb: Attack, At: at})
		}
		into = s.loans(seat, s.casts(seat, into))
	}
	return into
}

func (t *Table) ifLegal(seat game.Seat, m Move, into []Move) []Move {
	if t.Check(seat, m) == nil {
		return append(into, m)
	}
	return into
}

func (t *Table) answers(seat game.Seat, into []Move) []Move {
	for _, offer := range t.Offers {
		if offer.To == seat {
			into = append(t.ifLegal(seat, Move{Verb: Accept, Rival: offer.From}, into), Move{Verb: Decline, Rival: offer.From})
		}
	}
	return into
}

func (t *Table) journeys(seat game.Seat, into []Move) []Move {
	p := &t.Players[seat]
	for _, at := range t.Voyages(seat) {
		// Of the open sea, only some of the farthest spaces are listed.
		if t.portOfCall(seat, at) || (at.Distance(p.Ship) == t.Turn.SeaRoll && (t.Turn.SeaRoll < 3 || at.X()%3 == 0)) {
			into = append(into, Move{Verb: Sail, At: at})
		}
	}
	for piece := Leader; piece < Ship; piece++ {
		if t.checkBoard(seat, piece) == nil {
			into = append(into, Move{Verb: Board, Piece: piece})
		}
		if p.Pieces[piece] == Aboard {
			for _, at := range Shores(p.Ship) {
				into = t.ifLegal(seat, Move{Verb: Land, Piece: piece, At: at}, into)
			}
		}
		for _, at := range t.Marches(seat, Move{Piece: piece}) {
			into = append(into, Move{Verb: March, Piece: piece, At: at})
		}
	}
	return into
}

// portOfCall reports whether a ship on this space has something next to it.
func (t *Table) portOfCall(seat game.Seat, at Hex) bool {
	for other := range t.Seats() {
		if p := &t.Players[other]; at.Serves(p.Home()) || (other != seat && at.Touches(p.Ship)) {
			return true
		}
	}
	return at.Coastal() || slices.ContainsFunc(t.Monsters, at.Touches)
}

func (t *Table) purchases(seat game.Seat, into []Move) []Move {
	p := &t.Players[seat]
	for ware := range WareCount {
		if p.Money >= ware.Price() {
			into = t.ifLegal(seat, Move{Verb: Buy, Ware: ware}, into)
		}
	}
	if _, listedAsCast := t.Numbers().Effect(Resurrect); listedAsCast {
		return into
	}
	for piece := range (p.Pieces.At(Nowhere) & natives).All() {
		into = t.ifLegal(seat, Move{Verb: Revive, Piece: piece}, into)
	}
	return into
}

// parleys lists one swap and one purchase of a tile for each rival.
func (t *Table) parleys(seat game.Seat, into []Move) []Move {
	p := &t.Players[seat]
	for rival := range t.Seats() {
		if rival == seat || t.Players[rival].Out {
			continue
		}
		if !p.Enemies.Has(rival) {
			into = append(into, Move{Verb: War, Rival: rival})
		}
		if _, open := t.OfferBetween(seat, rival); open {
			into = append(into, Move{Verb: Withdraw, Rival: rival})
		}
		if t.Turn.Offers >= OffersPerTurn {
			continue
		}
		if !p.Allies.Has(rival) {
			into = append(into, Move{Verb: Ally, Rival: rival})
		}
		theirs, mine := t.Players[rival].Tiles.commonest(), p.Tiles.commonest()
		if theirs != NoTile && mine != NoTile && mine != theirs {
			into = append(into, Move{Verb: Trade, Rival: rival, Terms: Terms{Give: mine.goods(), Take: theirs.goods()}})
		}
		if theirs != NoTile && p.Money >= spareTilePrice {
			into = append(into, Move{Verb: Trade, Rival: rival, Terms: Terms{Give: Goods{Money: spareTilePrice}, Take: theirs.goods()}})
		}
	}
	return into
}

func (s Stock) commonest() Tile { return Tile(slices.Index(s[:], slices.Max(s[:]))) }

func (t Tile) goods() (g Goods) {
	g.Tiles[t] = 1
	return g
}

// commitments lists no cards, then the best one, the best two and so on.
func (t *Table) commitments(seat game.Seat, into []Move) []Move {
	hand := t.BestFirst(seat)
	for count := range min(len(hand), 8) {
		into = append(into, t.spread(hand[:count]))
	}
	return append(into, t.spread(hand))
}

// spread deals cards round the duels of the battle.
func (t *Table) spread(played []Card) Move {
	plays := make([][]Card, len(t.Battle.Duels))
	for i, card := range played {
		plays[i%len(plays)] = append(plays[i%len(plays)], card)
	}
	return CommitMove(plays)
}

// BestFirst is a hand that the viewer can see, from the strongest card down.
func (t *Table) BestFirst(seat game.Seat) []Card {
	hand := slices.Clone(t.Players[seat].Hand)
	slices.SortStableFunc(hand, func(a, b Card) int { return b.Number() - a.Number() })
	return hand
}
