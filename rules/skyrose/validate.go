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

// maxSlain is more elites than the longest match can raise.
const maxSlain = 1000

// audit keeps the first fault that is found in a position.
type audit struct{ fault error }

func (a *audit) require(holds bool, field, key string, args ...any) {
	if !holds && a.fault == nil {
		a.fault = game.BadField(field, key, args...)
	}
}

func (a *audit) succeeds(field string, err error) {
	if err != nil && a.fault == nil {
		a.fault = game.InField(field, err)
	}
}

func (a *audit) within(field string, n, least, most int) {
	a.require(n >= least && n <= most, field, "skyrose.position.not-within", "Number", n, "Least", least, "Most", most)
}

func (a *audit) fewTiles(field string, stock Stock) {
	count := 0
	for _, held := range stock {
		count += int(held)
	}
	a.require(count <= maxTiles, field, "skyrose.position.too-many-tiles", "Count", count, "Most", maxTiles)
}

// realCards refuses the bytes that JSON's decoder makes of text in place of a list.
func (a *audit) realCards(field string, pile []Card) bool {
	known := !slices.ContainsFunc(pile, func(card Card) bool { return card >= cardCount })
	a.require(known, field, "skyrose.position.not-cards")
	return known
}

// validate names the first field that no match could have. Each stage relies on
// those before it.
func (s *State) validate() error {
	var a audit
	for _, stage := range []func(*audit){s.auditProgress, s.auditMap, s.auditPlayers, s.auditEffects, s.auditCards, s.auditTurn, s.auditOffers, s.auditBattle} {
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
	a.require(s.Conqueror == Nobody || s.Over, "conqueror", "skyrose.position.conquered")
	a.require(s.Veterans&^armies == 0, "veterans", "skyrose.position.veterans")
	a.within("offers_made", s.OffersMade, 0, maxMoney)
	a.within("turn.seat", int(s.Turn.Seat), 0, last)
	a.within("turn.card_die", s.Turn.CardDie, 1, 6)
	a.within("turn.sea_roll", s.Turn.SeaRoll, 1, SeaDie)
	a.within("turn.land_roll", s.Turn.LandRoll, 1, LandDie)
	a.within("turn.offers", s.Turn.Offers, 0, OffersPerTurn)
}

func (s *State) auditMap(a *audit) {
	for i, at := range s.Gates {
		a.require(at.Terrain().Tile() != NoTile && !slices.Contains(s.Gates[:i], at), "gates", "skyrose.position.bad-gate", "Space", at)
	}
	for i, at := range s.Monsters {
		a.require(s.Numbers().Shade(at) != 0 && !slices.Contains(s.Monsters[:i], at), "monsters", "skyrose.position.bad-lair", "Space", at)
	}
	for i, find := range s.Finds {
		first := slices.IndexFunc(s.Finds, func(f Find) bool { return f.At == find.At })
		a.require(find.At.Ashore() && find.At != Castle && first == i, "finds", "skyrose.position.bad-find", "Space", find.At)
		a.require(find.Tile >= Axe, "finds", "skyrose.position.find-kind", "Space", find.At)
	}
}

func (s *State) auditPlayers(a *audit) {
	everyone := Set[game.Seat](1<<s.Seats() - 1)
	for seat := range s.Seats() {
		p, field := &s.Players[seat], fmt.Sprintf("players[%d].", seat)
		a.within(field+"money", p.Money, 0, maxMoney)
		a.within(field+"points", p.Points, 0, maxMoney)
		a.fewTiles(field+"tiles", p.Tiles)
		a.require(p.Opened&^setOf(Tiles...) == 0, field+"opened", "skyrose.position.opened")
		a.require(p.Ship == Nowhere || (p.Ship.Terrain() == Sea && s.ShipAt(p.Ship) == seat && !slices.Contains(s.Monsters, p.Ship)),
			field+"ship", "skyrose.position.bad-ship", "Space", p.Ship)
		aboard := p.Pieces.At(Aboard).Len()
		a.require(aboard == 0 || (p.Ship != Nowhere && aboard <= Berths), field+"pieces", "skyrose.position.no-berth", "Count", aboard)
		a.require(!p.Out || (p.Ship == Nowhere && p.Pieces == Forces{}), field+"out", "skyrose.position.left")
		for piece := Leader; piece < Ship; piece++ {
			a.require(s.mayStand(seat, piece), field+"pieces", "skyrose.position.bad-place", "Piece", piece.String(), "Space", p.Pieces[piece])
		}
		for i, set := range []Set[game.Seat]{p.Allies, p.Enemies, p.ShipsAttacked, p.Raided, p.Recaptured} {
			name := []string{"allies", "enemies", "ships_attacked", "raided", "recaptured"}[i]
			a.require(set&^everyone.Without(seat) == 0, field+name, "skyrose.position.rivals")
		}
		for rival := range s.Seats() {
			r := &s.Players[rival]
			a.require(!p.Allies.Has(rival) || (r.Allies.Has(seat) && !p.Enemies.Has(rival)), field+"allies", "skyrose.position.alliance-sides")
			a.require(!p.Enemies.Has(rival) || r.Enemies.Has(seat), field+"enemies", "skyrose.position.war-sides")
		}
	}
}

// auditEffects covers what casts and loans leave behind.
func (s *State) auditEffects(a *audit) {
	numbers := s.Numbers()
	needs := func(used, exists bool, field string) {
		a.require(!used || exists, field, "skyrose.position.not-in-revision", "Revision", s.Revision)
	}
	casting := numbers.CastsPerTurn > 0
	for seat := range s.Seats() {
		p, field := &s.Players[seat], fmt.Sprintf("players[%d].", seat)
		needs(p.Slain != 0, numbers.Siege(), field+"slain")
		a.within(field+"slain", p.Slain, 0, maxSlain)
		needs(p.Weapon != 0, casting, field+"weapon")
		needs(p.Charms != 0, casting, field+"charms")
		needs(p.Crab != Nowhere, casting, field+"crab")
		needs(p.Loan != Loan{}, numbers.Alliances, field+"loan")
		_, hasEffect := numbers.Effect(p.Weapon)
		a.require(p.Weapon == 0 || hasEffect && p.Weapon.Deck() == Weapon, field+"weapon", "skyrose.position.weapon")
		a.require(p.Charms&^setOf(Warded, Guarded, Scouting, Jinxed, Drowsy) == 0, field+"charms", "skyrose.position.charms")
		alone := s.firstSeat(func(r *Player) bool { return r.Crab == p.Crab }) == seat
		a.require(p.Crab == Nowhere || alone && slices.Contains(s.Gates, p.Crab), field+"crab", "skyrose.position.crab")
		a.require(p.Loan == Loan{} || p.Loan.Card != 0 && !p.Out && s.isRival(seat, p.Loan.To) && p.Allies.Has(p.Loan.To),
			field+"loan", "skyrose.position.loan")
	}
	needs(len(s.Gone) > 0, casting, "gone")
	needs(s.Turn.Casts != 0, casting, "turn.casts")
	needs(s.Turn.Foreseen != Mix{}, casting, "turn.foreseen")
	needs(s.Turn.Spied != 0, casting, "turn.spied")
	a.within("turn.casts", s.Turn.Casts, 0, numbers.CastsPerTurn)
	for deck, count := range s.Turn.Foreseen {
		a.within("turn.foreseen", count, 0, len(s.Decks[deck]))
	}
	a.require(s.Turn.Spied>>s.Seats() == 0 && !s.Turn.Spied.Has(s.Turn.Seat), "turn.spied", "skyrose.position.rivals")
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
		if !a.realCards(field, pile) {
			return
		}
		for _, card := range pile {
			a.require(card >= cards.First && !seen[card], field, "skyrose.position.bad-card", "Card", card.String())
			seen[card] = true
		}
	}
	for seat := range s.Players {
		count(fmt.Sprintf("players[%d].hand", seat), s.Players[seat].Hand)
		if lent := s.Players[seat].Loan.Card; lent != 0 {
			count(fmt.Sprintf("players[%d].loan", seat), []Card{lent})
		}
	}
	count("gone", s.Gone)
	for deck, pile := range s.Decks {
		field := fmt.Sprintf("decks[%d]", deck)
		count(field, pile)
		a.require(!slices.ContainsFunc(pile, func(c Card) bool { return c.Deck() != Deck(deck) }), field, "skyrose.position.wrong-deck", "Deck", Deck(deck))
	}
}

