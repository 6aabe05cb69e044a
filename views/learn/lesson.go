// Package learn draws a game's lesson.
package learn

import (
	"quarterdeck/internal/lesson"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/views/match"
	"quarterdeck/views/ui"
)

// Place is all that a lesson remembers, and all of it but the night is in the address.
type Place struct {
	Board *ui.Board
	// Number counts the steps from 1.
	Number int
	// MatchID is the match that the learner came from, if any.
	MatchID string
	// NightID is the game night that they are at, if any.
	NightID string
	// Onward is what their browser loads after a while, if it has no script to hear the host: this page again, or their table.
	Onward string
}

// reportSeconds is often enough for the host to count such a browser as here.
const reportSeconds = 25

// Finished reports whether the last step is behind.
func (p Place) Finished() bool { return p.Number > p.steps() }

// Step is the step at an unfinished place.
func (p Place) Step() *lesson.Step { return &p.Board.Lesson.Steps[p.Number-1] }

// Address is where the place is shown, and where its moves are posted.
func (p Place) Address() string { return p.addressOf(p.Number) }

func (p Place) addressOf(number int) string {
	return paths.FromMatch(paths.LessonStep(p.Board.Game.ID, number), p.MatchID)
}

func (p Place) steps() int { return len(p.Board.Lesson.Steps) }

func (p Place) exit() string {
	switch {
	case p.MatchID != "":
		return paths.Match(p.MatchID).Page()
	case p.NightID != "":
		return paths.WithNight(paths.Presence, p.NightID)
	}
	return paths.Home
}

// Lesson is one step as the learner sees it.
type Lesson struct {
	Place
	// View's Log holds what a right move did, oldest first.
	View    *match.View
	Verdict lesson.Verdict
	Remark  string
	// Shown is set when the pick is the step's answer.
	Shown bool
}

func (l *Lesson) solved() bool { return l.Verdict == lesson.Right }

func (l *Lesson) title() string {
	return l.View.T("learn.step.title", "Game", l.Board.Game, "Number", l.Number, "Steps", l.steps())
}

func (l *Lesson) stage() Stage {
	stage := Stage{
		View: l.View, Title: l.title(), Verdict: l.Verdict, Action: l.Address(), Coach: coach(l), Aid: ShowMe(l.View, l.Address(), l.Shown), Menu: lessonMenu(l),
	}
	if l.solved() {
		stage.Result = lessonResult(l)
	}
	return stage
}

// Story tells what a right move did.
func Story(v *match.View) string {
	lines := make([]msg.Msg, len(v.Log))
	for i, line := range v.Log {
		lines[i] = msg.Verbatim(line.Text)
	}
	return v.Text(msg.Sentences(lines...))
}
