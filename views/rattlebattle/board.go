// Package rattlebattle draws Rattle, Battle, Grab the Loot as a box lid full of sea.
//
// A scene and its pick become a plan (plan.go). From the plan follow the prompt,
// the row of choices, the buttons and the chart's taps. The steps of the last
// move become a film (film.go), which frames each sinking (closeup.go); the same
// moments make the still lists (report.go). During a chain of sealed questions the plan holds
// the table as the viewer's own answers leave it (chain.go).
package rattlebattle

import (
	"embed"

	"github.com/a-h/templ"

	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

type scene = ui.Scene[*rb.View]

//go:embed art
var files embed.FS

var art = ui.NewArt(rb.Game.ID, files)

var planOf = ui.Once(readPlan)

// Board is the look of Rattle, Battle, Grab the Loot.
var Board = ui.NewBoard(ui.Look[*rb.View]{
	Game:       rb.Game,
	Art:        art,
	Messages:   messages,
	RulesAt:    rulesPage,
	Facts:      facts,
	Key:        key,
	Lesson:     firstAdventure,
	RulesCard:  rulesCard,
	LessonPlan: lessonPlan,
	Prompt:     func(s scene) string { return s.Text(planOf(s).prompt()) },
	Chart:      func(s scene) templ.Component { return chart(planOf(s)) },
	Controls:   func(s scene) templ.Component { return controls(planOf(s)) },
	Status:     status,
	Colours:    func(setup game.Setup) []ui.Colour { return seatColours[:setup.Seats] },
	Trace:      trace,
	Retell:     retell,
	Epilogue:   func(s scene) templ.Component { return reports(planOf(s)) },
	Quiet:      quiet,
})
