package blackbones

import (
	"slices"

	"quarterdeck/internal/msg"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

// squareLabel names a square for screen readers: what a tap does, then what is there.
func squareLabel(s scene, square grid.Square, offer choice) string {
	if _, occupied := shipOn(s.View, square); offer.label.IsZero() && !occupied {
		return placeLabel(s.Language, placeOf(s.View, square))
	}
	if offer.label.IsZero() {
		return s.Say(s.T("black-bones.square.label", "Square", square, "Contents", contents(s, square)))
	}
	return s.Say(s.T("black-bones.square.label-with-tap", "Tap", offer.label, "Square", square, "Contents", contents(s, square)))
}

func contents(s scene, square grid.Square) msg.Msg {
	if seat, occupied := shipOn(s.View, square); occupied {
		if seat == s.Viewer {
			return msg.New("black-bones.square.own-ship", "Condition", condition(stateOf(s.View.Ships[seat])))
		}
		return msg.New("black-bones.square.ship", "Ship", seat, "Condition", condition(stateOf(s.View.Ships[seat])))
	}
	return placeOf(s.View, square).contents()
}

// place is a square but for any ship.
type place struct {
	square grid.Square
	tile   bones.Tile
	rock   bool
}

func placeOf(v *bones.View, square grid.Square) place {
	return place{square, v.Tiles[square], slices.Contains(v.Rocks, square)}
}

var placeLabel = ui.KeepWords(1024, func(p place) msg.Msg {
	return msg.New("black-bones.square.label", "Square", p.square, "Contents", p.contents())
})

func (p place) contents() msg.Msg {
	switch tile := p.tile; {
	case p.rock:
		return msg.New("black-bones.square.rock")
	case tile == bones.NoTile:
		return msg.New("black-bones.square.water")
	case tile == bones.HiddenTile:
		return msg.New("black-bones.square.tile")
	default:
		return msg.New("black-bones.square.known-tile", "Tile", tile)
	}
}

func condition(ship shipState) msg.Msg {
	facts := []msg.Msg{msg.New("black-bones.condition.hits", "Count", ship.Hits, "Most", bones.HitsToSink)}
	if ship.Ball {
		facts = append(facts, msg.New("black-bones.condition.ball"))
	}
	switch ship.On {
	case bones.Fog:
		facts = append(facts, msg.New("black-bones.condition.fog"))
	case bones.Target:
		facts = append(facts, msg.New("black-bones.condition.target"))
	default:
	}
	return msg.Series(facts)
}

func heading(v *bones.View) msg.Msg {
	switch {
	case v.Round == bones.TruceRound:
		return msg.New("black-bones.heading.truce", "Map", v.Chart(), "Round", v.Round)
	case v.ResetDue && v.Phase != bones.Over:
		return msg.New("black-bones.heading.reset-due", "Map", v.Chart(), "Round", v.Round)
	case v.Round > bones.LastRound-10:
		return msg.New("black-bones.heading.late", "Map", v.Chart(), "Round", v.Round, "Last", bones.LastRound)
	}
	return msg.New("black-bones.heading.round", "Map", v.Chart(), "Round", v.Round)
}

func tileSymbol(tile bones.Tile) string {
	if tile == bones.HiddenTile {
		return art.Symbol("tile-back")
	}
	return art.Symbol("tile-" + tile.String())
}

// stillCovered counts a kind of tile from those turned, as anyone at the table could.
func stillCovered(v *bones.View, tile bones.Tile) int {
	count := bones.Numbers(v.Revision).Tiles.Count(tile)
	for _, turned := range v.Turned {
		if turned == tile {
			count--
		}
	}
	return count
}

// allTilesInPlay is false after a made-up position, when counting would mislead.
func allTilesInPlay(v *bones.View) bool {
	return len(v.Tiles)+len(v.Turned) == len(bones.Numbers(v.Revision).Tiles)
}

func seatsOf(v *bones.View) game.Seat { return game.Seat(len(v.Ships)) }
