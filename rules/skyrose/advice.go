package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Advice is a goal, and the move that serves it. The move is End where the goal has to wait for another turn.
type Advice struct {
	Goal msg.Msg
	Move Move
}

const (
	// These are the chances, in 100, from which an attack is advised.
	fairFight    = 60
	fairFightZor = 45
	// urgency is the most that is asked for each round that could still improve the hand.
	urgency = 15
	// fullHand is so many cards that more would hardly help. A round brings two.
	fullHand = 24
)

// guide leads a new player to the castle by the plainest way. Unlike a bot it
// never turns aside to hunt, raid or bargain, and it draws no random numbers.
type guide struct {
	*Table
	seat  game.Seat
	me    *Player
	way   *way
	known *survey
	// lead is the piece that has least far to go, or NoPiece.
	lead Piece
}

// goals lists what a seat might aim at, the most pressing first. A goal's move may not be legal yet.
func (t *Table) goals(seat game.Seat, known *survey, yield func(Advice) bool) {
	g := &guide{Table: t, seat: seat, me: &t.Players[seat], known: known}
	steps := []func() Advice{g.recapture, g.rebuild}
	if g.me.Castle {
		if known.way == nil {
			known.way = t.way(seat)
		}
		g.way = known.way
		g.lead = g.way.lead(g.me)
		steps = []func() Advice{g.board, g.land, g.storm, g.openRing, g.getTile, g.advance, g.breakThrough, g.bringUp, g.sail, g.equip}
	}
	for _, step := range steps {
		if advice := step(); !advice.Goal.IsZero() && !yield(advice) {
			return
		}
	}
}

// Advise gives a legal move to a seat that is asked AskTurn.
func (t *Table) Advise(seat game.Seat) (advice Advice) {
	known := &survey{}
	t.goals(seat, known, func(a Advice) bool {
		if a.Move.Verb != End && t.checkAction(seat, a.Move) == nil {
			advice = a
		}
		return advice.Goal.IsZero()
	})
	if advice.Goal.IsZero() {
		advice.Goal = t.nextGoal(seat, known)
	}
	return advice
}

// NextGoal is what a seat should aim at with a whole turn before it, as a short sentence.
func (t *Table) NextGoal(seat game.Seat) msg.Msg { return t.nextGoal(seat, &survey{}) }

// survey keeps the searches for one seat, which no turn's dice change.
type survey struct {
	way *way
	sea *Reach
}

func (t *Table) nextGoal(seat game.Seat, known *survey) msg.Msg {
	fresh, goal := *t, msg.New("skyrose.goal.wait")
	fresh.Turn = Turn{Seat: seat, SeaRoll: SeaDie, LandRoll: LandDie}
	fresh.goals(seat, known, func(a Advice) bool {
		goal = a.Goal
		return false
	})
	return goal
}

// OffersTo lists the offers that wait for a seat's answer.
func (t *Table) OffersTo(seat game.Seat) []Offer {
	return slices.DeleteFunc(slices.Clone(t.Offers), func(offer Offer) bool { return offer.To != seat })
}

// AdviseOn accepts an offer if that is possible and a gain, and else declines it.
func (t *Table) AdviseOn(offer Offer) Move {
	if accept := (Move{Verb: Accept, Rival: offer.From}); t.checkParley(offer.To, accept) == nil && t.Welcomes(offer) {
		return accept
	}
	return Move{Verb: Decline, Rival: offer.From}
}

// buy is the advice to buy a ware, or else to save for it.
func (g *guide) buy(ware Ware, goal msg.Msg) Advice {
	if g.me.Money < ware.Price() {
		return Advice{Goal: msg.New("skyrose.goal.save", "Price", ware.Price(), "Ware", ware)}
	}
	return Advice{goal, purchase(ware)}
}

// recapture clears a raided home of its garrison.
func (g *guide) recapture() Advice {
	home := g.me.Home()
	if _, err := g.FrontAt(g.seat, home); err != nil {
		return Advice{}
	}
	return Advice{msg.New("skyrose.goal.beat-garrison"), AttackMove(home, nil)}
}

