// Package lesson plays guided lessons: short steps, each a match file and one
// move to find. It keeps nothing, so every request plays its step afresh.
package lesson

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// The seats of every lesson.
const (
	Learner game.Seat = 0
	Rival   game.Seat = 1
)

// Names are the players of every lesson, by seat.
func Names(language *msg.Language) []string {
	return []string{language.T("lesson.learner"), language.T("lesson.rival")}
}

// Lesson teaches one game.
type Lesson struct {
	Steps []Step
	// Farewell is what is left to say before a real match, and Parting is its English.
	Farewell msg.Msg
	Parting  string
}

// Step asks for one move.
type Step struct {
	// Words starts the keys of the step's messages, and ends in a dot. "teach" gives
	// a rule, "task" asks for a move that uses it, "praise" says what a right move
	// achieved, and "miss" explains a legal move that falls short. Each may name the Rival.
	Words string
	// Options, Position, Dice and Moves are those of a match file for two, in the
	// latest revision, which must end with the Learner being asked.
	Options  map[string]any
	Position string
	Dice     []int
	Moves    []matchfile.Entry
	// Pick is what the board opens with, where its own first choice would give the answer away.
	Pick string
	Goal Goal
	// Answer is one such move, for "Show me".
	Answer string
	// Remarks lists starts of moves that have a remark of their own, as "fire e" has
	// "miss-fire-e". The longest that fits is used.
	Remarks []string
	// Replies are played after a right move, so that its whole result shows.
	Replies []matchfile.Entry

	// These hold the messages in English, for programs. FillEnglish sets them.
	Teach, Task, Praise string
	Misses              map[string]string
}

func (s *Step) says(name string) msg.Msg { return msg.New(s.Words+name, "Rival", Rival) }

// TeachMessage gives the step's rule.
func (s *Step) TeachMessage() msg.Msg { return s.says("teach") }

// TaskMessage asks for the move.
func (s *Step) TaskMessage() msg.Msg { return s.says("task") }

// PraiseMessage says what a right move achieved.
func (s *Step) PraiseMessage() msg.Msg { return s.says("praise") }

// MissMessage explains a legal move that falls short.
func (s *Step) MissMessage(move string) msg.Msg {
	longest := ""
	for _, start := range s.Remarks {
		if len(start) > len(longest) && startsWith(move, start) {
			longest = start
		}
	}
	return s.says(strings.Join(append([]string{"miss"}, strings.Fields(longest)...), "-"))
}

// Attempt is a legal move, and the Learner's view just after it.
type Attempt struct {
	Move  string
	After any
}

// Goal reports whether an attempt did what was asked.
type Goal func(Attempt) bool

// Reaches is the goal of bringing a state of play about, by whichever move.
func Reaches[V any](holds func(after V) bool) Goal {
	return func(try Attempt) bool { return holds(try.After.(V)) }
}

// Plays is the goal of making a move that starts with any of these.
func Plays(starts ...string) Goal {
	return func(try Attempt) bool {
		return slices.ContainsFunc(starts, func(start string) bool { return startsWith(try.Move, start) })
	}
}

func startsWith(move, words string) bool {
	return strings.HasPrefix(move+" ", words+" ")
}

// Verdict is how a try went.
type Verdict string

// The verdicts.
const (
	Untried Verdict = "untried"
	Right   Verdict = "right"
	Missed  Verdict = "missed"
	Illegal Verdict = "illegal"
)

// Outcome is a step after a try. Only a right move changes the match.
type Outcome struct {
	Match   *game.Match
	Verdict Verdict
	// Remark is the step's teaching, or what there is to say of the try.
	Remark msg.Msg
	// Events is the log of a right move and its replies.
	Events []game.Event
}

// File is the match file that sets the step up.
func (s *Step) File(g *game.Game) *matchfile.File {
	file := &matchfile.File{
		Format: matchfile.Format, Game: g.ID, Rules: g.Revision, Seats: 2, Options: s.Options, Seed: "lesson", Dice: s.Dice, Moves: s.Moves,
	}
	if s.Position != "" {
		file.Position = json.RawMessage(s.Position)
	}
	return file
}

// Try sets the step up and judges a move, or with "" none. An error is a fault
// in the lesson, never in the move.
func (s *Step) Try(g *game.Game, text string) (Outcome, error) {
	before, err := s.File(g).Play()
	if err != nil || text == "" {
		return Outcome{Match: before, Verdict: Untried, Remark: s.TeachMessage()}, err
	}
	if refusal := before.Check(Learner, text); refusal != nil {
		return Outcome{Match: before, Verdict: Illegal, Remark: msg.New("lesson.illegal", "Reason", refusal)}, nil
	}
	after := before.Clone()
	played, err := after.Play(Learner, text)
	if err != nil {
		return Outcome{}, err
	}
	if move := played.Move.String(); !s.Goal(Attempt{move, after.View(Learner)}) {
		return Outcome{Match: before, Verdict: Missed, Remark: s.MissMessage(move)}, nil
	}
	right := Outcome{Match: after, Verdict: Right, Remark: s.PraiseMessage(), Events: played.Events}
	for _, reply := range s.Replies {
		played, err := after.Play(reply.Seat, reply.Move)
		// One right move may leave the rival a question that another does not.
		if err != nil && !errors.Is(err, game.ErrNotAsked) {
			return Outcome{}, fmt.Errorf("the reply %q: %w", reply.Move, err)
		}
		right.Events = append(right.Events, played.Events...)
	}
	return right, nil
}
