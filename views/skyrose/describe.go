package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// band is some of a seat's pieces. Its seat is sky.Nobody where there is none.
type band struct {
	seat    game.Seat
	kingdom sky.Kingdom
	pieces  sky.Set[sky.Piece]
}

func bandAt(v *sky.View, seat game.Seat, place sky.Hex) band {
	if seat == sky.Nobody {
		return band{seat: seat}
	}
	return band{seat, v.Players[seat].Kingdom, v.Players[seat].Pieces.At(place)}
}

func crew(v *sky.View, seat game.Seat, place sky.Hex) msg.Msg { return bandAt(v, seat, place).crew() }

func (b band) crew() msg.Msg {
	var names []msg.Msg
	soldiers := 0
	for piece := range b.pieces.All() {
		switch {
		case piece.IsSoldier():
			soldiers++
		case piece == sky.Leader:
			names = append(names, b.kingdom.LeaderName())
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
	return sightOf(v, at).seenBy(reader)
}

// scenery is what lies on a space, whoever stands there.
type scenery struct {
	revision            int
	at                  sky.Hex
	monster, gate, find bool
	scouted             sky.Tile
}

func sceneryAt(v *sky.View, at sky.Hex) scenery {
	return scenery{v.Revision, at, slices.Contains(v.Monsters, at), slices.Contains(v.Gates, at), v.FindAt(at), scouted(v, at)}
}

// sight is all that there is to see on a space.
type sight struct {
	scenery
	// A home has a ruler and may have an occupier. Any other space may have a piece standing on it.
	ruler, occupier, standing, ship band
	ruins, zor                      bool
	elites                          int
	crab                            game.Seat
}

// deserted is the sight of scenery alone.
func (s scenery) deserted() sight {
	nobody := band{seat: sky.Nobody}
	return sight{scenery: s, ruler: nobody, occupier: nobody, standing: nobody, ship: nobody, crab: sky.Nobody}
}

func sightOf(v *sky.View, at sky.Hex) sight {
	s := sceneryAt(v, at).deserted()
	if s.ruler = bandAt(v, v.Ruler(at), at); s.ruler.seat != sky.Nobody {
		s.ruins, s.occupier = !v.Players[s.ruler.seat].Castle, bandAt(v, v.Occupier(at), at)
	} else {
		seat, _ := v.PieceAt(at)
		s.standing = bandAt(v, seat, at)
	}
	if s.zor = at == sky.Castle && v.Conqueror == sky.Nobody; s.zor {
		s.elites = v.Elites
	}
	s.ship, s.crab = bandAt(v, v.ShipAt(at), sky.Aboard), v.CrabAt(at)
	return s
}

var sightLabel = ui.KeepWords(8192, func(s sight) msg.Msg { return s.seenBy(sky.Nobody) })

func (s sight) seenBy(reader game.Seat) msg.Msg {
	facts := append(make([]any, 0, 6), s.at, s.at.Terrain())
	if s.ruler.seat != sky.Nobody {
		facts[1] = msg.New("skyrose.fact.home", "Seat", s.ruler.seat, "Crew", s.ruler.crew())
	}
	if s.ruins {
		facts = append(facts, msg.New("skyrose.fact.ruins"))
	}
	if s.occupier.seat != sky.Nobody {
		facts = append(facts, msg.New("skyrose.fact.occupied", "Seat", s.occupier.seat, "Crew", s.occupier.crew()))
	}
	if s.standing.seat != sky.Nobody {
		facts = append(facts, s.fighter(s.standing, s.standing.pieces.First(), reader))
	}
	if s.ship.seat != sky.Nobody {
		facts = append(facts, msg.New("skyrose.fact.ship", "Seat", s.ship.seat, "Crew", s.ship.crew()))
	}
	switch {
	case s.zor && s.elites == 0:
		facts = append(facts, msg.New("skyrose.fact.zor-alone"))
	case s.zor:
		facts = append(facts, msg.New("skyrose.fact.zor", "Count", s.elites))
	case s.monster:
		facts = append(facts, s.fighter(band{seat: sky.Nobody}, sky.Monster, reader))
	case s.gate:
		facts = append(facts, msg.New("skyrose.fact.opened", "Tile", s.at.Terrain().Tile()))
	case s.scouted != sky.HiddenTile:
		facts = append(facts, msg.New("skyrose.fact.scouted", "Tile", s.scouted))
	case s.find:
		facts = append(facts, msg.New("skyrose.fact.find"))
	}
	if s.crab != sky.Nobody {
		facts = append(facts, msg.New("skyrose.fact.crab", "Seat", s.crab))
	}
	return msg.Series(facts)
}

// fighter has the rules name a piece, from a table that has only what they ask of it.
func (s sight) fighter(of band, piece sky.Piece, reader game.Seat) msg.Msg {
	table := &sky.Table{Settings: sky.Settings{Revision: s.revision}}
	if of.seat != sky.Nobody {
		table.Players = make([]sky.Player, of.seat+1)
		table.Players[of.seat].Kingdom = of.kingdom
	}
	return table.FighterName(of.seat, piece, s.at, reader)
}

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
