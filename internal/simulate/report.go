package simulate

import (
	"maps"
	"math"
	"slices"
	"time"
)

// Report is the result of a Plan. Only Seconds differs from run to run.
type Report struct {
	Game    string `json:"game"`
	Rules   int    `json:"rules"`
	Matches int    `json:"matches"`
	// Wins counts the matches won alone, by entry.
	Wins []int `json:"wins"`
	// Shared counts all other matches.
	Shared int `json:"shared"`
	// Capped counts the matches that a limit on rounds ended.
	Capped  int     `json:"capped"`
	Moves   int     `json:"moves"`
	Seconds float64 `json:"seconds"`
	// SeatWins counts the matches won alone, by seat.
	SeatWins    []int   `json:"seat_wins"`
	MedianMoves float64 `json:"median_moves"`
	// MedianRounds is nil for a game that counts no rounds.
	MedianRounds *float64 `json:"median_rounds,omitempty"`
	// Intervals holds the 95% Wilson interval of each entry's share of the
	// matches that were won alone.
	Intervals [][2]float64 `json:"intervals"`
	// Endings counts the matches by how they ended.
	Endings map[string]int `json:"endings"`
	// MedianHandovers is how often a match by mail passes from one player to another.
	MedianHandovers float64 `json:"median_handovers"`
	// UnmetWords lists the barred words that started none of their bots' moves.
	UnmetWords []string `json:"-"`
}

// Decided counts the matches that were won alone.
func (r *Report) Decided() int { return r.Matches - r.Shared }

type tally struct {
	report                   Report
	moves, rounds, handovers histogram
}

func newTally(plan Plan, revision int) *tally {
	seats, endings := len(plan.Entries), map[string]int{}
	for _, kind := range plan.Game.Endings {
		endings[kind] = 0
	}
	return &tally{
		report: Report{Game: plan.Game.ID, Rules: revision, Wins: make([]int, seats), SeatWins: make([]int, seats), Endings: endings},
		moves:  histogram{}, rounds: histogram{}, handovers: histogram{},
	}
}

func (t *tally) add(result outcome) {
	t.report.Matches++
	t.report.Moves += result.moves
	t.moves[result.moves]++
	t.handovers[result.handovers]++
	t.report.Endings[result.ending]++
	if result.rounds != nil {
		t.rounds[*result.rounds]++
	}
	if result.capped {
		t.report.Capped++
	}
	if result.decided {
		t.report.Wins[result.entry]++
		t.report.SeatWins[result.winner]++
	} else {
		t.report.Shared++
	}
}

func (t *tally) finish(took time.Duration) *Report {
	report := &t.report
	report.Seconds = float64(took.Microseconds()) / 1e6
	report.MedianMoves, report.MedianHandovers = t.moves.median(), t.handovers.median()
	if len(t.rounds) > 0 {
		report.MedianRounds = new(t.rounds.median())
	}
	for _, wins := range report.Wins {
		report.Intervals = append(report.Intervals, wilson(wins, report.Decided()))
	}
	return report
}

// histogram counts how often each value occurs, so that memory does not grow
// with the number of matches.
type histogram map[int]int

func (h histogram) median() float64 {
	total := 0
	for _, count := range h {
		total += count
	}
	return float64(h.nth((total-1)/2)+h.nth(total/2)) / 2
}

// nth returns the value at this place in sorted order, from 0.
func (h histogram) nth(place int) int {
	for _, value := range slices.Sorted(maps.Keys(h)) {
		if place -= h[value]; place < 0 {
			return value
		}
	}
	return 0
}

// wilson is the 95% score interval of a proportion, to four decimal places.
func wilson(successes, trials int) [2]float64 {
	if trials == 0 {
		return [2]float64{0, 1}
	}
	const z = 1.959964
	n, won := float64(trials), float64(successes)
	centre := (won + z*z/2) / (n + z*z)
	reach := z * math.Sqrt(won*(n-won)/n+z*z/4) / (n + z*z)
	rounded := func(x float64) float64 { return math.Round(min(max(x, 0), 1)*1e4) / 1e4 }
	return [2]float64{rounded(centre - reach), rounded(centre + reach)}
}
