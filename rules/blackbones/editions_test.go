package blackbones

import (
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/rules/gametest"
	"quarterdeck/rules/grid"
)

func beginAt(t *testing.T, revision int, scene gametest.Scene) table {
	t.Helper()
	scene.Revision = revision
	return table{gametest.Begin[*View](t, Game, scene), t}
}

func TestEachRevisionDealsItsOwnMixOfThePrinted42CardsAnd24Tiles(t *testing.T) {
	for revision, want := range map[int]struct{ cards, tiles string }{
		1: {"[9 7 3 3 4 4 3 2 7]", "[12 4 4 4]"},
		2: {"[5 11 3 5 5 2 3 3 5]", "[8 3 6 7]"},
	} {
		tb := beginAt(t, revision, gametest.Scene{})
		v := tb.Position()
		dealt := slices.Concat(v.Deck, v.Ships[0].Hand, v.Ships[1].Hand)
		var cards [Curve + 1]int
		for _, card := range dealt {
			cards[card]++
		}
		var tiles [Mine + 1]int
		for _, tile := range v.Tiles {
			tiles[tile]++
		}
		tb.expect("totals", []int{len(dealt), len(v.Tiles), len(v.Rocks)}, "[42 24 8]")
		tb.expect("cards", cards[ExtraMove:], want.cards)
		tb.expect("tiles", tiles[Cannonball:], want.tiles)
	}
}

func TestRevision2KeepsEveryMapsIDAndRedrawsThree(t *testing.T) {
	var redrawn []string
	for _, m := range Numbers(1).Maps {
		scene := gametest.Scene{Options: map[string]any{"map": m.ID}}
		first, second := beginAt(t, 1, scene).Position(), beginAt(t, 2, scene).Position()
		if first.Map != m.ID || second.Map != m.ID || grid.SetOf(first.Rocks...) != m.Rocks {
			t.Errorf("%s gave %s with the rocks %v, and %s", m.ID, first.Map, first.Rocks, second.Map)
		}
		if !slices.Equal(first.Rocks, second.Rocks) {
			redrawn = append(redrawn, m.ID)
		}
	}
	if !slices.Equal(redrawn, []string{"skull-rock", "windmill", "shark-teeth"}) {
		t.Errorf("the redrawn maps are %v", redrawn)
	}
}

func TestAResetLaysTheSeaOfTheMatchsOwnRevision(t *testing.T) {
	scene := gametest.Scene{Options: map[string]any{"map": "skull-rock"}, Position: `{"round":2,"tiles":{"a2":"fog"}}`}
	for revision, rocks := range map[int]string{1: "[b2 e2 c3 d3 c4 d4 b5 e5]", 2: "[a2 f2 c3 d3 c4 d4 a5 f5]"} {
		tb := beginAt(t, revision, scene)
		v := tb.Do(0, "sail a2", "end").Position()
		tb.expect("rocks", v.Rocks, rocks)
		balls := 0
		for _, tile := range v.Tiles {
			if tile == Cannonball {
				balls++
			}
		}
		if want := Numbers(revision).Tiles.Count(Cannonball); balls != want {
			t.Errorf("revision %d laid %d cannonballs, want %d", revision, balls, want)
		}
	}
}

// Of the squares in reach of a1, only c1 and e1 have a clear way to the tile on e3.
var tileOutOfReach = gametest.Scene{Position: `{"round":2,"rocks":["b2","b3","b6","f1"],"tiles":{"e3":"mine"}}`}

func TestFromRevision2EasySailsToWhereItCanReachATile(t *testing.T) {
	for revision, wanders := range map[int]bool{1: true, 2: false} {
		q, rng := beginAt(t, revision, tileOutOfReach).Ask(0, nil), rand.New(rand.NewPCG(1, 2))
		var astray []string
		for range 30 {
			if move := q.Easy(rng).String(); move != "sail c1" && move != "sail e1" {
				astray = append(astray, move)
			}
		}
		if (len(astray) > 0) != wanders {
			t.Errorf("in revision %d, easy's other moves were %q", revision, astray)
		}
	}
}

func TestFromRevision2AHintSaysThatASailBringsATileInReach(t *testing.T) {
	for revision, want := range map[int]string{
		1: "Sail to e1: no loaded cannon points there.",
		2: "Sail to e1: from there one more sail reaches a tile.",
	} {
		tb := beginAt(t, revision, tileOutOfReach)
		tb.expect("hint", tb.Ask(0, nil).Hint(Move{Verb: Sail, To: grid.At(4, 0)}), want)
	}
}