func (g *guide) rebuild() Advice {
	home := g.me.Home()
	switch builders, passengers := g.me.Pieces.At(home)&natives, g.me.Pieces.At(Aboard); {
	case g.Numbers().Recall && g.me.PiecesAbroad() != 0:
		return Advice{Goal: msg.New("skyrose.goal.await-army")}
	case builders != 0 && g.Occupier(home) != Nobody:
		return Advice{}
	case builders != 0:
		return g.buy(NewCastle, msg.New("skyrose.goal.rebuild", "Price", CastlePrice))
	case passengers&natives != 0 && g.me.Ship.Serves(home):
		return Advice{msg.New("skyrose.goal.land-builder"), Move{Verb: Land, Piece: (passengers & natives).First(), At: home}}
	case g.me.Pieces.At(Nowhere)&soldiers != 0:
		return g.buy(NewSoldier, msg.New("skyrose.goal.find-builder"))
	}
	return Advice{Goal: msg.New("skyrose.goal.bring-builder")}
}

func (g *guide) board() Advice {
	for _, piece := range strongestFirst(g.me.Pieces.At(g.me.Home())) {
		if g.checkBoard(g.seat, piece) != nil {
			continue
		}
		goal := msg.New("skyrose.goal.board")
		if g.me.Pieces.At(Aboard) != 0 {
			goal = msg.New("skyrose.goal.board-second")
		}
		return Advice{goal, Move{Verb: Board, Piece: piece}}
	}
	return Advice{}
}

func (g *guide) land() Advice {
	passengers, beach := strongestFirst(g.me.Pieces.At(Aboard)), g.bestBeach(g.me.Ship)
	if len(passengers) == 0 || beach == Nowhere {
		return Advice{}
	}
	goal := msg.New("skyrose.goal.land")
	if g.lead != NoPiece {
		goal = msg.New("skyrose.goal.land-other")
	}
	return Advice{goal, Move{Verb: Land, Piece: passengers[0], At: beach}}
}

// bestBeach is where to land from a space of water, or Nowhere.
func (g *guide) bestBeach(anchorage Hex) Hex {
	if !anchorage.Coastal() {
		return Nowhere
	}
	return least(Shores(anchorage), func(h Hex) (int, bool) { return g.way.cost(h), g.vacant(h) })
}

// OffFreeBeach reports whether a passenger could step from a space on to Skyrose Island.
func (t *Table) OffFreeBeach(at Hex) bool {
	return at.Coastal() && slices.ContainsFunc(Shores(at), t.vacant)
}

func (g *guide) storm() Advice {
	switch b, err := g.planBattle(g.seat, Castle, nil); {
	case err != nil:
		return Advice{}
	case g.Elites == 0:
		return g.fight(b, fairFightZor, msg.New("skyrose.goal.attack-zor"), msg.New("skyrose.goal.gather-cards"))
	default:
		return g.fight(b, fairFight, msg.New("skyrose.goal.attack-elites", "Count", g.Elites), msg.New("skyrose.goal.gather-for-elites"))
	}
}

// fight attacks once the suggested cards give enough of a chance, and buys more until then.
// It asks for less where waiting can do little: with few rounds left, a full hand or empty decks.
func (g *guide) fight(b *Battle, enough int, attack, gather msg.Msg) Advice {
	fullest, chance := Deck(0), 0
	for deck := range Deck(DeckCount) {
		if len(g.Decks[deck]) > len(g.Decks[fullest]) {
			fullest = deck
		}
	}
	for duel, played := range g.Suggest(b, g.seat) {
		chance += g.DuelOdds(b, duel, true, played).Win
	}
	enough = min(enough, urgency*g.roundsLeft(), urgency*len(g.Decks[fullest]), urgency*(fullHand-len(g.me.Hand))/2)
	if chance >= enough*len(b.Duels) {
		return Advice{attack, AttackMove(b.At, nil)}
	}
	return Advice{gather, purchase(fullest.Ware())}
}

