package skyrose

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
	sky "quarterdeck/rules/skyrose"
)

func planTable(t *testing.T, position string) *gametest.Table[*sky.View] {
	t.Helper()
	plan := lessonPlan()
	scene := gametest.Scene{Revision: sky.Game.Revision, Seats: plan.TableSize, Options: sky.Game.TypedOptions(plan.Options), Position: position}
	return takeCard(gametest.Begin[*sky.View](t, sky.Game, scene))
}

// takeCard chooses a deck, if the card die has left that open.
func takeCard(table *gametest.Table[*sky.View]) *gametest.Table[*sky.View] {
	seat := table.Waiting()[0]
	if move := table.Moves(seat)[0]; strings.HasPrefix(move, "draw") {
		table.Do(seat, move)
	}
	return table
}

// shopForEveryKind has a seat buy what it lacks as soon as it can, and gives the tiles bought and the turn of the last.
func shopForEveryKind(table *gametest.Table[*sky.View], shopper game.Seat) (bought, turn int) {
	for ; !table.Over(); takeCard(table.Do(table.Waiting()[0], "end")) {
		for _, tile := range sky.Tiles {
			if buy := fmt.Sprint("buy ", tile); table.Position().Players[shopper].Tiles[tile] == 0 && table.Check(shopper, buy) == nil {
				table.Do(shopper, buy)
				bought++
			}
		}
		if v := table.Position(); !slices.Contains(v.Players[shopper].Tiles[sky.Axe:], 0) {
			return bought, v.Round
		}
	}
	return bought, 0
}

func TestThePlansSavingsAreThoseOfAMatch(t *testing.T) {
	swap := fmt.Sprintf("offer 1 %v for %v", sky.Red.Tile(), sky.Blue.Tile())
	for _, shopper := range []game.Seat{0, 1} {
		for lacking, table := range map[int]*gametest.Table[*sky.View]{
			tilesLacking():     planTable(t, ""),
			tilesLacking() - 1: planTable(t, "").Do(0, swap).Do(1, "accept 0"),
		} {
			if bought, turn := shopForEveryKind(table, shopper); bought != lacking || turn != turnsToAfford(lacking) {
				t.Errorf("seat %d bought %d tiles by turn %d, but the plan says %d by turn %d", shopper, bought, turn, lacking, turnsToAfford(lacking))
			}
		}
	}
}

func TestEveryKingdomStartsWithAPairThatNoOtherHas(t *testing.T) {
	var kinds []sky.Tile
	for _, player := range planTable(t, "").Position().Players {
		tiles := player.Tiles.List()
		if len(tiles) != 2 || tiles[0] != tiles[1] || slices.Contains(kinds, tiles[0]) {
			t.Fatalf("%v starts with %v", player.Kingdom, tiles)
		}
		kinds = append(kinds, tiles[0])
	}
}

func TestASpareTileScoresNothingAndAPlacedOneServesAnybody(t *testing.T) {
	const position = `{"players":[{"pieces":{"leader":"g14","soldier1":"home"},"tiles":["axe"],"opened":["axe"]},{},{}]}`
	if points := planTable(t, position).Do(0, "place h14").Position().Players[0].Points; points != 0 {
		t.Errorf("a second tile of a kind scored %d", points)
	}
	// A position does not say whose a placed tile is, because the rules do not care.
	const newcomer = `{"gates":["h14"],"players":[{"pieces":{"leader":"g14","soldier1":"home"}},{},{}]}`
	if err := planTable(t, newcomer).Check(0, "march leader h14"); err != nil {
		t.Errorf("a player who has placed no tile cannot use another's: %v", err)
	}
}
