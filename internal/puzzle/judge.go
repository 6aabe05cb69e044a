package puzzle

import (
	"fmt"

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
	search search
}

// Resume makes the moves of a line, up to the first that is not right.
func (p *Puzzle) Resume(line []string) (*Attempt, error) {
	m, err := p.File.Play()
	if err != nil {
		return nil, fmt.Errorf("setting a puzzle up: %w", err)
	}
	a := &Attempt{Match: m, search: search{recipe: recipes[p.File.Game]}}
	for _, move := range line {
		if judged, err := a.Try(move); err != nil || judged.Verdict != lesson.Right {
			return a, err
		}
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

// Try makes any move after which the win can still be forced, with the Rival's best
// answers. An error is a fault in the rules, never in the move.
func (a *Attempt) Try(text string) (Judgement, error) {
	if refusal := a.Match.Check(Solver, text); refusal != nil {
		return Judgement{Verdict: lesson.Illegal, Why: msg.Of(refusal)}, nil
	}
	after := a.Match.Clone()
	played, err := after.Play(Solver, text)
	if err != nil {
		return Judgement{}, err
	}
	move, events := played.Move.String(), played.Events
	if a.search.distance(after) == never {
		return Judgement{Verdict: lesson.Missed, Move: move, Why: a.explain(played, after)}, nil
	}
	for !after.Over() && asked(after) == Rival {
		answer, _ := a.search.best(after)
		if played, err = after.Apply(Rival, answer); err != nil {
			return Judgement{}, err
		}
		events = append(events, played.Events...)
	}
	a.Match, a.Line, a.Events = after, append(a.Line, move), events
	return Judgement{Verdict: lesson.Right, Move: move}, nil
}
