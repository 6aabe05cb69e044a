// Package review estimates how a finished match swung, and finds where it turned.
package review

import (
	"cmp"
	"maps"
	"slices"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/table/hints"
	"quarterdeck/rules/game"
)

const (
	// A longer match is judged at this many even intervals, and closer only where it swung.
	intervals = 40
	maxTurns  = 4
	// searched is how many of the intervals are searched for a turning point.
	searched = 6
	// A shift of less than this many thousandths is no turning point.
	leastSwing = 50
)

// Report is a review. It is stored as JSON.
type Report struct {
	// Points and Turns are in the order of their moves.
	Points []Point `json:"points"`
	Turns  []Turn  `json:"turns"`
}

// Point is each seat's chance of winning after a move, in thousandths.
type Point struct {
	Move    int   `json:"move"`
	Chances []int `json:"chances"`
}

// Turn is a move at which the chances shifted.
type Turn struct {
	Move int       `json:"move"`
	Seat game.Seat `json:"seat"`
	// Before and After are each seat's chances.
	Before []int `json:"before"`
	After  []int `json:"after"`
	// Advice is the hard bot's choice in English, and Says is its message. They are empty
	// if there was no choice. A review that an earlier version stored has no Says.
	Advice string  `json:"advice,omitempty"`
	Says   msg.Msg `json:"says,omitzero"`
	// Agreed is set when the move was the bot's choice too.
	Agreed bool `json:"agreed,omitempty"`
}

// AdviceIn words the advice for a reader, as a stored line of the log is.
func (t Turn) AdviceIn(language *msg.Language) string {
	return game.Event{Text: t.Advice, Says: t.Says}.In(language)
}

// Record is a finished match, as a review reads it.
type Record struct {
	// Moves lists who played what. Its first entry stands for the deal.
	Moves []Move
	// Seed lets the bot think as it did for a hint, so that it does not fault its own advice.
	Seed string
	// After gives the game as it stood after this many moves.
	After func(move int) (*game.Match, error)
}

// Move is one move of a Record.
type Move struct {
	Seat game.Seat
	Text string
	// From is the version of the match that it was made in.
	From int
}

// reviewer judges each point once.
type reviewer struct {
	Record
	chances  map[int][]int
	done     int
	progress func(done int) error
}

// Make reviews a match, with the same outcome on any machine. It tells progress
// how many hundredths are done after each piece of work, and stops at its error.
func Make(record Record, progress func(percent int) error) (*Report, error) {
	last := len(record.Moves) - 1
	spans := min(intervals, last)
	work := spans + 1 + maxTurns*botWork
	for gap := last / max(spans, 1); gap > 1; gap /= 2 {
		work += searched
	}
	r := &reviewer{Record: record, chances: map[int][]int{}, progress: func(done int) error { return progress(min(100*done/work, 99)) }}
	var swings []span
	for i := range spans + 1 {
		to := i * last / max(spans, 1)
		if err := r.judge(to); err != nil {
			return nil, err
		}
		if i > 0 {
			swings = append(swings, span{(i - 1) * last / spans, to})
		}
	}
	turns, err := r.findTurns(swings)
	report := &Report{Turns: turns}
	for _, move := range slices.Sorted(maps.Keys(r.chances)) {
		report.Points = append(report.Points, Point{move, r.chances[move]})
	}
	return report, err
}

func (r *reviewer) judge(move int) error {
	m, err := r.After(move)
	if err != nil {
		return err
	}
	// One stream for every point keeps the estimate's own noise out of the swings.
	r.chances[move] = bots.Chances(m, game.Stream("", "review", 0))
	r.done++
	return r.progress(r.done)
}

// span is the moves after from, up to and including to.
type span struct{ from, to int }

func (r *reviewer) swing(s span) (most int) {
	for seat, before := range r.chances[s.from] {
		most = max(most, r.chances[s.to][seat]-before, before-r.chances[s.to][seat])
	}
	return most
}

func (r *reviewer) widestFirst(spans []span) {
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Compare(r.swing(b), r.swing(a)) })
}

// findTurns halves the spans that swung most until each is one move.
func (r *reviewer) findTurns(spans []span) ([]Turn, error) {
	r.widestFirst(spans)
	spans = spans[:min(len(spans), searched)]
	for i := range spans {
		for s := &spans[i]; s.to-s.from > 1; {
			middle := (s.from + s.to) / 2
			if err := r.judge(middle); err != nil {
				return nil, err
			}
			if r.swing(span{s.from, middle}) >= r.swing(span{middle, s.to}) {
				s.to = middle
			} else {
				s.from = middle
			}
		}
	}
	r.widestFirst(spans)
	var turns []Turn
	for _, s := range spans {
		if len(turns) == maxTurns || r.swing(s) < leastSwing {
			break
		}
		turn, chosen, err := r.turnAt(s.to)
		if err != nil {
			return nil, err
		}
		if chosen {
			turns = append(turns, turn)
		}
	}
	slices.SortFunc(turns, func(a, b Turn) int { return cmp.Compare(a.Move, b.Move) })
	return turns, nil
}

// botWork is how many judgements one of the hard bot's choices costs.
const botWork = 4

// turnAt asks the hard bot, which sees only what the player saw. A resignation,
// a clock or a move out of turn answers no question, and makes no turning point.
func (r *reviewer) turnAt(move int) (turn Turn, inPlay bool, err error) {
	made := r.Moves[move]
	m, err := r.After(move - 1)
	if err != nil {
		return turn, false, err
	}
	if _, asked := m.PromptFor(made.Seat); !asked || m.Check(made.Seat, made.Text) != nil {
		return turn, false, nil
	}
	turn = Turn{Move: move, Seat: made.Seat, Before: r.chances[move-1], After: r.chances[move]}
	if q := m.Ask(made.Seat, nil); q.Count() > 1 {
		bot, err := bots.Find("hard")
		if err != nil {
			return turn, false, err
		}
		choice := bot.Choose(q, hints.Chance(r.Seed, made.Seat, made.From))
		turn.Says = q.Hint(choice).Fixed()
		turn.Advice, turn.Agreed = turn.Says.String(), choice.String() == made.Text
	}
	r.done += botWork
	return turn, true, r.progress(r.done)
}
