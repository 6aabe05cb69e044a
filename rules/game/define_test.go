package game_test

import (
	"testing"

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
