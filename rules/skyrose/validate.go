package skyrose

import (
	"fmt"
	"slices"

	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
)

// maxTiles is the most tiles in one holding or on one side of an offer. Each
// is written out in every state, and drawn in an offer.
const maxTiles = 500

// audit keeps the first fault that is found in a position.
type audit struct{ fault error }

func (a *audit) require(holds bool, field, format string, args ...any) {
	if !holds && a.fault == nil {
		a.fault = game.Fieldf(field, format, args...)
	}
}

func (a *audit) within(field string, n, least, most int) {
	a.require(n >= least && n <= most, field, "%d is not from %d to %d", n, least, most)
}

func (a *audit) fewTiles(field string, stock Stock) {
	count := 0
	for _, held := range stock {
		count += int(held)
	}
	a.require(count <= maxTiles, field, "it lists %d tiles, and the most is %d", count, maxTiles)
}

// validate names the first field that no match could have. Each stage relies on
// those before it.
func (s *State) validate() error {
	var a audit
	for _, stage := range []func(*audit){s.auditProgress, s.auditMap, s.auditPlayers, s.auditCards, s.auditTurn, s.auditOffers, s.auditBattle} {
		if stage(&a); a.fault != nil {
			break
		}
	}
	return a.fault
}

func (s *State) auditProgress(a *audit) {
	last := len(s.Players) - 1
	a.within("round", s.Round, 1, s.Rounds)
	a.within("elites", s.Elites, 0, Elites)
	a.within("conqueror", int(s.Conqueror), int(Nobody), last)
	a.require(s.Conqueror == Nobody || s.Over, "conqueror", "the match is over once the castle is taken")
	a.require(s.Veterans&^armies == 0, "veterans", "only undead and pirate armies are listed here")
	a.within("offers_made", s.OffersMade, 0, maxMoney)
	a.within("turn.seat", int(s.Turn.Seat), 0, last)
	a.within("turn.card_die", s.Turn.CardDie, 1, 6)
	a.within("turn.sea_roll", s.Turn.SeaRoll, 1, SeaDie)
	a.within("turn.land_roll", s.Turn.LandRoll, 1, LandDie)
	a.within("turn.offers", s.Turn.Offers, 0, OffersPerTurn)
}

func (s *State) auditMap(a *audit) {
	for i, at := range s.Gates {
		a.require(at.Terrain().Tile() != NoTile && !slices.Contains(s.Gates[:i], at), "gates", "%q is in no ring, or is listed twice", at)
	}
	for i, at := range s.Monsters {
		a.require(s.Numbers().Shade(at) != 0 && !slices.Contains(s.Monsters[:i], at), "monsters", "%q is no monster's lair, or is listed twice", at)
	}
	for i, find := range s.Finds {
		first := slices.IndexFunc(s.Finds, func(f Find) bool { return f.At == find.At })
		a.require(find.At.Ashore() && find.At != Castle && first == i, "finds", "%q is not a free space of the island", find.At)
		a.require(find.Tile >= Axe, "finds", "the tile at %v needs a kind", find.At)
	}
}

func (s *State) auditPlayers(a *audit) {
	everyone := Set[game.Seat](1<<s.Seats() - 1)
	for seat := range s.Seats() {
		p, field := &s.Players[seat], fmt.Sprintf("players[%d].", seat)
		a.within(field+"money", p.Money, 0, maxMoney)
		a.within(field+"points", p.Points, 0, maxMoney)
		a.fewTiles(field+"tiles", p.Tiles)
		a.require(p.Opened&^setOf(Tiles...) == 0, field+"opened", "it lists kinds of tile")
		a.require(p.Ship == Nowhere || (p.Ship.Terrain() == Sea && s.ShipAt(p.Ship) == seat && !slices.Contains(s.Monsters, p.Ship)),
			field+"ship", "%q is not free water", p.Ship)
		aboard := p.Pieces.At(Aboard).Len()
		a.require(aboard == 0 || (p.Ship != Nowhere && aboard <= Berths), field+"pieces", "there is no berth for %d aboard", aboard)
		a.require(!p.Out || (p.Ship == Nowhere && p.Pieces == Forces{}), field+"out", "a player who has left has no ship and no pieces")
		for piece := Leader; piece < Ship; piece++ {
			a.require(s.mayStand(seat, piece), field+"pieces", "%v cannot be at %v", piece, p.Pieces[piece])
		}
		for i, set := range []Set[game.Seat]{p.Allies, p.Enemies, p.ShipsAttacked, p.Raided, p.Recaptured} {
			name := []string{"allies", "enemies", "ships_attacked", "raided", "recaptured"}[i]
			a.require(set&^everyone.Without(seat) == 0, field+name, "it lists the seats of rivals")
		}
		for rival := range s.Seats() {
			r := &s.Players[rival]
			a.require(!p.Allies.Has(rival) || (r.Allies.Has(seat) && !p.Enemies.Has(rival)), field+"allies", "an alliance has two sides, who are not at war")
			a.require(!p.Enemies.Has(rival) || r.Enemies.Has(seat), field+"enemies", "a war has two sides")
		}
	}
}

