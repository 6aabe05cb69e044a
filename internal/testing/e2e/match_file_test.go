package e2e

import (
	"encoding/json"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/seed"
	"quarterdeck/rules/game"
)

// upload sends a file from the form that opens one.
func upload(visitor *apptest.Visitor, path, content string) *apptest.Page {
	const boundary = "file-boundary"
	body := "--" + boundary + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\"match.json\"\r\n\r\n" + content + "\r\n--" + boundary + "--\r\n"
	return visitor.Parse(visitor.Do(http.MethodPost, path, body, "Content-Type", "multipart/form-data; boundary="+boundary))
}

func TestAnOpenedFileIsReplayedExportedAndPlayedOn(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{{Bot: "easy"}, {Bot: "easy"}}})
	apptest.Eventually(t, "the bots to finish", func() bool { return match.View(apptest.Spectator).Status == "over" })
	visitor, file := server.Visitor(), exported(t, server, match.ID)
	page := upload(visitor, "/open", asJSON(t, file)).OK()
	wantWords(t, page.Follow("#step-last").Words("#count"), strconv.Itoa(len(file.Moves))+" / ")
	if again := exported(t, server, strings.Split(page.URL.Path, "/")[2]); !reflect.DeepEqual(again, file) {
		t.Error("the opened file exports as another")
	}

	unfinished := `{"format":1,"game":"black-bones","seats":2,"seed":"harbour","moves":[[0,"end"]]}`
	board := upload(visitor, "/open", unfinished).OK().Follow("#step-last").Submit("#play-on button").OK()
	if board.Value("#board", "data-asked") != "true" {
		t.Error("the visitor was not given the seat whose turn it is")
	}
}

func TestADamagedFileNamesItsMoveOrField(t *testing.T) {
	t.Parallel()
	visitor := apptest.Start(t).Visitor()
	const head = `{"format":1,"game":"black-bones","seats":2,`
	for content, words := range map[string]string{
		head + `"moves":[[0,"end"],[0,"end"]]}`:                                  "move 2: seat 0 cannot play",
		head + `"moves":[[0,"end"],7]}`:                                          "move 2: expected a seat and a move",
		head + `"sead":"x"}`:                                                     `no such field as "sead"`,
		head + `"forks":[{"after":3}]}`:                                          "the move of fork 1",
		head + `"forks":[{"seat":2}]}`:                                           "the seat of fork 1",
		head + `"moves":[[0,"resign"]],"forks":[{"after":1}]}`:                   "is over after move 1",
		head + `"seed":"` + strings.Repeat("x", 1001) + `"}`:                     "seed: it is longer",
		head + `"moves":[` + strings.Repeat(`[0,"end"],`, 10000) + `[0,"end"]]}`: "moves: the file has 10001",
		head + `"seed":"` + strings.Repeat("x", 5<<20) + `"}`:                    "at most 4 MiB",
	} {
		page := upload(visitor, "/open", content)
		if page.Status/100 != 4 || !page.Has("input[type=file]") {
			t.Errorf("%.80s: status %d", content, page.Status)
		}
		wantWords(t, page.Words("#notice"), words)
	}
}

// lasting deals a match that so many easy moves do not end, and returns them unplayed.
func lasting(t *testing.T, server *apptest.Server, request apptest.NewMatch, count int) (*apptest.Match, []matchfile.Entry) {
	t.Helper()
	for {
		match := server.API().Create(request)
		trial, rng := server.Secrets(match.ID), seed.Rand(t)
		var moves []matchfile.Entry
		for !trial.Over() && len(moves) < count {
			seat := trial.Waiting()[0]
			played, err := trial.Apply(seat, trial.Ask(seat, nil).Easy(rng))
			must(t, err)
			moves = append(moves, matchfile.Entry{Seat: seat, Move: played.Move.String()})
		}
		if !trial.Over() {
			return match, moves
		}
	}
}

func TestTheSeedIsPromisedAtTheStartAndATamperedFileFails(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	// Enough rolls that no other seed gives the same.
	match, moves := lasting(t, server, boneTown(), 30)
	start, visitor := match.View(0), server.Visitor()
	page := visitor.Open(match.URL)
	early := page.Body + page.Follow("#seed a").Body + visitor.Open(match.URL+"/replay").Body + asJSON(t, start)
	for _, entry := range moves {
		match.Play(int(entry.Seat), entry.Move)
	}
	end := match.Play(0, "resign")
	if strings.Contains(early, end.Seed) || matchfile.HashSeed(end.Seed) != start.SeedHash || page.Words("#seed-hash") != start.SeedHash {
		t.Fatalf("the seed %q was shown early, or is not that of the hash %q", end.Seed, start.SeedHash)
	}
	wantWords(t, page.Reload().Words("#seed-text"), end.Seed)
	wantWords(t, page.Follow("#seed a").Words("#done"), "followed from the seed")
	honest := asJSON(t, exported(t, server, match.ID))
	wantWords(t, upload(visitor, "/verify", honest).OK().Words("#seed-hash"), start.SeedHash)

	for words, tamper := range map[string]func(*matchfile.File){
		"not the seed whose hash": func(f *matchfile.File) { f.Seed += "0" },
		"the log says":            func(f *matchfile.File) { f.Seed, f.Proof.SeedHash = "other", matchfile.HashSeed("other") },
		"31: the log says":        func(f *matchfile.File) { f.Moves[30].Seat = 1 },
		"do not come from":        func(f *matchfile.File) { f.Dice = []int{6} },
		"rolls 7":                 func(f *matchfile.File) { f.Proof.Log[1][0] = "{0} rolls 7." },
		"but the moves lead to":   func(f *matchfile.File) { f.Proof.Winners = []game.Seat{} },
		"and its log tells of":    func(f *matchfile.File) { f.Moves = f.Moves[:len(f.Moves)-1] },
		"not the hash of these":   func(f *matchfile.File) { f.Proof.MovesHash = start.SeedHash },
		"nothing to check":        func(f *matchfile.File) { f.Proof = nil },
	} {
		var file matchfile.File
		must(t, json.Unmarshal([]byte(honest), &file))
		tamper(&file)
		result, page := apptest.Run(t, asJSON(t, file), "verify", "-"), upload(visitor, "/verify", asJSON(t, file))
		if result.Status != 1 || page.Status != http.StatusUnprocessableEntity || page.Has("#done") {
			t.Errorf("%s: the command gave %d, and the page %d", words, result.Status, page.Status)
		}
		wantWords(t, result.Stderr, words)
		wantWords(t, page.Words("#notice"), words)
	}
	wantWords(t, apptest.Run(t, honest, "verify", "-", "--hash", matchfile.HashSeed("other")).Stderr, "not the one that you gave")
}