// openRing places a held tile beside the lead, unless a way in lies there already and the tile would score nothing.
func (g *guide) openRing() Advice {
	from := g.me.Pieces[g.lead]
	ring := from.Terrain() - 1
	if g.lead == NoPiece || g.me.Tiles[ring.Tile()] == 0 {
		return Advice{}
	}
	beside := func(open bool) Hex {
		return least(from.Neighbours(), func(h Hex) (int, bool) {
			return g.way.cost(h), h.Terrain() == ring && g.vacant(h) && slices.Contains(g.Gates, h) == open
		})
	}
	at := beside(false)
	if at == Nowhere || (beside(true) != Nowhere && g.me.Opened.Has(ring.Tile())) {
		return Advice{}
	}
	return Advice{msg.New("skyrose.goal.place-tile", "Tile", ring.Tile(), "Ring", ring), Move{Verb: Place, At: at}}
}

// lacking is the tile that the lead needs next and has not got, or NoTile.
func (g *guide) lacking() Tile {
	if g.lead == NoPiece {
		return NoTile
	}
	entry := g.way.entry(g.me.Pieces[g.lead])
	if tile := entry.Terrain().Tile(); g.me.Tiles[tile] == 0 && !slices.Contains(g.Gates, entry) {
		return tile
	}
	return NoTile
}

// getTile wishes for the tile that is lacking, buys it, or looks for it.
func (g *guide) getTile() Advice {
	tile := g.lacking()
	if tile == NoTile {
		return Advice{}
	}
	for _, card := range g.me.Hand {
		wish := Move{Verb: Cast, Card: card, Aim: AtTile, Tile: tile}
		if effect, _ := g.Numbers().Effect(card); effect.Power == Wish && g.checkCast(g.seat, wish) == nil {
			return Advice{msg.New("skyrose.goal.wish", "Card", card, "Tile", tile), wish}
		}
	}
	if trail := g.trailToFind(); trail != nil && g.me.Money < TilePrice {
		steps := func(h Hex) (int, bool) { return -slices.Index(trail, h), slices.Contains(trail, h) }
		return Advice{msg.New("skyrose.goal.search", "Tile", tile), g.marchTo(g.lead, steps)}
	}
	return g.buy(tile.Ware(), msg.New("skyrose.goal.buy-tile", "Tile", tile, "Ring", tile.Ring()))
}

// trailToFind is the lead's way along its own ring to the nearest face-down tile, or nil.
func (g *guide) trailToFind() (trail []Hex) {
	from := g.me.Pieces[g.lead]
	reach := g.LandReach(g.seat, from, len(rings[Beach]))
	for _, at := range reach.Spaces[1:] {
		if g.FindAt(at) && !slices.ContainsFunc(reach.Path(at), func(h Hex) bool { return h.Terrain() != from.Terrain() }) {
			return reach.Path(at)
		}
	}
	return nil
}

// marchTo takes a piece to the fitting space that costs least, or is End if there is none. The lead
// brings its group unless that hems a follower in. Another piece does so only if no one is drawn back.
func (g *guide) marchTo(piece Piece, cost func(Hex) (int, bool)) Move {
	drawnBack := func(step Step) bool { return g.way.cost(step.End()) > g.way.cost(step.Path[0]) }
	for _, party := range []Set[Piece]{0, setOf(piece)} {
		m := Move{Verb: March, Piece: piece, Party: party}
		m.At = least(g.Marches(g.seat, m), cost)
		if m.At != Nowhere && (piece == g.lead || !slices.ContainsFunc(g.PlanMarch(g.seat, m), drawnBack)) {
			return m
		}
	}
	return Move{}
}

// nearer is the march that takes a piece furthest along the way to the castle.
func (g *guide) nearer(piece Piece) Move {
	now := g.way.cost(g.me.Pieces[piece])
	return g.marchTo(piece, func(h Hex) (int, bool) { return g.way.cost(h), g.way.cost(h) < now })
}

