// Package blackbones draws Black Bones as a treasure chart.
//
// A scene and its pick become a plan (plan.go), and from the plan follow the
// squares to tap (choices.go), the cards (hand.go), the buttons and the prompt.
package blackbones

import (
	"embed"

	"github.com/a-h/templ"

	bones "quarterdeck/rules/blackbones"
	"quarterdeck/views/ui"
)

type scene = ui.Scene[*bones.View]

//go:embed art
var files embed.FS

var art = ui.NewArt(bones.Game.ID, files)

var planOf = ui.Once(readPlan)

// Board is the look of Black Bones.
var Board = ui.NewBoard(ui.Look[*bones.View]{
	Game:       bones.Game,
	Art:        art,
	Messages:   messages,
	RulesAt:    rulesPage,
	Facts:      facts,
	Key:        key,
	Lesson:     firstVoyage,
	RulesCard:  rulesCard,
	LessonPlan: lessonPlan,
	Prompt:     func(s scene) string { return planOf(s).prompt() },
	Chart:      func(s scene) templ.Component { return chart(s, planOf(s).choices()) },
	Controls:   func(s scene) templ.Component { return controls(planOf(s)) },
	Status:     status,
	Trace:      trace,
	Quiet:      quiet,
	Notable:    notable,
	Foreseen:   true,
})
