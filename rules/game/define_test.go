package game_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/bonetown"
	"quarterdeck/rules/game"
)

func TestIncompleteRulesNameWhatTheyLack(t *testing.T) {
	g := game.Define(&game.Rules[*bonetown.State, bonetown.Move, *bonetown.View]{
		Info: game.Info{ID: "draft", Name: "Draft", MinSeats: 2, MaxSeats: 2, TimedMinutes: 60, Schema: 2},
	})
	const want = `the rules of "draft" need Easy, FromPosition, Hint, Parse, Revision, Sample, Start, TimeUp, Upgrade and Worth`
	if err := g.CheckComplete(); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestRulesNameTheMessagesThatCannotBeFound(t *testing.T) {
	files := fstest.MapFS{"messages/game.en.toml": {Data: []byte(`draft.name = "Draft"`)}}
	g := game.Define(&game.Rules[*bonetown.State, bonetown.Move, *bonetown.View]{
		Info:     game.Info{ID: "draft", Options: []game.Option{{Key: "goal"}}},
		Messages: msg.Register("draught", files),
	})
	const want = "Messages registered under their ID and the message draft.option.goal.label"
	if err := g.CheckComplete(); err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got %v", err)
	}
}
