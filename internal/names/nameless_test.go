package names

import (
	"slices"
	"testing"

	"quarterdeck/internal/msg"
)

func TestOnlyTheLackOfANameIsReworded(t *testing.T) {
	german, _ := msg.Find("de")
	french, _ := msg.Find("fr")
	stored := []string{"Player 2", Placeholder(french, 2), Former, Former + " 2", "Former player Ann", "Player 2b", "Ann", ""}
	want := []string{"Person 2", "Person 3", "Ex-Crewmitglied", "Ex-Crewmitglied 2", "Former player Ann", "Player 2b", "Ann", ""}
	if got := AllIn(german, stored); !slices.Equal(got, want) {
		t.Errorf("German reads %q, want %q", got, want)
	}
}
