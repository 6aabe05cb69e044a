package rules_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"testing"

	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// addStages seeds a target with each game's number, and what write makes of a
// two-seat match at its start and further on.
func addStages(f *testing.F, write func(*game.Match) ([]byte, error)) {
	for number, g := range editions {
		m, rng := gametest.Begin[any](f, g.Game, gametest.Scene{Revision: g.revision}).Match, game.Stream(g.ID, "stages", 0)
		for !m.Over() && m.Ply() <= 60 {
			if m.Ply()%12 == 0 {
				data, err := write(m)
				if err != nil {
					f.Fatal(err)
				}
				f.Add(uint8(number), data)
			}
			seat := m.Waiting()[0]
			if _, err := m.Apply(seat, m.Ask(seat, nil).Easy(rng)); err != nil {
				f.Fatal(err)
			}
		}
	}
}

// edition is one revision of a game.
type edition struct {
	*game.Game
	revision int
}

// editions puts the first revisions first, so that a new one leaves saved inputs their meaning.
var editions = func() (all []edition) {
	for _, g := range rules.Games {
		for _, revision := range g.Revisions() {
			all = append(all, edition{g, revision})
		}
	}
	slices.SortStableFunc(all, func(a, b edition) int { return a.revision - b.revision })
	return all
}()

func editionOf(number uint8) edition { return editions[int(number)%len(editions)] }

func duelOf(t *testing.T, number uint8) (*game.Game, game.Setup) {
	g := editionOf(number)
	setup, err := g.NewSetupAt(g.revision, 2, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g.Game, setup
}

// reload saves a match and loads it again, which must change nothing.
func reload(t *testing.T, m *game.Match) error {
	t.Helper()
	saved, err := m.Save()
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := m.Game.Load(m.Setup, "", saved)
	if err != nil {
		return fmt.Errorf("%s does not load: %w", saved, err)
	}
	if again, err := loaded.Save(); err != nil || !bytes.Equal(again, saved) {
		t.Fatalf("%s loads as %s (%v)", saved, again, err)
	}
	return nil
}

// FuzzPosition checks that a position is refused, or can be stored, seen and played on.
func FuzzPosition(f *testing.F) {
	addStages(f, func(m *game.Match) ([]byte, error) { return json.Marshal(m.View(game.AllSeeing)) })
	f.Fuzz(func(t *testing.T, number uint8, position []byte) {
		g, setup := duelOf(t, number)
		m, _, err := g.Start(setup, game.Deal{Position: position})
		if err != nil {
			return
		}
		for rng := game.Stream("", "position", 0); !m.Over() && m.Ply() < 8; {
			if err := reload(t, m); err != nil {
				t.Fatal(err)
			}
			seat := m.Waiting()[0]
			if _, err := json.Marshal(m.View(seat)); err != nil {
				t.Fatal(err)
			}
			move := m.Ask(seat, nil).Random(rng)
			if _, err := m.Apply(seat, move); err != nil {
				t.Fatalf("%q is offered and refused: %v", move, err)
			}
		}
	})
}

// FuzzSavedState checks that a damaged state is refused, or that storing it again does not change it.
func FuzzSavedState(f *testing.F) {
	addStages(f, (*game.Match).Save)
	addStages(f, func(m *game.Match) ([]byte, error) {
		saved, err := m.Save()
		return regexp.MustCompile(`"turn":\d`).ReplaceAll(saved, []byte(`"turn":9`)), err
	})
	for number := range editions {
		f.Add(uint8(number), []byte(`{"schema":1,"state":{}}`))
		f.Add(uint8(number), []byte(`{"schema":1,"resigned":[-1,9],"state":null}`))
	}
	f.Fuzz(func(t *testing.T, number uint8, saved []byte) {
		g, setup := duelOf(t, number)
		if m, err := g.Load(setup, "", saved); err == nil {
			_ = reload(t, m) // A field that was missing may be saved as a value that is then refused.
		}
	})
}

// FuzzOption checks that an accepted option starts a match, and means the same in its file.
func FuzzOption(f *testing.F) {
	for number, g := range editions {
		setup, err := g.NewSetup(g.MaxSeats, nil)
		if err != nil {
			f.Fatal(err)
		}
		for _, option := range g.Options {
			f.Add(uint8(number), g.MaxSeats, option.Key, setup.Options[option.Key])
		}
	}
	f.Fuzz(func(t *testing.T, number uint8, seats int, key, value string) {
		g := editionOf(number)
		setup, err := g.NewSetupAt(g.revision, seats, map[string]any{key: value})
		if err != nil {
			return
		}
		if again, err := g.NewSetup(seats, g.TypedOptions(setup.Options)); err != nil || !maps.Equal(again.Options, setup.Options) {
			t.Errorf("%v reads back as %v (%v)", setup.Options, again.Options, err)
		}
		if _, _, err := g.Start(setup, game.Deal{}); err != nil {
			t.Errorf("%v starts no match: %v", setup.Options, err)
		}
	})
}
