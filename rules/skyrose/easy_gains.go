package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// needsNow reports whether the bot stands before a closed ring and lacks its tile.
func (n *novice) needsNow(tile Tile) bool {
	return tile == (n.me.depth()-1).Tile() && slices.Contains(n.lacks(n.seat), tile)
}

// wayToBeach is how far a ship with passengers has still to sail, or 0.
func (n *novice) wayToBeach() int {
	if n.me.Pieces.At(Aboard) == 0 || !n.me.Castle {
		return 0
	}
	return n.me.Ship.Distance(Castle) - int(Sea)
}

// openWay is how many more steps the foremost piece could usefully take now than with a roll.
func (n *novice) openWay(roll, more int) int {
	from := n.me.Pieces[n.me.foremost()]
	if from == Nowhere {
		return 0
	}
	near, far, reach := n.route[from], n.route[from], n.LandReach(n.seat, from, more)
	for _, at := range reach.Spaces {
		if far = min(far, n.route[at]); reach.Steps(at) <= roll {
			near = min(near, n.route[at])
		}
	}
	return int(near - far)
}

func (n *novice) rerollGain(play) int {
	slowAtSea := n.me.Pieces.Ashore() == 0 && n.Turn.SeaRoll <= 4 && n.wayToBeach() > n.Turn.SeaRoll+2
	return when(slowAtSea || n.Turn.LandRoll <= 2 && n.openWay(n.Turn.LandRoll, 4) >= 2, 3)
}

func (n *novice) bestRollsGain(play) int {
	slowAtSea := n.me.Pieces.Ashore() == 0 && n.wayToBeach() >= n.Turn.SeaRoll+5
	return when(slowAtSea || n.Turn.LandRoll <= 2 && n.openWay(n.Turn.LandRoll, LandDie) >= 4, turnGain+1)
}

func (n *novice) dashGain(play) int {
	atSea := n.me.Pieces.Ashore() == 0 && n.wayToBeach() > 0 && n.Turn.SeaRoll >= min(n.wayToBeach(), 6)
	return when(atSea || n.openWay(0, n.Turn.LandRoll) >= 3, turnGain)
}

func (n *novice) flightGain(p play) (gain int) {
	for _, tile := range n.lacks(n.seat) {
		gain += when(tile.Ring() >= p.At.Terrain(), tileGain-4)
	}
	return gain + int(n.me.depth()) - int(p.At.Terrain())
}

func (n *novice) fetchGain(p play) int {
	find := n.Finds[slices.IndexFunc(n.Finds, func(f Find) bool { return f.At == p.At })]
	return when(n.wanted(find, n.lacks(n.seat)), turnGain)
}

func (n *novice) airliftGain(p play) int {
	front := n.me.Pieces.where(func(h Hex) bool { return h.Terrain() <= Fields }).Len()
	return when(front == 1, 2*turnGain+p.Piece.Strength())
}

// harm is the bot's gain from a rival's loss. With several rivals it counts
// mostly against the leader, and an ally is spared unless about to win.
func (n *novice) harm(rival game.Seat, loss int) int {
	switch {
	case loss == 0, n.Players[rival].Charms.Has(Warded), n.Round <= n.style.peacefulRounds:
		return 0
	case n.menace(rival):
		return loss
	case n.me.Allies.Has(rival):
		return 0
	case n.Seats() == 2:
		return loss
	case n.leads(rival):
		return loss * 2 / 3
	}
	return loss / 4
}

// theft is the gain from taking something from a rival.
func (n *novice) theft(rival game.Seat, worth int) int {
	harm := n.harm(rival, worth)
	return when(harm > 0, worth+harm)
}

func (n *novice) threatensHome(rival game.Seat) bool {
	r := &n.Players[rival]
	return !n.me.Allies.Has(rival) && r.Pieces.At(Aboard) != 0 && r.Ship.Distance(n.me.Home()) <= 6
}

// closingGain is the gain from shutting the only way into a ring that the bot has
// passed, on a rival who is no further out than a ring.
func (n *novice) closingGain(gate Hex, loss int, within Terrain) (most int) {
	ring := gate.Terrain()
	if n.me.depth() > ring || slices.ContainsFunc(n.Gates, func(h Hex) bool { return h != gate && h.Terrain() == ring }) {
		return 0
	}
	for rival := range n.unallied(n.seat).All() {
		if r := &n.Players[rival]; r.depth() > ring && r.depth() <= within && r.Tiles[ring.Tile()] == 0 {
			most = max(most, n.harm(rival, loss))
		}
	}
	return most
}

// removalGain is the gain from sending a piece, or its whole group, far from the castle.
func (n *novice) removalGain(at Hex, group bool) int {
	rival, piece := n.PieceAt(at)
	r, removed := &n.Players[rival], setOf(piece)
	if group {
		removed = r.Pieces.Group(piece)
	}
	front := r.Pieces.where(func(h Hex) bool { return h.Terrain() <= Fields })
	switch {
	case !front.Has(piece):
		return 0
	case front&^removed != 0:
		return n.harm(rival, turnGain)
	case n.menace(rival):
		return n.harm(rival, 5*turnGain)
	}
	return n.harm(rival, when(!group, 3*turnGain))
}

// scorchGain is high when the bot's ship can follow the fire with a raid.
func (n *novice) scorchGain(p play) int {
	r := &n.Players[p.Rival]
	inReach := n.me.Pieces.At(Aboard).Len() == Berths && n.me.Ship.Distance(r.Home()) <= 6
	burnt := (r.soldiersAtHome().Len() - 1) * SoldierPrice / pointPrice
	return n.harm(p.Rival, when(inReach && r.Castle, 4*turnGain)+when(r.Pieces.Ashore() == 0, burnt))
}
