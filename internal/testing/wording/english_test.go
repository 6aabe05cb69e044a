package wording

import (
	"go/ast"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	templates "github.com/a-h/templ/parser/v2"
	"github.com/a-h/templ/parser/v2/visitor"
)

// unseen matches the folders whose words reach only a terminal, a log or a database.
var unseen = regexp.MustCompile(`^(\.|models(/.*)?|static|internal/(cli|simulate|server|metrics|msg|picture|mail|lean/rewrite))$`)

var (
	// prose is a capitalised word, or a word that only a sentence has.
	prose = regexp.MustCompile(`^\W*[A-Z][a-z]+([ ,.:!?…]|$)|[a-z] (an?|the|is|are|to|of|you|your|and|or|in|on|at|for|with|no|not|has|have|by|from)( |$)|^ ?(an?|the|you|your|no|not|is|has|with|and|or) `)
	// forPrograms matches the calls whose text no player sees.
	forPrograms = regexp.MustCompile(`^(panic|slog\.\w+|refusal\.Errorf|templruntime\.\w+|regexp\.MustCompile|\w*\.?(report|LogFailure)|\w*\.(Get|Set|Add|Del|Values|Format|Argument|Follow|SeatIn))$`)
	// plainErrors are for faults outside the rules. In the rules, an error is a refusal.
	plainErrors = regexp.MustCompile(`^(errors\.New|fmt\.Errorf)$`)
	oneWord     = regexp.MustCompile(`^[A-Z][a-z]+$`)
)

func isEnglish(l literal) bool {
	if l.excused || !prose.MatchString(l.text) || l.namesAnArgument() {
		return false
	}
	inGame := strings.HasPrefix(l.folder(), "rules/") && l.folder() != "rules/game"
	return !slices.ContainsFunc(l.within, func(node ast.Node) bool {
		call, isCall := node.(*ast.CallExpr)
		return isCall && (forPrograms.MatchString(callee(call)) || (!inGame && plainErrors.MatchString(callee(call))))
	})
}

// namesAnArgument is true of "Card" in (key, "Card", card), in []any{"Card", card}, and as a map's key.
func (l literal) namesAnArgument() bool {
	if !oneWord.MatchString(l.text) {
		return false
	}
	if call, index := l.call(); call != nil {
		return index > 0 && index < len(call.Args)-1
	}
	if pair, ok := l.within[len(l.within)-2].(*ast.KeyValueExpr); ok {
		return pair.Key == l.within[len(l.within)-1]
	}
	if list, ok := l.within[len(l.within)-2].(*ast.CompositeLit); ok {
		if slice, ok := list.Type.(*ast.ArrayType); ok {
			element, _ := slice.Elt.(*ast.Ident)
			return element != nil && element.Name == "any"
		}
	}
	return false
}

func TestNoEnglishIsLeftInCode(t *testing.T) {
	for _, l := range literals(t) {
		if !unseen.MatchString(l.folder()) && path.Base(l.place.Filename) != "released.go" && isEnglish(l) {
			t.Errorf("%s: make a message of %.60q", l.place, l.text)
		}
	}
}

var (
	twoLetters     = regexp.MustCompile(`\pL\pL`)
	readAttributes = []string{"aria-label", "aria-description", "aria-roledescription", "aria-valuetext", "alt", "title", "placeholder", "label"}
)

// wordsInTemplate lists the text and labels that a template spells out.
func wordsInTemplate(t *testing.T, source string) (words []string) {
	t.Helper()
	file, err := templates.ParseString(source)
	if err != nil {
		t.Fatal(err)
	}
	walk := visitor.New()
	walk.Text = func(text *templates.Text) error {
		words = append(words, text.Value)
		return nil
	}
	walk.ConstantAttribute = func(attribute *templates.ConstantAttribute) error {
		if slices.Contains(readAttributes, attribute.Key.String()) {
			words = append(words, attribute.Value)
		}
		return nil
	}
	if err := file.Visit(walk); err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(words, func(text string) bool { return !twoLetters.MatchString(strings.ReplaceAll(text, "&nbsp;", " ")) })
}

func TestNoEnglishIsLeftInTemplates(t *testing.T) {
	for _, name := range filesEnding(t, ".templ") {
		for _, text := range wordsInTemplate(t, string(read(t, name))) {
			t.Errorf("%s: make a message of %.60q", name, text)
		}
	}
}

func TestTheChecksKnowEnglishWhenTheySeeIt(t *testing.T) {
	var flagged []string
	for _, l := range literalsIn(t, "rules/sample/sample.go", []byte(`package sample
		var a, b, c = "Fire!", "sail c3 move", errors.New("you have no cannonball")
		var d, e = msg.New("sample.hit", "Ship", seat), fmt.Sprintf("%v sails to %v", seat, to)
		var f = "Content of a header" // For programs.`)) {
		if isEnglish(l) {
			flagged = append(flagged, l.text)
		}
	}
	flagged = append(flagged, wordsInTemplate(t, "package sample\n\ntempl a() {\n<p class=\"help\" title=\"Tip\">\nif true {\nHello\n}\n· { name }</p>\n}\n")...)
	if want := []string{"Fire!", "you have no cannonball", "%v sails to %v", "Tip", "Hello"}; !slices.Equal(flagged, want) {
		t.Errorf("flagged %q, want %q", flagged, want)
	}
}
