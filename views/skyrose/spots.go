package skyrose

import (
	"fmt"
	"slices"
	"strings"

	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// spot is a named place on the chart.
type spot struct {
	at     ui.Point
	action ui.Action
	label  string
}

// spots lists the lit spaces first, for the keyboard, and then everything else
// that is on the map.
func (p *plan) spots() (spots []spot) {
	v, taken := p.View, map[ui.Point]bool{}
	add := func(at ui.Point, action ui.Action, label string) {
		if !taken[at] {
			taken[at], spots = true, append(spots, spot{at, action, p.Say(label)})
		}
	}
	about := func(at sky.Hex) { add(centre(at), p.PickAction("about "+at.String()), describe(v, at)) }
	for _, m := range p.marks {
		add(centre(m.at), m.action, m.label)
	}
	if p.myTurn() {
		p.ownSpots(add)
	}
	for seat := range v.Seats() {
		player := &v.Players[seat]
		for _, at := range append([]sky.Hex{player.Ship, player.Home()}, player.Pieces[:]...) {
			if at.OnMap() {
				about(at)
			}
		}
	}
	about(sky.Castle)
	for _, find := range v.Finds {
		about(find.At)
	}
	for _, at := range slices.Concat(v.Gates, v.Monsters) {
		about(at)
	}
	return spots
}

func (p *plan) ownSpots(add func(ui.Point, ui.Action, string)) {
	v := p.View
	if p.me.Ship != sky.Nowhere {
		add(centre(p.me.Ship), p.PickAction("sail"), "Sail: "+describe(v, p.me.Ship))
	}
	for piece := sky.Leader; piece < sky.Ship; piece++ {
		at, board, name := p.me.Pieces[piece], sky.Move{Verb: sky.Board, Piece: piece}, pieceName(v, p.Viewer, piece)
		switch {
		case !at.OnMap():
		case at.Ashore():
			add(centre(at), p.PickAction("march "+piece.String()), fmt.Sprintf("Move %s, at %v in the %v", name, at, at.Terrain()))
		case p.can(board):
			add(standing(v, p.Viewer, piece), ui.Move(board.String()), "Put "+name+" aboard")
		default:
			add(standing(v, p.Viewer, piece), p.PickAction(board.String()), name+", on the home island")
		}
	}
}

func crew(v *sky.View, seat game.Seat, place sky.Hex) string {
	var names []string
	pieces, soldiers := v.Players[seat].Pieces.At(place), 0
	for piece := range pieces.All() {
		switch {
		case piece.IsSoldier():
			soldiers++
		case piece == sky.Leader:
			names = append(names, pieceName(v, seat, piece))
		default:
			names = append(names, "the "+v.Called(seat, piece))
		}
	}
	if soldiers > 0 {
		names = append(names, count(soldiers, "soldier"))
	}
	if names == nil {
		return "nobody"
	}
	return game.List(names, "and")
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// describe names a space and all that is on it.
func describe(v *sky.View, at sky.Hex) string {
	parts := []string{at.String(), at.Terrain().String()}
	if ruler := v.Ruler(at); ruler != sky.Nobody {
		parts[1] = fmt.Sprintf("%v's home, held by %s", ruler, crew(v, ruler, at))
		if !v.Players[ruler].Castle {
			parts = append(parts, "castle in ruins")
		}
		if occupier := v.Occupier(at); occupier != sky.Nobody {
			parts = append(parts, fmt.Sprintf("occupied by %v with %s", occupier, crew(v, occupier, at)))
		}
	} else if seat, piece := v.PieceAt(at); seat != sky.Nobody {
		parts = append(parts, v.Fighter(seat, piece, at))
	}
	if seat := v.ShipAt(at); seat != sky.Nobody {
		parts = append(parts, fmt.Sprintf("%v's ship with %s aboard", seat, crew(v, seat, sky.Aboard)))
	}
	switch {
	case at == sky.Castle && v.Conqueror == sky.Nobody:
		parts = append(parts, "held by Zor and "+count(v.Elites, "elite"))
	case slices.Contains(v.Monsters, at):
		parts = append(parts, v.Fighter(sky.Nobody, sky.Monster, at))
	case slices.Contains(v.Gates, at):
		parts = append(parts, "opened by "+at.Terrain().Tile().Phrase())
	case v.FindAt(at):
		parts = append(parts, "a face-down tile")
	}
	return strings.Join(parts, ", ")
}

// explain says what the thing on a space means for play.
func explain(v *sky.View, at sky.Hex) string {
	seat, piece := v.PieceAt(at)
	switch shade, ruler, captain := v.Numbers().Shade(at), v.Ruler(at), v.ShipAt(at); {
	case at == sky.Castle:
		return fmt.Sprintf("Skyrose Castle: %s (4 points each), then Zor (3). Beat him to win.", count(v.Elites, "elite"))
	case slices.Contains(v.Monsters, at):
		return fmt.Sprintf("The %v monster fights with %d and mirrors your cards. It guards %s.", shade, shade.Strength(), shade.Reward())
	case ruler != sky.Nobody && !v.Players[ruler].Castle:
		return fmt.Sprintf("%v's castle lies in ruins. Rebuilding takes $%d and a piece at home.", ruler, sky.CastlePrice)
	case ruler != sky.Nobody:
		return fmt.Sprintf("%v's home, held by %s. A raid that beats them all scores %d.", ruler, crew(v, ruler, at), sky.RaidPoints)
	case captain != sky.Nobody:
		return fmt.Sprintf("%v's ship, with %s aboard. It fights with %d points.", captain, crew(v, captain, sky.Aboard), sky.Ship.Strength())
	case seat != sky.Nobody:
		return fmt.Sprintf("%s fights with %d points, plus a die and cards.", v.Fighter(seat, piece, at), piece.Strength())
	case v.FindAt(at):
		return "A face-down terrain tile. The first piece to step here takes it."
	case slices.Contains(v.Gates, at):
		return fmt.Sprintf("This %v tile lets anyone step into the %v here.", at.Terrain().Tile(), at.Terrain())
	case at.Terrain().Tile() != sky.NoTile:
		return fmt.Sprintf("The %v: the way in is over %s.", at.Terrain(), at.Terrain().Tile().Phrase())
	}
	return ui.Capitalised(describe(v, at)) + "."
}

// anchorage says what a ship would have next to it: ", off the beach".
func anchorage(v *sky.View, seat game.Seat, at sky.Hex) string {
	for other := range v.Seats() {
		switch player := &v.Players[other]; {
		case other == seat && at.Serves(player.Home()):
			return ", off your home"
		case at.Serves(player.Home()) && !player.Out:
			return fmt.Sprintf(", off %v's home", other)
		case other != seat && at.Touches(player.Ship):
			return fmt.Sprintf(", next to %v's ship", other)
		}
	}
	if i := slices.IndexFunc(v.Monsters, at.Touches); i >= 0 {
		return ", next to " + v.Fighter(sky.Nobody, sky.Monster, v.Monsters[i])
	}
	if at.Coastal() {
		return ", off the beach"
	}
	return ""
}

func heading(v *sky.View) string {
	if v.TimeUp || v.Round == v.Rounds {
		return fmt.Sprintf("Round %d, the last", v.Round)
	}
	return fmt.Sprintf("Round %d of %d", v.Round, v.Rounds)
}
