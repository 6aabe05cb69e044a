package bonetown

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

func TestProperties(t *testing.T) {
	gametest.Suite[*State]{
		Game: Game, Matches: 4, Stride: 8, Conserved: conserved,
		Variants: []map[string]any{{"placement": "players"}, {"mercy": true}},
	}.Run(t)
}

func conserved(s *State) error {
	pieces := slices.Clone(s.Items[:])
	for seat, player := range s.Players {
		pieces = append(pieces, player.Bones...)
		strange := slices.ContainsFunc(player.Bones, func(bone Item) bool { return bone.Seeker() != player.Character })
		if strange || !player.At.onPath() || s.edition().IsCemetery(player.At) || (player.Cemetery && player.At != Enter) {
			return fmt.Errorf("player %d is %+v", seat, player)
		}
	}
	for item := Rib; item <= Window; item++ {
		first := slices.Index(pieces, item)
		if (first < 0 && s.Phase != Placing) || slices.Contains(pieces[first+1:], item) {
			return fmt.Errorf("the %v is lost or doubled", item)
		}
		if space, there := s.Where(item); there && (space == Enter || s.edition().IsCemetery(space)) {
			return fmt.Errorf("the %v lies on %d", item, space)
		}
	}
	return nil
}

func TestEasyBeatsRandom(t *testing.T) { gametest.EasyBeatsRandom(t, Game, 400, 75) }

func TestEasyBotsRarelyStall(t *testing.T) {
	gametest.EasyRarelyStalls(t, Game, 400, []gametest.Scene{{Seats: 2}, {Seats: 3}, {Seats: 4}, {Seats: 5}}...)
}

// A player who only follows Worth one move ahead shows that it is informative.
func TestFollowingWorthBeatsEasy(t *testing.T) {
	const matches = 600
	wins := 0
	for number := range matches {
		m := gametest.Begin[*View](t, Game, gametest.Scene{Seed: strconv.Itoa(number)}).Match
		m.Quiet = true
		planner, rng := game.Seat(number%2), rand.New(rand.NewPCG(uint64(number), 0))
		for !m.Over() {
			q := m.Ask(m.Waiting()[0], nil)
			move := q.Easy(rng)
			if q.Seat == planner && q.Count() > 1 {
				move = worthiest(game.StateOf[*State](m))
			}
			if _, err := m.Apply(q.Seat, move); err != nil {
				t.Fatal(err)
			}
		}
		if slices.Equal(m.Winners(), []game.Seat{planner}) {
			wins++
		}
	}
	if t.Logf("won %d of %d", wins, matches); 2*wins <= matches {
		t.Error("want more than half")
	}
}

func worthiest(s *State) (best Move) {
	most := -1
	for _, move := range s.Legal(s.Turn, nil) {
		after := s.Clone()
		after.Apply(s.Turn, move, &game.Env{})
		if after.Last.Outcome == Won {
			return move
		}
		if score := worth(after, s.Turn); score > most {
			best, most = move, score
		}
	}
	return best
}

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

func BenchmarkRandomPlay(b *testing.B) {
	for _, seats := range []int{2, 5} {
		b.Run(fmt.Sprint(seats, " seats"), func(b *testing.B) { gametest.BenchmarkRandomPlay(b, Game, gametest.Scene{Seats: seats}) })
	}
}
