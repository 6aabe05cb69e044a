package patchwork_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"quarterdeck/internal/patchwork"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/seed"
)

// anyHTML may start or end anywhere, and has "%[1]s" for the word.
func anyHTML(random *rand.Rand) string {
	bits := []string{"<g>", "</g>", `<use href="a long address, which is worth a copy">`, `<a href="%[1]s">`, "é", " ", "%[1]s", "<b>1</b>"}
	var html strings.Builder
	for range random.IntN(8) {
		html.WriteString(bits[random.IntN(len(bits))])
	}
	return html.String()
}

func TestAPatchGivesItsTextWhicheverPartsAreLeftUnwritten(t *testing.T) {
	random, parts := seed.Rand(t), make([]string, 12)
	for i := range parts {
		parts[i] = anyHTML(random)
	}
	var (
		base      *patchwork.Outline
		reader    apptest.Boards
		unwritten int
	)
	for version := range 2000 {
		word, draft := fmt.Sprint("?v=", version/2, "&"), patchwork.NewDraft(base, version/100)
		whole, written := "<div>", []byte("<div>")
		write := func() {
			key := random.IntN(len(parts) + 3)
			if key >= len(parts) {
				loose := strings.ReplaceAll(anyHTML(random), "%[1]s", word)
				whole, written = whole+loose, append(written, loose...)
				return
			}
			html := strings.ReplaceAll(parts[key], "%[1]s", word)
			whole += html
			tail, held := draft.Begin(uint64(key), len(written))
			if written = append(written, tail...); held {
				unwritten += len(html) - len(tail)
				return
			}
			// Its own key within a part stands for any inner one.
			if _, held := draft.Begin(uint64(key), len(written)); held {
				t.Fatal("a part within another was left out")
			}
			written = append(written, html...)
			draft.End(len(written))
			draft.End(len(written))
		}
		for range random.IntN(12) {
			write()
		}
		base = draft.Patch(written, word, func(patch []byte) {
			if got, known := reader.Whole(string(patch)); got != whole || !known {
				t.Fatalf("the patch\n%s\ngives\n%s\nwant\n%s", patch, got, whole)
			}
		})
	}
	if unwritten == 0 {
		t.Error("every part was written every time")
	}
}

func TestAPatchRepeatsOnlyWhatHasChanged(t *testing.T) {
	const same = `<a href="?v=%d&pick=one">One</a><a href="?v=%[1]d&pick=two">Two</a>`
	base := patchwork.NewDraft(nil, 0).Patch(fmt.Appendf(nil, "<div>"+same+"<p>Ann</p></div>", 1), "?v=1&", func([]byte) {})
	patchwork.NewDraft(base, 0).Patch(fmt.Appendf(nil, "<div>"+same+"<p>Bob</p></div>", 2), "?v=2&", func(patch []byte) {
		if !strings.HasPrefix(string(patch), "<div><!1+2><p>Bob</p></div><meta ") {
			t.Errorf("the patch is %s", patch)
		}
	})
}
