package handout

import (
	"github.com/a-h/templ"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// LessonMinutes is what a plan's timeline adds up to.
const LessonMinutes = 45

// Plan is a lesson round a game, for a teacher who has never played it.
type Plan struct {
	// Topic is the plan's title, and Aim what pupils can do afterwards.
	Topic, Aim msg.Msg
	// Summary is the game in a few sentences.
	Summary msg.Msg
	// Bring is what to prepare, beyond what every lesson needs.
	Bring     msg.Msg
	TableSize int
	// Options holds those of the game's options that leave their default. Each must have choices.
	Options game.Options
	// Ranking says who leads a match that the time limit cuts short.
	Ranking        msg.Msg
	Timeline       []Stage
	Discussion     Discussion
	Easier, Harder msg.Msg
}

// Activity is what the class does in a stage. Every plan has the same words for each.
type Activity string

// The activities.
const (
	Join    Activity = "join"
	Learn   Activity = "learn"
	Play    Activity = "play"
	Discuss Activity = "discuss"
	Close   Activity = "close"
)

// Stage is a part of the lesson. Its Note is optional, and adds the game's own advice.
type Stage struct {
	Activity Activity
	Minutes  int
	Note     msg.Msg
}

// TimeLimit is the limit for a stage of play, which leaves a minute to set the round up.
func (s Stage) TimeLimit() int { return s.Minutes - 1 }

// Discussion is the one thing that the class talks about.
type Discussion struct {
	// Opening tells the teacher how the game shows it.
	Opening msg.Msg
	// Diagram is optional.
	Diagram   templ.Component
	Table     Table
	Questions []Question
}

// Table is a small table. Each row starts with its heading, and a cell in <b> is tinted.
type Table struct {
	Caption msg.Msg
	Head    []msg.Msg
	Rows    [][]msg.Msg
}

// Question is for the class, and its Answer for the teacher.
type Question struct{ Ask, Answer msg.Msg }

// Percent is a share in hundredths, to the nearest.
func Percent(part, whole int) int { return (200*part + whole) / (2 * whole) }
