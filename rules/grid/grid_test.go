package grid

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestEverySquareReadsBackFromItsName(t *testing.T) {
	board, count := Board(MaxSize), 0
	for square := range board.Squares() {
		if parsed, err := board.Parse(square.String()); err != nil || parsed != square || board.Index(square) != count {
			t.Errorf("%v reads back as %v (%v), with index %d", square, parsed, err, board.Index(square))
		}
		count++
	}
	if count != 144 || At(0, 0).String() != "a1" || At(11, 11).String() != "l12" {
		t.Errorf("%d squares from %v to %v", count, At(0, 0), At(11, 11))
	}
}

func TestASquareOffTheBoardIsRefusedWithTheBoardsRange(t *testing.T) {
	for _, name := range []string{"", "a", "a0", "a7", "g1", "a01", "a+1", "A1", "1a", "a99999999999999999999", "é1"} {
		if _, err := Board(6).Parse(name); err == nil || !strings.Contains(err.Error(), "a1 to f6") {
			t.Errorf("%q: got error %v", name, err)
		}
	}
	if Board(6).Contains(At(6, 0)) || Board(6).Contains(Nowhere) || !Board(6).Contains(At(5, 5)) {
		t.Error("Contains is wrong about g1, Nowhere or f6")
	}
}

func TestStepsAndLinesAgree(t *testing.T) {
	from := At(2, 2)
	for _, d := range Compass {
		to := Board(6).Step(Board(6).Step(from, d), d)
		if got, ok := Line(from, to); !ok || got != d {
			t.Errorf("the line from %v to %v is %v, want %v", from, to, got, d)
		}
		if back, _ := Line(to, from); back != d.Opposite() || d.Left().Right() != d || d.Diagonal() == slices.Contains(Cardinals[:], d) {
			t.Errorf("%v turns wrongly", d)
		}
	}
	if _, ok := Line(from, At(3, 4)); ok {
		t.Error("a knight's move counts as a line")
	}
	if Board(6).Step(At(5, 0), East) != Nowhere || North.Left() != West || SouthWest.Degrees() != 225 {
		t.Error("the edge or the compass is wrong")
	}
}

func TestWaterJoinedOnlyAtACornerIsNotConnected(t *testing.T) {
	if Board(6).Connected(SetOf(At(0, 1), At(1, 0))) || !Board(6).Connected(SetOf(At(0, 1), At(1, 1))) {
		t.Error("a1 must be cut off by a2 and b1, and not by a2 and b2")
	}
}

func TestTextFormsSurviveJSON(t *testing.T) {
	type all struct {
		Squares    [2]Square
		Directions [2]Direction
		Set        Set
	}
	given := all{[2]Square{At(2, 9)}, [2]Direction{NorthWest}, SetOf(At(11, 11), At(0, 0))}
	data, err := json.Marshal(given)
	if want := `{"Squares":["c10",""],"Directions":["nw",""],"Set":"a1 l12"}`; err != nil || string(data) != want {
		t.Fatalf("got %s (%v), want %s", data, err, want)
	}
	var read all
	if err := json.Unmarshal(data, &read); err != nil || read != given {
		t.Errorf("read back %v (%v)", read, err)
	}
}