func (s *State) mayStand(seat game.Seat, piece Piece) bool {
	p := &s.Players[seat]
	switch at := p.Pieces[piece]; {
	case at == Nowhere:
		return true
	case piece.IsArmy() && s.firstSeat(func(p *Player) bool { return p.Pieces[piece] != Nowhere }) != seat:
		return false
	case at == Aboard || at == p.Home():
		return true
	case at.Ashore():
		owner, first := s.PieceAt(at)
		return at != Castle && owner == seat && first == piece
	default:
		return s.Occupier(at) == seat && s.firstSeat(func(r *Player) bool { return r.Home() == at && !r.Castle }) != Nobody
	}
}

func (s *State) auditCards(a *audit) {
	var seen [cardCount]bool
	count := func(field string, pile []Card) {
		for _, card := range pile {
			a.require(card >= cards.First && !seen[card], field, "%q is no card, or is in play twice", card)
			seen[card] = true
		}
	}
	for seat := range s.Players {
		count(fmt.Sprintf("players[%d].hand", seat), s.Players[seat].Hand)
	}
	for deck, pile := range s.Decks {
		field := fmt.Sprintf("decks[%d]", deck)
		count(field, pile)
		a.require(!slices.ContainsFunc(pile, func(c Card) bool { return c.Deck() != Deck(deck) }), field, "it holds only %v cards", Deck(deck))
	}
}

func (s *State) auditTurn(a *audit) {
	p := &s.Players[s.Turn.Seat]
	a.require(s.Over || !p.Out, "turn.seat", "that player has left")
	a.require(!s.Turn.Choosing || len(slices.Concat(s.Decks[:]...)) > 0, "turn.choosing", "every deck is empty")
	a.require(s.Turn.Doomed&^p.Pieces.At(Aboard) == 0, "turn.doomed", "only passengers can be taken by a monster")
	a.require(s.Battle == nil || (s.Turn.Doomed == 0 && !s.Turn.Choosing), "battle", "another question is still open")
}

func (s *State) auditOffers(a *audit) {
	present := func(seat game.Seat) bool { return s.seated(seat) && !s.Players[seat].Out }
	for i, offer := range s.Offers {
		field := fmt.Sprintf("offers[%d]", i)
		first := slices.IndexFunc(s.Offers, func(o Offer) bool { return o.From == offer.From && o.To == offer.To })
		a.require(present(offer.From) && present(offer.To) && offer.From != offer.To && first == i, field, "one offer at a time goes from one player to another")
		a.within(field+".number", offer.Number, 1, s.OffersMade)
		a.fewTiles(field+".terms", offer.Terms.Give.Tiles)
		a.fewTiles(field+".terms", offer.Terms.Take.Tiles)
		a.require(offer.Alliance == (offer.Terms == Terms{}), field, "an offer is either an alliance or has terms")
	}
}

func (s *State) auditBattle(a *audit) {
	b := s.Battle
	if b == nil {
		return
	}
	if a.require(b.At.OnMap() && len(b.Duels) > 0, "battle", "it needs a place and duels"); a.fault != nil {
		return
	}
	plan, err := s.planBattle(s.Turn.Seat, b.At, b.Duels)
	if a.require(err == nil, "battle", "%v", err); err != nil {
		return
	}
	a.require(b.Kind == plan.Kind && b.Attack.Seat == plan.Attack.Seat && b.Defence.Seat == plan.Defence.Seat,
		"battle", "this is a %s battle of seat %d against %d", plan.Kind, int(plan.Attack.Seat), int(plan.Defence.Seat))
	if b.Defence.Seat == Nobody {
		b.Defence = plan.Defence
	}
	a.require(!b.Attack.Committed || !b.Defence.Committed, "battle", "one side must still have to commit")
	for _, side := range []*Side{&b.Attack, &b.Defence} {
		switch {
		case a.fault != nil:
		case slices.Contains(slices.Concat(side.Cards...), cards.None):
			a.require(false, "battle", "null is no card")
		case side.Committed && side.Seat != Nobody:
			err := s.checkPlays(side.Seat, side.Cards)
			a.require(err == nil, "battle", "%v", err)
			side.Cards = CommitMove(side.Cards).Plays(len(b.Duels))
		default:
			side.Cards = [][]Card{}
		}
	}
}