func (g *guide) advance() Advice {
	if g.lead == NoPiece || g.lacking() != NoTile {
		return Advice{}
	}
	m, from := g.nearer(g.lead), g.me.Pieces[g.lead].Terrain()
	switch {
	case m.Verb == End:
		return Advice{}
	case m.At.Terrain() < from:
		return Advice{msg.New("skyrose.goal.enter-ring", "Ring", m.At.Terrain()), m}
	}
	if steps := g.way.stepsToGate(g.me.Pieces[g.lead], g.Gates); steps > 0 {
		return Advice{msg.New("skyrose.goal.reach-placed-tile", "Ring", from-1, "Count", steps), m}
	}
	return Advice{msg.New("skyrose.goal.reach-gate", "Ring", from-1), m}
}

// breakThrough attacks a rival who stands in the lead's way, unless they are an ally.
func (g *guide) breakThrough() Advice {
	if g.lead == NoPiece {
		return Advice{}
	}
	at := g.way.next[g.me.Pieces[g.lead]]
	if at == Nowhere {
		return Advice{}
	}
	b, err := g.planBattle(g.seat, at, nil)
	switch {
	case err != nil:
		return Advice{}
	case g.me.Allies.Has(b.Defence.Seat):
		return Advice{Goal: msg.New("skyrose.goal.wait")}
	}
	return g.fight(b, fairFight, msg.New("skyrose.goal.break-through"), msg.New("skyrose.goal.gather-for-rival"))
}

// bringUp spends a move that the lead cannot use on a piece that is behind it.
func (g *guide) bringUp() Advice {
	for _, piece := range strongestFirst(g.me.Pieces.Ashore().Without(g.lead)) {
		if m := g.nearer(piece); m.Verb == March {
			return Advice{msg.New("skyrose.goal.bring-up", "Piece", g.PieceName(g.seat, piece)), m}
		}
	}
	return Advice{}
}

// spareAtHome reports whether a piece could leave home and still leave someone to hold it.
func (g *guide) spareAtHome() bool {
	atHome := g.me.Pieces.At(g.me.Home())
	return atHome.Len() > 1 && atHome&natives != 0
}

// sail takes passengers to the beach, and an empty ship home for more.
func (g *guide) sail() Advice {
	ship, laden := g.me.Ship, g.me.Pieces.At(Aboard) != 0
	if ship == Nowhere || (!laden && !g.spareAtHome()) {
		return Advice{}
	}
	if g.known.sea == nil {
		g.known.sea = g.SeaReach(g.seat, ship, longestVoyage)
	}
	goal, sea := msg.New("skyrose.goal.fetch"), g.known.sea
	port := least(sea.Spaces, func(h Hex) (int, bool) { return sea.Steps(h), h.Serves(g.me.Home()) })
	if laden {
		goal, port = msg.New("skyrose.goal.sail-to-beach"), g.anchorage(sea)
	}
	if laden && ship.Coastal() {
		goal = msg.New("skyrose.goal.beach-taken")
	}
	if port == Nowhere || port == ship {
		return Advice{}
	}
	return Advice{goal, Move{Verb: Sail, At: sea.towards(port, g.Turn.SeaRoll)}}
}

// anchorage is where to land. Any free beach that the roll reaches comes before a better one further on.
func (g *guide) anchorage(sea *Reach) Hex {
	return least(sea.Spaces, func(h Hex) (int, bool) {
		beach := g.bestBeach(h)
		if sea.Steps(h) <= g.Turn.SeaRoll {
			return g.way.cost(beach), beach != Nowhere
		}
		return noWay + sea.Steps(h) + g.way.cost(beach), beach != Nowhere
	})
}

// equip buys what a player with nobody on the island needs to set out again.
func (g *guide) equip() Advice {
	switch {
	case g.lead != NoPiece:
		return Advice{}
	case g.me.Ship == Nowhere:
		return g.buy(NewShip, msg.New("skyrose.goal.buy-ship", "Price", ShipPrice))
	case g.me.Pieces.At(Aboard) == 0 && !g.spareAtHome():
		return g.buy(NewSoldier, msg.New("skyrose.goal.buy-soldier"))
	}
	return Advice{}
}