func (s *State) auditTurn(a *audit) {
	p := &s.Players[s.Turn.Seat]
	a.require(s.Over || !p.Out, "turn.seat", "skyrose.position.turn-of-absent")
	a.require(!s.Turn.Choosing || len(slices.Concat(s.Decks[:]...)) > 0, "turn.choosing", "skyrose.position.no-decks")
	a.require(s.Turn.Landed>>(Monster+1) == 0, "turn.landed", "skyrose.position.not-pieces")
	a.require(s.Turn.Doomed&^p.Pieces.At(Aboard) == 0, "turn.doomed", "skyrose.position.doomed")
	a.require(s.Battle == nil || (s.Turn.Doomed == 0 && !s.Turn.Choosing), "battle", "skyrose.position.question-open")
}

func (s *State) auditOffers(a *audit) {
	present := func(seat game.Seat) bool { return s.seated(seat) && !s.Players[seat].Out }
	for i, offer := range s.Offers {
		field := fmt.Sprintf("offers[%d]", i)
		first := slices.IndexFunc(s.Offers, func(o Offer) bool { return o.From == offer.From && o.To == offer.To })
		a.require(present(offer.From) && present(offer.To) && offer.From != offer.To && first == i, field, "skyrose.position.offer-seats")
		a.within(field+".number", offer.Number, 1, s.OffersMade)
		a.fewTiles(field+".terms", offer.Terms.Give.Tiles)
		a.fewTiles(field+".terms", offer.Terms.Take.Tiles)
		a.require(offer.Alliance == (offer.Terms == Terms{}), field, "skyrose.position.offer-kind")
	}
}

