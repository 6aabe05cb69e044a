package rating

import (
	"math"
	"testing"

	"quarterdeck/models"
)

// By the paper's formulas, with σ² = (25/3)² + (25/300)² and c² = 2σ² + 2(25/6)²:
// the winner gains σ²/2c, and σ shrinks by √(1 − (σ/c)³/4).
func TestTwoNewcomersMoveAsTheFormulasSay(t *testing.T) {
	after := After(make([]models.Skill, 2), []int{1, 2})
	for i, want := range []models.Skill{{Mu: 27.6354, Sigma: 8.0659}, {Mu: 22.3646, Sigma: 8.0659}} {
		if math.Abs(after[i].Mu-want.Mu) > 1e-3 || math.Abs(after[i].Sigma-want.Sigma) > 1e-3 {
			t.Errorf("player %d has %+v, want %+v", i, after[i], want)
		}
	}
}

func TestEveryPlaceCountsAndTiesAreLevel(t *testing.T) {
	after := After(make([]models.Skill, 4), []int{2, 1, 2, 4})
	if first, tied, last := Points(after[1]), Points(after[0]), Points(after[3]); tied != 1500 || after[0] != after[2] || first <= tied || last >= tied {
		t.Errorf("got %+v", after)
	}
}

func TestAnUpsetMovesMoreThanAnExpectedWin(t *testing.T) {
	before := []models.Skill{{Mu: 35, Sigma: 3}, {Mu: 20, Sigma: 3}}
	expected, upset := After(before, []int{1, 2})[0].Mu-35, After(before, []int{2, 1})[1].Mu-20
	if expected <= 0 || upset < 3*expected {
		t.Errorf("the favourite gains %v, and the outsider %v", expected, upset)
	}
}
