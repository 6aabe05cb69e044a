package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

func crew(v *sky.View, seat game.Seat, place sky.Hex) msg.Msg {
	var names []msg.Msg
	pieces, soldiers := v.Players[seat].Pieces.At(place), 0
	for piece := range pieces.All() {
		switch {
		case piece.IsSoldier():
			soldiers++
		case piece == sky.Leader:
			names = append(names, pieceName(v, seat, piece))
		default:
			names = append(names, msg.New("skyrose.crew.army", "Army", piece))
		}
	}
	if soldiers > 0 {
		names = append(names, msg.New("skyrose.crew.soldiers", "Count", soldiers))
	}
	if names == nil {
		return msg.New("skyrose.crew.nobody")
	}
	return msg.And(names)
}

// describe names a space and all that is on it. The reader's own piece is "your soldier".
func describe(v *sky.View, at sky.Hex, reader game.Seat) msg.Msg {
	facts := append(make([]any, 0, 6), at, at.Terrain())
	if ruler := v.Ruler(at); ruler != sky.Nobody {
		facts[1] = msg.New("skyrose.fact.home", "Seat", ruler, "Crew", crew(v, ruler, at))
		if !v.Players[ruler].Castle {
			facts = append(facts, msg.New("skyrose.fact.ruins"))
		}
		if occupier := v.Occupier(at); occupier != sky.Nobody {
			facts = append(facts, msg.New("skyrose.fact.occupied", "Seat", occupier, "Crew", crew(v, occupier, at)))
		}
	} else if seat, piece := v.PieceAt(at); seat != sky.Nobody {
		facts = append(facts, v.FighterName(seat, piece, at, reader))
	}
	if seat := v.ShipAt(at); seat != sky.Nobody {
		facts = append(facts, msg.New("skyrose.fact.ship", "Seat", seat, "Crew", crew(v, seat, sky.Aboard)))
	}
	switch {
	case at == sky.Castle && v.Conqueror == sky.Nobody:
		facts = append(facts, msg.New("skyrose.fact.zor", "Count", v.Elites))
	case slices.Contains(v.Monsters, at):
		facts = append(facts, v.FighterName(sky.Nobody, sky.Monster, at, reader))
	case slices.Contains(v.Gates, at):
		facts = append(facts, msg.New("skyrose.fact.opened", "Tile", at.Terrain().Tile()))
	case scouted(v, at) != sky.HiddenTile:
		facts = append(facts, msg.New("skyrose.fact.scouted", "Tile", scouted(v, at)))
	case v.FindAt(at):
		facts = append(facts, msg.New("skyrose.fact.find"))
	}
	if owner := v.CrabAt(at); owner != sky.Nobody {
		facts = append(facts, msg.New("skyrose.fact.crab", "Seat", owner))
	}
	return msg.Series(facts)
}

// scenery is a space on which nobody stands.
type scenery struct {
	revision            int
	at                  sky.Hex
	monster, gate, find bool
	scouted             sky.Tile
}

func sceneryAt(v *sky.View, at sky.Hex) scenery {
	return scenery{v.Revision, at, slices.Contains(v.Monsters, at), slices.Contains(v.Gates, at), v.FindAt(at), scouted(v, at)}
}

var sceneryLabel = ui.KeepWords(2048, func(s scenery) msg.Msg {
	alone := &sky.View{}
	if alone.Revision = s.revision; s.monster {
		alone.Monsters = []sky.Hex{s.at}
	}
	if s.gate {
		alone.Gates = []sky.Hex{s.at}
	}
	if s.find {
		alone.Finds = []sky.Find{{At: s.at, Tile: s.scouted}}
	}
	return describe(alone, s.at, sky.Nobody)
})

// scouted is the face-down tile on a space, if the viewer can see it.
func scouted(v *sky.View, at sky.Hex) sky.Tile {
	for _, find := range v.Finds {
		if find.At == at {
			return find.Tile
		}
	}
	return sky.HiddenTile
}

