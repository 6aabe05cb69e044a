package e2e

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"quarterdeck/internal/apptest"
	"quarterdeck/models"
	"quarterdeck/rules"
)

var keep = flag.String("keep", "", "save this version's database as testdata/NAME.json.gz, and match files in testdata/NAME")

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
		keepMatchFiles(t, filepath.Join("testdata", *keep))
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

// An exported file records its winners, so a later version must reach the same end.
func TestEveryKeptMatchFileReplaysToItsEndAndVerifies(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*/*.json")
	if len(paths) == 0 {
		t.Fatal("no match file is kept")
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		must(t, err)
		winners := regexp.MustCompile(`"winners":\[[\d,]*\]`).Find(file)
		if winners == nil {
			t.Fatalf("%s names no winners", path)
		}
		result := apptest.Run(t, string(file), "replay", "-")
		wantWords(t, strings.Join(strings.Fields(result.Stderr+result.Stdout), ""), `"status":"over"`, string(winners))
		// Verifying compares the log word for word, so its sentences are kept too.
		if verified := apptest.Run(t, string(file), "verify", "-"); verified.Stderr != "" {
			t.Errorf("%s: %s", path, verified.Stderr)
		}
	}
}

func keepMatchFiles(t *testing.T, folder string) {
	t.Helper()
	must(t, os.MkdirAll(folder, 0o755))
	server := apptest.Start(t)
	for _, g := range rules.Games {
		match := server.API().Create(apptest.NewMatch{Game: g.ID, Seats: []apptest.Seat{{Bot: "easy"}, {Bot: "easy"}}})
		apptest.Eventually(t, "the match to end", func() bool { return match.View(apptest.Spectator).Status == "over" })
		must(t, os.WriteFile(filepath.Join(folder, g.ID+".json"), []byte(export(server, match).Body), 0o644))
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
