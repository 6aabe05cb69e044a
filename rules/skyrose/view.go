package skyrose

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
)

// View is what one viewer may know.
type View struct {
	Table
	// Backs counts each hand's cards by deck, as their backs would show.
	Backs []Mix `json:"backs"`
}

// View adds to the public facts what the viewer may know.
func (s *State) View(viewer game.Seat) *View {
	all := viewer == game.AllSeeing
	v := &View{Table: Table{Settings: s.Settings, Record: s.Record, Position: Position{
		Progress: s.Progress, Gates: append([]Hex{}, s.Gates...), Monsters: append([]Hex{}, s.Monsters...), Gone: s.Gone,
		Players: make([]Player, len(s.Players)), Finds: make([]Find, len(s.Finds)), Offers: make([]Offer, len(s.Offers)),
	}}, Backs: make([]Mix, len(s.Players))}
	for seat := range s.Seats() {
		p := &s.Players[seat]
		v.Players[seat] = Player{p.Realm, cards.Pile[Card](p.Hand).Show(s.seesHand(viewer, seat))}
		v.Backs[seat] = MixOf(p.Hand)
	}
	for deck, pile := range s.Decks {
		v.Decks[deck] = cards.Pile[Card](pile).Show(all)
		copy(v.Decks[deck], s.foreseen(viewer, Deck(deck)))
	}
	for i, find := range s.Finds {
		if v.Finds[i] = (Find{find.At, HiddenTile}); s.seesFinds(viewer) {
			v.Finds[i] = find
		}
	}
	for i, o := range s.Offers {
		v.Offers[i] = Offer{o.Number, o.From, o.To, o.Alliance, Terms{Hidden: !o.Alliance}}
		if viewer.Sees(o.From) || viewer.Sees(o.To) {
			v.Offers[i].Terms = o.Terms
		}
	}
	if b := s.Battle; b != nil {
		v.Battle = &Battle{b.Kind, b.At, b.Duels, b.Attack.seenBy(viewer), b.Defence.seenBy(viewer)}
	}
	return v
}

func (t *Table) seesHand(viewer, owner game.Seat) bool {
	return viewer.Sees(owner) || viewer == t.Turn.Seat && t.Turn.Spied.Has(owner)
}

func (t *Table) seesFinds(viewer game.Seat) bool {
	return viewer == game.AllSeeing || t.seated(viewer) && t.Players[viewer].Charms.Has(Scouting)
}

// foreseen is the top of a deck, as far down as the viewer has scried it.
func (t *Table) foreseen(viewer game.Seat, deck Deck) []Card {
	if viewer != t.Turn.Seat {
		return nil
	}
	return t.Decks[deck][:t.Turn.Foreseen[deck]]
}

func (s Side) seenBy(viewer game.Seat) Side {
	if viewer.Sees(s.Seat) {
		return s
	}
	return Side{s.Seat, s.Committed, [][]Card{}}
}

func sample(v *View, viewer game.Seat, rng *rand.Rand) *State {
	s := (&State{Table: v.Table}).Clone()
	if v.seated(viewer) {
		s.inventors = setOf(viewer)
	}
	for deck := range Deck(DeckCount) {
		piles := []cards.Pile[Card]{s.Decks[deck], slices.DeleteFunc(slices.Clone(s.Gone), func(card Card) bool { return card.Deck() != deck })}
		for seat, backs := range v.Backs {
			// A hand is kept in order, so each deck's cards lie together.
			from := 0
			for _, count := range backs[:deck] {
				from += count
			}
			piles = append(piles, s.Players[seat].Hand[from:from+backs[deck]])
			if lent := s.Players[seat].Loan.Card; lent != 0 && lent.Deck() == deck {
				piles = append(piles, cards.Pile[Card]{lent})
			}
		}
		cards.Pile[Card](deck.Cards()).DealUnseen(rng, piles...)
	}
	for seat := range s.Players {
		slices.Sort(s.Players[seat].Hand)
	}
	tiles := Tiles.Shuffled(rng)
	for i := range s.Finds {
		if s.Finds[i].Tile == HiddenTile {
			s.Finds[i].Tile = tiles[i%len(tiles)]
		}
	}
	for i := range s.Offers {
		if s.Offers[i].Terms.Hidden {
			s.Offers[i].Terms = Terms{Give: Goods{Money: spareTilePrice}, Take: tiles[i%len(tiles)].goods()}
		}
	}
	if b := s.Battle; b != nil {
		for _, side := range []*Side{&b.Attack, &b.Defence} {
			if side.Seat != Nobody && side.Committed && len(side.Cards) == 0 {
				hand := s.BestFirst(side.Seat)
				side.Cards = s.spread(hand[:rng.IntN(min(len(hand), 2*len(b.Duels)+1)+1)]).Plays(len(b.Duels))
			}
		}
	}
	return s
}
