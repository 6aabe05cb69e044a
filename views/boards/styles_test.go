package boards

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	comments    = regexp.MustCompile(`(?s)/\*.*?\*/`)
	selectorsIn = regexp.MustCompile(`[^{};]*:has\([^{};]*\{`)
	innermost   = regexp.MustCompile(`\([^()]*\)`)
	// nameless is a last step that holds no tag, class, id, attribute or :is.
	nameless = regexp.MustCompile(`:has.*[ >+~](\*|(:(not|has|nth-child|first-child|last-child|only-child))+)$`)
)

// restylesAll lists the selectors that go on from a :has() to an element which they do not name.
func restylesAll(css string) (found []string) {
	for _, list := range selectorsIn.FindAllString(comments.ReplaceAllString(css, ""), -1) {
		bare := strings.TrimSuffix(list, "{")
		for innermost.MatchString(bare) {
			bare = innermost.ReplaceAllString(bare, "")
		}
		for selector := range strings.SplitSeq(bare, ",") {
			if nameless.MatchString(strings.TrimSpace(selector)) {
				found = append(found, list)
			}
		}
	}
	return found
}

// One such selector has Chromium restyle all that is under any :has(), whenever one of them may have changed.
// On a board that is every symbol, several times a move.
func TestNoSelectorMakesAMoveRestyleTheWholePage(t *testing.T) {
	if found := restylesAll(`a:has(b) > :not([hidden]) ~ :not([hidden]) {} p, a:has(b) * {} a:has(b > *) c:not(d) {} a > :not(b) {}`); len(found) != 2 {
		t.Fatalf("in a sample, the check finds %q", found)
	}
	sheets, err := filepath.Glob("../*/art/*.css")
	if err != nil || len(sheets) == 0 {
		t.Fatal("found no board's styles:", err)
	}
	for _, sheet := range append(sheets, "../../static/app.css") {
		css, err := os.ReadFile(sheet)
		if err != nil {
			t.Fatal(err)
		}
		for _, selector := range restylesAll(string(css)) {
			t.Errorf("%s: end this in a tag, class or attribute: %s", sheet, selector)
		}
	}
}
