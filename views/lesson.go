package views

import (
	"fmt"
	"net/url"
	"strings"

	"quarterdeck/internal/lesson"
	"quarterdeck/views/ui"
)

// LessonPlace is all that a lesson remembers, and all of it is in the address.
type LessonPlace struct {
	Board *ui.Board
	// Number counts the steps from 1.
	Number int
	// MatchID is the match that the learner came from, if any.
	MatchID string
}

// Finished reports whether the last step is behind.
func (p LessonPlace) Finished() bool { return p.Number > p.steps() }

// Step is the step at an unfinished place.
func (p LessonPlace) Step() *lesson.Step { return &p.Board.Lesson.Steps[p.Number-1] }

// Path is the place's address, ending in one parameter unless the key is "".
func (p LessonPlace) Path(key, value string) string {
	var query []string
	if p.MatchID != "" {
		query = append(query, "match="+p.MatchID)
	}
	if key != "" {
		query = append(query, key+"="+url.QueryEscape(value))
	}
	return strings.TrimSuffix(fmt.Sprintf("/learn/%s/%d?%s", p.Board.Game.ID, p.Number, strings.Join(query, "&")), "?")
}

func (p LessonPlace) steps() int { return len(p.Board.Lesson.Steps) }

func (p LessonPlace) pathOf(number int) string {
	p.Number = number
	return p.Path("", "")
}

func (p LessonPlace) exit() string {
	if p.MatchID != "" {
		return "/m/" + p.MatchID
	}
	return "/"
}

func lessonURL(board *ui.Board, matchID string) string {
	return LessonPlace{Board: board, MatchID: matchID}.pathOf(1)
}

// Lesson is one step as the learner sees it.
type Lesson struct {
	LessonPlace
	// Table's Log holds what a right move did, oldest first.
	Table   *Table
	Verdict lesson.Verdict
	Remark  string
	// Shown is set when the pick is the step's answer.
	Shown bool
}

func (l *Lesson) solved() bool { return l.Verdict == lesson.Right }

func (l *Lesson) title() string {
	return fmt.Sprintf("Learn %s: step %d of %d · Quarterdeck", l.Board.Game.Name, l.Number, l.steps())
}

func (l *Lesson) story() string {
	lines := make([]string, len(l.Table.Log))
	for i, line := range l.Table.Log {
		lines[i] = line.Text
	}
	return strings.Join(lines, " ")
}
