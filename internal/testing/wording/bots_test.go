package wording

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	_ "quarterdeck/internal/lesson" // For its catalogue.
	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/rules"
)

// A bot that is named after a card gives lines such as "Bosun takes aboard Bosun".
func TestNoBotIsNamedAfterAnythingInAGame(t *testing.T) {
	var bots []string
	for _, g := range rules.Games {
		for len(bots) < g.MaxSeats {
			bots = append(bots, names.FreeBot(msg.English, bots))
		}
	}
	bots = append(bots, msg.English.T("lesson.rival"))
	named := regexp.MustCompile(`(?i)\b(` + strings.Join(bots, "|") + `)\b`)
	catalogues, _ := filepath.Glob("../../../rules/*/messages/*.en.toml") // The pattern is well formed.
	if len(catalogues) < len(rules.Games) {
		t.Fatalf("found only the catalogues %q", catalogues)
	}
	for _, path := range catalogues {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if name := named.Find(text); name != nil {
			t.Errorf("%s says %q, which is also a bot's name", path, name)
		}
	}
}
