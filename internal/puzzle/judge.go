package puzzle

import (
	"fmt"
	"slices"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Attempt is a puzzle as far as someone has solved it. Only right moves are made.
type Attempt struct {
	Match *game.Match
	// Line holds the Solver's moves. The Rival's answers follow from them.
	Line []string
	// Events is the log of the last of them, and of its answers.
	Events []game.Event
	// Unanswered is the attempt between that move and its answers, if it had any.
	Unanswered *Attempt
	search     search
}

// Resume makes the moves of a line, up to the first that is not right.
func (p *Puzzle) Resume(line []string) (*Attempt, error) {
	m, err := p.File.Play()
	if err != nil {
		return nil, fmt.Errorf("setting a puzzle up: %w", err)
	}
	a := &Attempt{Match: m, search: search{recipe: recipes[p.File.Game]}}
	for _, move := range line {
		judged, next, err := a.Try(move)
		if err != nil || judged.Verdict != lesson.Right {
			return a, err
		}
		a = next
	}
	return a, nil
}

// Solved reports whether the Solver has won.
func (a *Attempt) Solved() bool { return a.Match.Over() }

// Next is the best move of an unsolved attempt.
func (a *Attempt) Next() string {
	move, _ := a.search.best(a.Match)
	return move.String()
}

// Shown tells the Rival's secrets, as far as they matter. It may say nothing.
func (a *Attempt) Shown() msg.Msg {
	if a.search.shown == nil || a.Solved() {
		return msg.Msg{}
	}
	return a.search.shown(a.Match)
}

// Judgement is how a try went.
type Judgement struct {
	Verdict lesson.Verdict
	// Move is a legal try as the rules spell it.
	Move string
	// Why explains a try that is not right.
	Why msg.Msg
}

// Try judges a move, which is right if the win can still be forced after it. It also returns the attempt
// after a right move and the Rival's best answers, or else this one. An error is a fault in the rules.
func (a *Attempt) Try(text string) (Judgement, *Attempt, error) {
	if refusal := a.Match.Check(Solver, text); refusal != nil {
		return Judgement{Verdict: lesson.Illegal, Why: msg.New("lesson.illegal", "Reason", refusal)}, a, nil
	}
	after := a.Match.Clone()
	played, err := after.Play(Solver, text)
	if err != nil {
		return Judgement{}, a, err
	}
	move := played.Move.String()
	if a.search.distance(after) == never {
		return Judgement{Verdict: lesson.Missed, Move: move, Why: a.explain(played, after)}, a, nil
	}
	next := &Attempt{Match: after, Line: slices.Concat(a.Line, []string{move}), Events: played.Events, search: a.search}
	if !after.Over() && asked(after) == Rival {
		next.Unanswered = &Attempt{Match: after.Clone(), Line: next.Line, Events: played.Events, search: a.search}
	}
	for !after.Over() && asked(after) == Rival {
		answer, _ := a.search.best(after)
		if played, err = after.Apply(Rival, answer); err != nil {
			return Judgement{}, a, err
		}
		next.Events = slices.Concat(next.Events, played.Events)
	}
	return Judgement{Verdict: lesson.Right, Move: move}, next, nil
}
