package skyrose

import (
	"os"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

func TestNoLineOfTheRecapNamesASpace(t *testing.T) {
	told, placed := retell(scene{Frame: &ui.Frame{}, View: latest(t, 2, `{}`).View(0).(*sky.View)}), 0
	for _, file := range []string{"log.en.toml", "powers.en.toml"} {
		text, err := os.ReadFile("../../rules/skyrose/messages/" + file)
		if err != nil {
			t.Fatal(err)
		}
		outlines, err := msg.Outlines(file, text)
		if err != nil {
			t.Fatal(err)
		}
		for key, outline := range outlines {
			if !strings.Contains(key, ".log.") || !slices.Contains(outline.Arguments, "Space") {
				continue
			}
			placed++
			values := map[string]any{"Space": "m14", "Seat": game.Seat(0), "Rival": game.Seat(1), "Piece": sky.Leader, "Ring": sky.Beach, "Tile": sky.Axe, "Count": 2}
			var args []any
			for _, name := range outline.Arguments {
				args = append(args, name, values[name])
			}
			if says, found := told(msg.New(key, args...)); !found || says == "" || strings.Contains(says, msg.Missing) || strings.Contains(says, "m14") {
				t.Errorf("%s is told as %q", key, says)
			}
		}
	}
	if placed != len(unplaced)+1 {
		t.Errorf("%d lines name a space, and %d besides a voyage are retold", placed, len(unplaced))
	}
}

func TestAVoyageIsToldByTheHomeThatItReaches(t *testing.T) {
	v := latest(t, 2, `{}`).View(0).(*sky.View)
	frame := &ui.Frame{Viewer: game.Spectator, Names: []string{"Ann", "Ben"}}
	for at, want := range map[sky.Hex]string{
		v.Players[0].Ship: "Ann sails home.", v.Players[1].Ship: "Ann sails up to Ben's home.", sky.HexAt(16, 0): "Ann sails on.",
	} {
		if got := frame.Say(frame.Text(retellVoyage(v, msg.New("skyrose.log.sails", "Seat", game.Seat(0), "Space", at)))); got != want {
			t.Errorf("a voyage to %s is told as %q, want %q", at, got, want)
		}
	}
}
