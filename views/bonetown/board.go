// Package bonetown draws After Bone Town as a cut-away house at dusk.
//
// A scene and its pick become a plan (plan.go), and from the plan follow the
// spaces to tap (spots.go), the prompt, the chart and the controls.
package bonetown

import (
	"embed"

	"github.com/a-h/templ"

	town "quarterdeck/rules/bonetown"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

type scene = ui.Scene[*town.View]

//go:embed art
var files embed.FS

var art = ui.NewArt(town.Game.ID, files)

var planOf = ui.Once(readPlan)

// Board is the look of After Bone Town.
var Board = ui.NewBoard(ui.Look[*town.View]{
	Game:       town.Game,
	Art:        art,
	Messages:   messages,
	Rules:      rulesPage,
	Facts:      facts,
	Key:        key,
	Lesson:     firstNight,
	RulesCard:  rulesCard,
	LessonPlan: lessonPlan,
	Prompt:     func(s scene) string { return s.Text(planOf(s).prompt()) },
	Chart:      func(s scene) templ.Component { return chart(planOf(s)) },
	Controls:   func(s scene) templ.Component { return controls(planOf(s)) },
	Status:     func(s scene, seat game.Seat) templ.Component { return status(planOf(s), seat) },
	Trace:      trace,
	Notable:    notable,
	Score:      func(s scene, seat game.Seat) templ.Component { return score(planOf(s), seat) },
})
