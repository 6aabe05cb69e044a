package skyrose

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/rules/game"
)

// novice is the easy bot at one decision. It keeps no plan between moves: it
// goes down a list of habits, and follows the first that applies.
type novice struct {
	*View
	seat  game.Seat
	me    *Player
	route *route
	rng   *rand.Rand
	// barred are the verbs that are kept from a restricted bot, or that have no legal move.
	barred Set[Verb]
	style  *style
}

func (v *View) novice(seat game.Seat) *novice {
	return &novice{View: v, seat: seat, me: &v.Players[seat], route: v.route(seat), style: beginner}
}

func easy(v *View, seat game.Seat, legal []Move, rng *rand.Rand) Move {
	return beginner.move(v, seat, legal, rng)
}

func (how *style) move(v *View, seat game.Seat, legal []Move, rng *rand.Rand) Move {
	switch v.Question(seat) {
	case AskDraw:
		return legal[rng.IntN(len(legal))]
	case AskAttack, AskDefend:
		return CommitMove(v.suggest(v.Battle, seat, v.BestFirst(seat), how))
	case AskCasualty:
		return slices.MinFunc(legal, func(a, b Move) int { return a.Piece.Strength() - b.Piece.Strength() })
	}
	n := v.novice(seat)
	n.rng, n.barred, n.style = rng, unlisted(legal), how
	return n.choose()
}

func (n *novice) choose() Move {
	at := func(now moment) func() (Move, bool) { return func() (Move, bool) { return n.conjure(now) } }
	for _, habit := range []func() (Move, bool){
		n.answer, n.betray, n.recover, n.embark, n.disembark, n.openRing, at(beforeMoving), n.bargain, n.shop, n.arm,
		n.ferry, n.advance, n.voyage, at(afterMoving), n.fight, at(afterFighting), n.help, n.befriend,
	} {
		if m, applies := habit(); applies && !n.barred.Has(m.Verb) {
			return m
		}
	}
	return Move{Verb: End}
}

// unlisted finds the verbs that a list of moves lacks, of those that Legal
// lists whenever it can. A playout gives no list.
func unlisted(legal []Move) Set[Verb] {
	if len(legal) == 0 {
		return 0
	}
	verbs := setOf(Board, Land, Place, Buy, Attack, Ally, War, Accept, Cast, Lend)
	for _, m := range legal {
		verbs = verbs.Without(m.Verb)
	}
	return verbs
}

// first is the first of the moves that is legal.
func (n *novice) first(moves ...Move) (Move, bool) {
	for _, m := range moves {
		if !n.barred.Has(m.Verb) && n.Check(n.seat, m) == nil {
			return m, true
		}
	}
	return Move{}, false
}

func purchase(ware Ware) Move { return Move{Verb: Buy, Ware: ware} }

// recover replaces what the player cannot do without.
func (n *novice) recover() (Move, bool) {
	moves := []Move{{Verb: Revive, Piece: Leader}, purchase(NewCastle)}
	if _, isCast := n.Numbers().Effect(Resurrect); isCast && !n.barred.Has(Cast) {
		moves = moves[1:]
	}
	atHome := (n.me.Pieces.At(n.me.Home()) & natives).Len()
	stranded := n.me.Pieces.Ashore()|n.me.Pieces.At(Aboard) == 0
	if atHome == 0 || (stranded && atHome <= Berths) {
		moves = append(moves, purchase(NewSoldier))
	}
	if stranded {
		moves = append(moves, purchase(NewShip))
	}
	return n.first(moves...)
}

func (n *novice) shop() (Move, bool) {
	if !n.me.Castle {
		return Move{}, false
	}
	depth, lacking := n.me.depth(), n.lacks(n.seat)
	if next := (depth - 1).Tile(); next != NoTile && n.me.Tiles[next] == 0 && !n.Turn.Placed && n.worthBuying(next, lacking) {
		return n.first(purchase(next.Ware()))
	}
	spare := n.me.Money - TilePrice*len(lacking)
	if depth == Canyon && !n.Numbers().Siege() && spare >= CardPrice && n.Numbers().Points(n.me.Hand...) < 25 {
		return n.first(purchase(Deck(n.rng.IntN(DeckCount)).Ware()))
	}
	if spare >= ShipPrice && n.me.Pieces.Ashore().Len() < 2 {
		return n.first(purchase(NewShip))
	}
	return Move{}, false
}

