package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

func TestTheBinaryServesWithNoCommandAndReadsItsEnvironment(t *testing.T) {
	data := filepath.Join(t.TempDir(), "new folder #1?")
	command := apptest.Command(t)
	command.Env = append(command.Env, "QUARTERDECK_ADDR=127.0.0.1:0", "QUARTERDECK_DATA="+data)
	process, err := apptest.Launch(command)
	if err != nil {
		t.Fatal(err)
	}
	defer process.Kill()
	base, err := process.Await(regexp.MustCompile(`(http://127\.0\.0\.1:\d+)\D`))
	if err != nil {
		t.Fatal(err)
	}
	visitor := apptest.NewVisitor(t, base)
	visitor.Open("/healthz")
	home := visitor.Open("/")
	assets := append(home.Values("link[href]", "href"), home.Values("script[src], img[src]", "src")...)
	if len(assets) < 3 {
		t.Errorf("the home page loads only %v", assets)
	}
	for _, asset := range assets {
		visitor.Open(asset)
	}
	if info, err := os.Stat(filepath.Join(data, "quarterdeck.db")); err != nil || info.Size() == 0 {
		t.Errorf("no database in the data folder: %v", err)
	}
}

func TestAServerThatCannotStartSaysWhyInOneLine(t *testing.T) {
	running := apptest.Start(t)
	// Permissions do not stop root, but nobody can make a folder inside a file.
	unwritable := filepath.Join(running.Data, "quarterdeck.db", "data")
	damaged := t.TempDir()
	if err := os.WriteFile(filepath.Join(damaged, "quarterdeck.db"), []byte(strings.Repeat("not a database ", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	for words, flags := range map[string][]string{
		"in use":       {"--addr", running.Addr()},
		"data folder":  {"--data", unwritable},
		"the database": {"--data", damaged},
		"--addr":       {"--addr", "8080"},
		"--base-url":   {"--base-url", "games.example"},
		"--rate-limit": {"--rate-limit", "sometimes"},
	} {
		result := apptest.Run(t, "", append([]string{"serve", "--addr", "127.0.0.1:0", "--data", t.TempDir()}, flags...)...)
		if result.Status != 1 || result.Stdout != "" || strings.Count(result.Stderr, "\n") != 1 || !strings.Contains(result.Stderr, words) {
			t.Errorf("%v: got %+v, want one line with %q", flags, result, words)
		}
	}
}

func TestSIGTERMExitsCleanlyWithStreamsOpen(t *testing.T) {
	server := apptest.Start(t)
	match := duel(server)
	match.Events(0).Next()
	match.Play(0, "end")
	if status := server.Terminate(); status != 0 {
		t.Errorf("the exit status is %d", status)
	}
	server.Restart()
	match.Play(1, "end")
}

func TestAKilledServerKeepsEveryMoveAndItsBotsPlayOn(t *testing.T) {
	server := apptest.Start(t, "--bot-delay", "1h")
	match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, {Bot: "easy"}}})
	server.Visitor().Stream(match.URL + "/stream").Next() // A bot pauses only where someone watches.
	acknowledged := match.Play(0, "end")
	server.Kill()
	if kept := asJSON(t, server.Secrets(match.ID).View(0)); kept != string(acknowledged.View) {
		t.Fatalf("acknowledged %s, but kept %s", acknowledged.View, kept)
	}
	server.Restart("--bot-delay", "0")
	// Reading the match from the server might be what wakes it.
	apptest.Eventually(t, "the bot to move", func() bool { return server.Secrets(match.ID).Ply() > 1 })
}

func TestLinksComeFromTheBaseURLAndNeverFromTheHostHeader(t *testing.T) {
	server := apptest.Start(t)
	api := server.API()
	api.Header.Set("Host", "elsewhere.example")
	api.Header.Set("X-Forwarded-Host", "elsewhere.example")
	request := apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob}}
	if match := api.Create(request); !strings.HasPrefix(match.Seats[0].URL, server.URL+"/s/") {
		t.Errorf("the seat link is %s", match.Seats[0].URL)
	}
	server.Restart("--base-url", "https://games.example/")
	if match := api.Create(request); match.URL != "https://games.example/m/"+match.ID {
		t.Errorf("the match is at %s", match.URL)
	}
}

func TestAMoveArrivesAtOnceBehindADefaultNginx(t *testing.T) {
	server := apptest.Start(t)
	proxy := apptest.Nginx(t, server.URL)
	// nginx rewrites Host, so only the base URL matches a form's Origin.
	server.Restart("--base-url", proxy)
	match := apptest.NewAPI(t, proxy).Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob}})
	visitor := apptest.NewVisitor(t, proxy)
	page := visitor.Open(match.Seats[0].URL)
	views, boards := match.Events(1), visitor.Stream(page.Value("#board", "data-stream"))
	views.Next()
	boards.Next()

	page.Submit(endTurn).OK()
	if view := views.NextView(); view.Version != 1 {
		t.Errorf("the API's stream brought version %d", view.Version)
	}
	if board := boards.Next(); !boards.Compressed || !strings.Contains(board, `data-version="1"`) {
		t.Errorf("the page's stream (compressed: %t) brought %.200s", boards.Compressed, board)
	}
}
