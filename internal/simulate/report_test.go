package simulate

import "testing"

func TestWilsonIntervals(t *testing.T) {
	for _, c := range []struct {
		successes, trials int
		want              [2]float64
	}{
		{81, 263, [2]float64{0.2553, 0.3662}},
		{0, 20, [2]float64{0, 0.1611}},
		{1, 29, [2]float64{0.0061, 0.1718}},
		{20, 20, [2]float64{0.8389, 1}},
		{0, 0, [2]float64{0, 1}},
	} {
		if got := wilson(c.successes, c.trials); got != c.want {
			t.Errorf("%d of %d: got %v, want %v", c.successes, c.trials, got, c.want)
		}
	}
}

func TestMedian(t *testing.T) {
	for want, counts := range map[float64]histogram{7: {7: 1}, 2: {1: 1, 2: 1, 90: 1}, 3.5: {3: 2, 4: 1, 50: 1}} {
		if got := counts.median(); got != want {
			t.Errorf("the median of %v is %v, want %v", counts, got, want)
		}
	}
}
