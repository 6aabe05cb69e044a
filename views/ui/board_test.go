package ui_test

import (
	"testing"

	"quarterdeck/rules/game"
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
