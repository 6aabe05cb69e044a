package blackbones

import (
	"fmt"
	"slices"
	"strings"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// squareLabel names a square for screen readers: what a tap does, then what is there.
func squareLabel(s scene, square grid.Square, offer choice) string {
	label := square.String() + ", " + contents(s, square)
	if offer.label != "" {
		label = strings.TrimSuffix(offer.label, "!") + ": " + label
	}
	return s.Say(label)
}

func contents(s scene, square grid.Square) string {
	if seat, occupied := shipOn(s.View, square); occupied {
		if seat == s.Viewer {
			return "your ship, " + condition(s.View.Ships[seat])
		}
		return fmt.Sprintf("%v's ship, %s", seat, condition(s.View.Ships[seat]))
	}
	switch tile := s.View.Tiles[square]; {
	case slices.Contains(s.View.Rocks, square):
		return "rock"
	case tile == bones.NoTile:
		return "open water"
	case tile == bones.HiddenTile:
		return "covered tile"
	default:
		return "covered " + tile.String()
	}
}

func condition(ship bones.ShipView) string {
	facts := []string{fmt.Sprintf("%d of %d hits taken", ship.Hits, bones.HitsToSink)}
	if ship.Ball {
		facts = append(facts, "with a cannonball")
	}
	switch ship.On {
	case bones.Fog:
		facts = append(facts, "in fog")
	case bones.Target:
		facts = append(facts, "on a Target")
	default:
	}
	return strings.Join(facts, ", ")
}

func heading(v *bones.View) string {
	title := fmt.Sprintf("%s · Round %d", v.Chart().Name, v.Round)
	switch {
	case v.Round == bones.TruceRound:
		return title + " · No firing yet"
	case v.ResetDue && v.Phase != bones.Over:
		return title + " · The sea resets after this turn"
	case v.Round > bones.LastRound-10:
		return fmt.Sprintf("%s of %d", title, bones.LastRound)
	}
	return title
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