// explain tells the reader what the thing on a space means for play.
func explain(v *sky.View, at sky.Hex, reader game.Seat) msg.Msg {
	seat, piece := v.PieceAt(at)
	switch shade, ruler, captain := v.Numbers().Shade(at), v.Ruler(at), v.ShipAt(at); {
	case at == sky.Castle && v.Numbers().Siege():
		return msg.New("skyrose.about.siege", "Count", v.Elites, "Elite", sky.Elite.Strength(), "Zor", sky.Zor.Strength())
	case at == sky.Castle:
		return msg.New("skyrose.about.castle", "Count", v.Elites, "Elite", sky.Elite.Strength(), "Zor", sky.Zor.Strength())
	case slices.Contains(v.Monsters, at):
		return msg.New("skyrose.about.monster", "Shade", shade, "Count", shade.Strength(), "Prize", shade.Prize())
	case ruler != sky.Nobody:
		return explainHome(v, ruler, reader)
	case captain != sky.Nobody && captain == reader:
		return msg.New("skyrose.about.your-ship", "Crew", crew(v, captain, sky.Aboard), "Count", sky.Ship.Strength())
	case captain != sky.Nobody:
		return msg.New("skyrose.about.ship", "Seat", captain, "Crew", crew(v, captain, sky.Aboard), "Count", sky.Ship.Strength())
	case seat != sky.Nobody:
		return msg.New("skyrose.about.piece", "Fighter", v.FighterName(seat, piece, at, reader), "Count", piece.Strength())
	case v.CrabAt(at) != sky.Nobody:
		return msg.New("skyrose.about.crab", "Seat", v.CrabAt(at))
	case scouted(v, at) != sky.HiddenTile:
		return msg.New("skyrose.about.scouted", "Tile", scouted(v, at))
	case v.FindAt(at):
		return msg.New("skyrose.about.find")
	case slices.Contains(v.Gates, at):
		return msg.New("skyrose.about.opened", "Tile", at.Terrain().Tile(), "Ring", at.Terrain())
	case at.Terrain().Tile() != sky.NoTile:
		return msg.New("skyrose.about.ring", "Ring", at.Terrain(), "Tile", at.Terrain().Tile())
	}
	return msg.New("skyrose.about.empty", "Place", describe(v, at, reader))
}

func explainHome(v *sky.View, ruler, reader game.Seat) msg.Msg {
	switch player := &v.Players[ruler]; {
	case !player.Castle && ruler == reader && v.Numbers().Recall:
		return msg.New("skyrose.about.your-ruins-recall", "Price", sky.CastlePrice)
	case !player.Castle && v.Numbers().Recall:
		return msg.New("skyrose.about.ruins-recall", "Seat", ruler, "Price", sky.CastlePrice)
	case !player.Castle && ruler == reader:
		return msg.New("skyrose.about.your-ruins", "Price", sky.CastlePrice)
	case !player.Castle:
		return msg.New("skyrose.about.ruins", "Seat", ruler, "Price", sky.CastlePrice)
	case ruler == reader:
		return msg.New("skyrose.about.your-home", "Crew", crew(v, ruler, player.Home()), "Count", sky.RaidPoints)
	default:
		return msg.New("skyrose.about.home", "Seat", ruler, "Crew", crew(v, ruler, player.Home()), "Count", sky.RaidPoints)
	}
}

// anchorage names a space of water, with what a ship would have beside it, if
// anything: "g17, off the beach". It is a value for a message.
func anchorage(v *sky.View, seat game.Seat, at sky.Hex) (place any, beside bool) {
	for other := range v.Seats() {
		switch player := &v.Players[other]; {
		case other == seat && at.Serves(player.Home()):
			return msg.New("skyrose.water.your-home", "Space", at), true
		case at.Serves(player.Home()) && !player.Out:
			return msg.New("skyrose.water.home", "Space", at, "Rival", other), true
		case other != seat && at.Touches(player.Ship):
			return msg.New("skyrose.water.ship", "Space", at, "Rival", other), true
		}
	}
	if i := slices.IndexFunc(v.Monsters, at.Touches); i >= 0 {
		return msg.New("skyrose.water.monster", "Space", at, "Shade", v.Numbers().Shade(v.Monsters[i])), true
	}
	if at.Coastal() {
		return msg.New("skyrose.water.beach", "Space", at), true
	}
	return at, false
}
