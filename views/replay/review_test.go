package replay

import (
	"strings"
	"testing"

	"quarterdeck/views/match"
	"quarterdeck/views/ui"
)

func TestTwoPlayersChancesAddUpTo100(t *testing.T) {
	for chance := range 1001 {
		if own, rival := Percent(chance), Percent(1000-chance); own+rival != 100 {
			t.Errorf("%d thousandths are shown as %d%% and %d%%", chance, own, rival)
		}
	}
}

func TestTheScaleGivesTheChanceOfTheLowestBand(t *testing.T) {
	for _, c := range []struct {
		chances []int
		scaled  int
		want    string
	}{{[]int{900, 100}, 0, "0,100"}, {[]int{900, 100}, 1, "0,900"}, {[]int{200, 500, 300}, 2, "0,700"}, {[]int{250}, 0, "0,750"}} {
		r := &Review{View: &match.View{Frame: &ui.Frame{Names: make([]string, len(c.chances))}}, Last: 1, Points: []Chances{{Chances: c.chances}}, Scaled: c.scaled}
		if got := strings.TrimSpace(r.edge(1)); got != c.want {
			t.Errorf("of %v, seat %d's line is at %s from the top, want %s", c.chances, c.scaled, got, c.want)
		}
	}
}
