package replay

import "testing"

func TestTwoPlayersChancesAddUpTo100(t *testing.T) {
	for chance := range 1001 {
		if own, rival := Percent(chance), Percent(1000-chance); own+rival != 100 {
			t.Errorf("%d thousandths are shown as %d%% and %d%%", chance, own, rival)
		}
	}
}
