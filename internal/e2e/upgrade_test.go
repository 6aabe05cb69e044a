package e2e

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"quarterdeck/internal/apptest"
	"quarterdeck/models"
	"quarterdeck/rules"
)

var keep = flag.String("keep", "", "save this version's database as testdata/NAME.json.gz")

// keptDatabase is a database that an earlier version left, with a match of each game under way.
type keptDatabase struct {
	Matches []keptMatch
	File    []byte
}

type keptMatch struct {
	apptest.Match
	Version int
}

func TestEveryKeptDatabaseOpensAndPlaysOn(t *testing.T) {
	if *keep != "" {
		keepDatabase(t, filepath.Join("testdata", *keep+".json.gz"))
	}
	paths, _ := filepath.Glob("testdata/*.json.gz")
	if len(paths) == 0 {
		t.Fatal("no database is kept")
	}
	for _, path := range paths {
		kept, server := readKept(t, path), apptest.Start(t)
		server.Terminate() // which leaves no write-ahead log behind
		must(t, os.WriteFile(filepath.Join(server.Data, models.FileName), kept.File, 0o600))
		server.Restart()
		for _, old := range kept.Matches {
			match := server.API().Adopt(old.Match)
			if view := match.View(0); view.Version != old.Version || !server.Visitor().Open("/s/"+match.Token(0)).Has("#board") {
				t.Errorf("%s: %s was left at version %d, and is at %d", path, view.Game, old.Version, view.Version)
			}
			finishAndReplay(t, server, match)
		}
	}
}

func keepDatabase(t *testing.T, path string) {
	t.Helper()
	var kept keptDatabase
	server := apptest.Start(t)
	for _, g := range rules.Games {
		match := server.API().Create(apptest.NewMatch{Game: g.ID, Seats: []apptest.Seat{ann, bob}})
		for range 10 {
			answerTogether(t, server, match)
		}
		kept.Matches = append(kept.Matches, keptMatch{*match, match.View(0).Version})
	}
	server.Terminate()
	var err error
	kept.File, err = os.ReadFile(filepath.Join(server.Data, models.FileName))
	must(t, err)
	file, err := os.Create(path)
	must(t, err)
	packed := gzip.NewWriter(file)
	must(t, errors.Join(json.NewEncoder(packed).Encode(kept), packed.Close(), file.Close()))
}

func readKept(t *testing.T, path string) (kept keptDatabase) {
	t.Helper()
	file, err := os.Open(path)
	must(t, err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	must(t, err)
	must(t, json.NewDecoder(unpacked).Decode(&kept))
	return kept
}