func (s *State) auditBattle(a *audit) {
	b := s.Battle
	if b == nil {
		return
	}
	if a.require(b.At.OnMap() && len(b.Duels) > 0, "battle", "skyrose.position.battle-incomplete"); a.fault != nil {
		return
	}
	plan, err := s.planBattle(s.Turn.Seat, b.At, b.Duels)
	if a.succeeds("battle", err); err != nil {
		return
	}
	a.require(b.Kind == plan.Kind && b.Attack.Seat == plan.Attack.Seat && b.Defence.Seat == plan.Defence.Seat,
		"battle", "skyrose.position.battle-sides", "Kind", plan.Kind, "Attacker", int(plan.Attack.Seat), "Defender", int(plan.Defence.Seat))
	if b.Defence.Seat == Nobody {
		b.Defence = plan.Defence
	}
	a.require(!b.Attack.Committed || !b.Defence.Committed, "battle", "skyrose.position.all-committed")
	for _, side := range []*Side{&b.Attack, &b.Defence} {
		switch {
		case a.fault != nil, !a.realCards("battle", slices.Concat(side.Cards...)):
		case slices.Contains(slices.Concat(side.Cards...), cards.None):
			a.require(false, "battle", "skyrose.position.null-card")
		case side.Committed && side.Seat != Nobody:
			a.succeeds("battle", s.checkPlays(side.Seat, side.Cards))
			side.Cards = CommitMove(side.Cards).Plays(len(b.Duels))
		default:
			side.Cards = [][]Card{}
		}
	}
}
