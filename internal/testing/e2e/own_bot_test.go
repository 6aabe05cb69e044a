package e2e

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
)

func TestTheDocumentedBotPlaysAWholeMatch(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	page, err := os.ReadFile(filepath.Join(apptest.Root(), "docs", "api.md"))
	must(t, err)
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "bot.go"), regexp.MustCompile("(?s)```go\n(.*?)```").FindSubmatch(page)[1], 0o600))

	server := apptest.Start(t)
	limit, cancel := context.WithTimeout(t.Context(), 3*apptest.Patience)
	defer cancel()
	bot := exec.CommandContext(limit, "go", "run", "bot.go", server.URL)
	bot.Dir, bot.WaitDelay = folder, apptest.Patience
	output, err := bot.CombinedOutput()
	said := regexp.MustCompile(`^Watch at (\S+)\nWinning seats: \[[\d ]+\]\n$`).FindSubmatch(output)
	if err != nil || said == nil {
		t.Fatalf("%v: %s", err, output)
	}
	if file := exported(t, server, idIn(string(said[1]))); !slices.ContainsFunc(file.Moves, func(entry matchfile.Entry) bool { return entry.Seat == 0 }) {
		t.Error("the bot made no move")
	}
}
