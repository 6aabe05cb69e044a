package secret

import "testing"

func TestAnOrdinaryBuildHasNoSeed(t *testing.T) {
	if first, second := newSource(seedVariable), newSource(seedVariable); seedVariable != "" || first.draw("deal") == second.draw("deal") {
		t.Errorf("two servers deal alike, or read a seed from %q", seedVariable)
	}
}

func TestASeededSourceRepeatsEachPurposeWhateverElseIsDrawn(t *testing.T) {
	t.Setenv("SEED", "harbour")
	first, second := newSource("SEED"), newSource("SEED")
	second.draw("guest")
	deal := first.draw("deal")
	if deal != second.draw("deal") || deal == first.draw("deal") {
		t.Error("the first deals differ, or the second is the first again")
	}
}
