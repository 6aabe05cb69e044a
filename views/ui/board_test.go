package ui_test

import (
	"strings"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/views/internal/handout"
	"quarterdeck/views/ui"
)

func TestAnIncompleteBoardNamesWhatItLacks(t *testing.T) {
	board := ui.NewBoard(ui.Look[any]{
		Game:   &game.Game{Info: game.Info{ID: "draft"}},
		Prompt: func(ui.Scene[any]) string { return "" },
	})
	const want = `the board of "draft" needs Chart, Controls, Rules, Status, a Key under PlateTopic, art/cover.svg and the message draft.tagline`
	if err := board.CheckComplete(); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestALessonPlanNeedsWhatItTellsTheTeacherToUse(t *testing.T) {
	board := ui.NewBoard(ui.Look[any]{
		Game:       &game.Game{Info: game.Info{ID: "draft"}},
		LessonPlan: func() handout.Plan { return handout.Plan{} },
	})
	if err := board.CheckComplete(); err == nil || !strings.Contains(err.Error(), "a Lesson and a RulesCard for its LessonPlan") {
		t.Errorf("got %v", err)
	}
}
