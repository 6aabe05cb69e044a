package boards

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/static"
	"quarterdeck/views/ui"
)

// soundBook is a sounds.json.
type soundBook struct {
	Voice   string
	Pitch   float64
	Recipes map[string][][]any
	Keys    map[string]string
}

var waves = []string{"sine", "triangle", "square", "sawtooth"}

func readSounds(t *testing.T, path string) (book soundBook) {
	t.Helper()
	file := static.Find(path)
	if file == nil {
		t.Fatalf("%s is not served", path)
	}
	decoder := json.NewDecoder(bytes.NewReader(file.Content))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&book); err != nil || !slices.Contains(waves, book.Voice) || book.Pitch <= 0 {
		t.Fatalf("%s has the voice %q and the pitch %v (%v)", path, book.Voice, book.Pitch, err)
	}
	for name, notes := range book.Recipes {
		if len(notes) == 0 || slices.ContainsFunc(notes, unplayable) {
			t.Errorf("%s: a browser cannot play %s: %v", path, name, notes)
		}
	}
	return book
}

// unplayable also refuses what would be too long or too loud.
func unplayable(note []any) bool {
	limits := [][2]float64{{20, 10000}, {20, 10000}, {0, 2}, {0.02, 2}, {0.01, 1}}
	if len(note) != 1+len(limits) || !slices.Contains(append(waves, "noise", "voice"), fmt.Sprint(note[0])) {
		return true
	}
	for i, limit := range limits {
		if number, isNumber := note[i+1].(float64); !isNumber || number < limit[0] || number > limit[1] {
			return true
		}
	}
	return false
}

func TestEveryGameHasItsOwnSoundsForLinesOfItsLog(t *testing.T) {
	logKeys, owners := keysOfTheRules(t), map[string]string{}
	claim := func(sound any, owner string) {
		if other := owners[fmt.Sprint(sound)]; other != "" {
			t.Errorf("%s sounds the same as %s", owner, other)
		}
		owners[fmt.Sprint(sound)] = owner
	}
	for name, notes := range readSounds(t, "sounds.json").Recipes {
		claim(notes, name)
	}
	for _, board := range all {
		id := board.Game.ID
		book := readSounds(t, id+"/sounds.json")
		claim([]any{book.Voice, book.Pitch}, id+"'s voice")
		for name, notes := range book.Recipes {
			if claim(notes, id+"'s "+name); !slices.Contains(slices.Collect(maps.Values(book.Keys)), name) {
				t.Errorf("%s: nothing plays %s", id, name)
			}
		}
		for start, name := range book.Keys {
			if !strings.HasPrefix(start, id+".") || !slices.ContainsFunc(logKeys, func(key string) bool { return ui.KeyCovers(start, key) }) {
				t.Errorf("%s: its rules have no message %s", id, start)
			}
			if book.Recipes[name] == nil {
				t.Errorf("%s: there is no recipe %s", id, name)
			}
		}
	}
}

func keysOfTheRules(t *testing.T) (keys []string) {
	t.Helper()
	names, _ := filepath.Glob("../../rules/*/messages/*.en.toml") // Only a malformed pattern fails.
	for _, name := range names {
		content, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		outlines, err := msg.Outlines(name, content)
		if err != nil {
			t.Fatal(err)
		}
		keys = slices.AppendSeq(keys, maps.Keys(outlines))
	}
	return keys
}
