package bots_test

import (
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/bots"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// Each kind of move is barred where the easy bot has just chosen it, so the bar must bite.
func TestARestrictedBotMakesABarredMoveOnlyWhenItHasNoOther(t *testing.T) {
	eachGame(t, func(t *testing.T, g *game.Game) {
		for _, revision := range g.Revisions() {
			m, rng := gametest.Begin[any](t, g, gametest.Scene{Revision: revision}).Match, seeded(revision)
			searched, avoided := map[string]bool{}, 0
			for !m.Over() {
				seat := m.Waiting()[0]
				wanted := m.Ask(seat, nil).Easy(rng)
				word := strings.Fields(wanted.String())[0]
				hasOther := slices.ContainsFunc(m.Moves(seat), func(move string) bool { return strings.Fields(move)[0] != word })
				levels := []string{"random", "easy"}
				if hasOther && !searched[word] {
					levels, searched[word] = append(levels, "hard"), true
				}
				for _, level := range levels {
					bot, err := bots.FindRestricted(level + "/-" + word)
					if err != nil {
						t.Fatal(err)
					}
					move := bot.Choose(m.Ask(seat, nil), rng)
					if err := m.Check(seat, move.String()); err != nil || (hasOther && game.StartsWithAny(move, bot.Barred)) {
						t.Fatalf("revision %d, move %d: %s chose %q (%v)", revision, m.Ply()+1, bot.ID, move, err)
					}
				}
				if hasOther {
					avoided++
				}
				if _, err := m.Apply(seat, wanted); err != nil {
					t.Fatal(err)
				}
			}
			if avoided == 0 && g.ID != "bone-town" {
				t.Errorf("revision %d never offered two kinds of move", revision)
			}
		}
	})
}

func TestATableTakesNoRestrictedBot(t *testing.T) {
	if _, err := bots.Find("easy/-end"); err == nil {
		t.Error("a bot that may never end its turn can be seated")
	}
}
