// Package cannonfodder draws Cannon Fodder as a naval plot.
//
// A scene and its pick become a plan (plan.go). From the plan follow the prompt,
// the buttons, the spots to tap and the picture (picture.go).
package cannonfodder

import (
	"embed"

	"github.com/a-h/templ"

	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

type scene = ui.Scene[*fodder.View]

//go:embed art
var files embed.FS

var art = ui.NewArt(fodder.Game.ID, files)

// Red and green mark a ship's sides, and blue and red the decks, so the seats
// take the two colours that are left.
var colours = []ui.Colour{ui.Gold, ui.Purple}

var planOf = ui.Once(readPlan)

// Board is the look of Cannon Fodder.
var Board = ui.NewBoard(ui.Look[*fodder.View]{
	Game:       fodder.Game,
	Art:        art,
	Messages:   messages,
	Rules:      rulesPage,
	Facts:      facts,
	Key:        key,
	Lesson:     firstDuel,
	RulesCard:  rulesCard,
	LessonPlan: lessonPlan,
	Prompt:     func(s scene) string { return s.Text(planOf(s).prompt()) },
	Chart:      func(s scene) templ.Component { return chart(planOf(s)) },
	Controls:   func(s scene) templ.Component { return controls(planOf(s)) },
	Status:     status,
	Trace:      trace,
	Quiet:      quiet,
	Notable:    notable,
	Foreseen:   true,
	Colours:    func(game.Setup) []ui.Colour { return colours },
})