// worthBuying reports whether the ring ahead is closed, or open only far away.
func (n *novice) worthBuying(tile Tile, lacking []Tile) bool {
	if slices.Contains(lacking, tile) {
		return !n.hoarding()
	}
	at := n.me.Pieces[n.route.vanguard(n.me)]
	return !n.style.thrifty && n.me.Money >= TilePrice*(len(lacking)+1) &&
		!slices.ContainsFunc(n.Gates, func(gate Hex) bool { return gate.Terrain() == tile.Ring() && gate.Distance(at) <= 4 })
}

func (n *novice) openRing() (Move, bool) {
	at := least(n.Placings(n.seat), func(h Hex) (int, bool) {
		standing, _ := n.PieceAt(h)
		useful := h.Terrain() < n.me.depth() || !n.me.Opened.Has(h.Terrain().Tile())
		return int(n.route[h]), useful && standing == Nobody
	})
	return Move{Verb: Place, At: at}, at != Nowhere
}

// advance marches the group that gains most, and goes after a face-down tile
// while one is lacking.
func (n *novice) advance() (best Move, found bool) {
	most := 0
	for piece := range n.me.Pieces.Ashore().All() {
		from := n.me.Pieces[piece]
		m := Move{Verb: March, Piece: piece}
		if n.me.Pieces.Group(piece)&n.me.Pieces.where(Castle.Touches) != 0 {
			m.Party = setOf(piece)
		}
		for _, m.At = range n.Marches(n.seat, m) {
			gain := n.remoteness(from) - n.remoteness(m.At)
			if piece == n.route.vanguard(n.me) {
				gain *= 3
			}
			if gain > most {
				best, most = m, gain
			}
		}
	}
	return best, most > 0
}

func (n *novice) remoteness(at Hex) int {
	cost := 2 * int(n.route[at])
	if len(n.Finds) == 0 {
		return cost
	}
	pull, lacking := 0, n.lacks(n.seat)
	for _, find := range n.Finds {
		if find.At.Terrain() == at.Terrain() && n.wanted(find, lacking) {
			pull = max(pull, 21-3*at.Distance(find.At))
		}
	}
	return cost - pull
}

// fight attacks where the odds are best, if they are good enough, and first wields a weapon that helps.
func (n *novice) fight() (best Move, found bool) {
	most := 0
	for _, at := range n.Targets(n.seat) {
		m := Move{Verb: Attack, At: at}
		b, err := n.PlanAttack(n.seat, m)
		if err != nil || n.barred.Has(Attack) {
			continue
		}
		if appeal, weapon := n.appeal(b); appeal > most {
			if best, most = m, appeal; weapon != 0 {
				best = Move{Verb: Cast, Card: weapon}
			}
		}
	}
	return best, most > 0
}

// appeal is above 0 for a battle that is worth fighting, with the weapon or with none.
func (n *novice) appeal(b *Battle) (appeal int, weapon Card) {
	switch rival := b.Defence.Seat; {
	case len(b.Duels) == 0:
		return 100, 0
	case rival == Nobody, b.Kind == GarrisonBattle:
	case n.me.Allies.Has(rival) && !n.inTheWay(b.At),
		b.Kind == SeaBattle && n.me.ShipsAttacked.Has(rival),
		b.Kind == LandBattle && !n.inTheWay(b.At):
		return 0, 0
	}
	if n.Numbers().Siege() {
		weapon, way := n.outfit(b)
		return n.weighedAppeal(b, way), weapon
	}
	chance := 0
	for duel, played := range n.suggest(b, n.seat, n.BestFirst(n.seat), beginner) {
		chance += n.DuelOdds(b, duel, true, played).Win / len(b.Duels)
	}
	switch b.Kind {
	case CastleBattle:
		return n.siegeAppeal(b, chance), 0
	case MonsterBattle:
		return chance - 55, 0
	case GarrisonBattle:
		return chance, 0
	}
	return chance - 60, 0
}

// siegeAppeal holds back from leaving Zor alone for a rival in the canyon.
func (n *novice) siegeAppeal(b *Battle, chance int) int {
	if n.Elites == 0 {
		return 100 + chance
	}
	rival := n.firstSeat(func(p *Player) bool { return p != n.me && p.depth() == Canyon })
	if n.Elites <= len(b.Duels) && rival != Nobody && n.rng.IntN(2) == 0 {
		return 0
	}
	return 2 * (chance - 40)
}

// inTheWay reports whether a rival holds the canyon, or a gate that is needed.
func (n *novice) inTheWay(at Hex) bool {
	return at.Terrain() == Canyon || (at.Terrain() < n.me.depth() && slices.Contains(n.Gates, at))
}
