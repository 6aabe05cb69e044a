package e2e

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/PuerkitoBio/goquery"

	"quarterdeck/internal/msg"
)

var (
	// notOurs matches links, addresses, quoted notation, codes and time zones.
	notOurs = regexp.MustCompile(`\S*(://|@|\.localhost)\S*|127\.0\.0\.1\S*|"[^"]*"|\b[0-9A-Z]{3,}\b`)
	// bareWord is two or more letters with no digit among them, unlike "c3" or a hash.
	anyWord, bareWord = regexp.MustCompile(`[\pL\pN]+`), regexp.MustCompile(`^\pL{2,}$`)
)

// unaccented lists what shows that a text was not all made of messages in the pseudo-language.
func unaccented(text string) (words []string) {
	if _, missing, found := strings.Cut(text, msg.Missing); found {
		return []string{msg.Missing + missing}
	}
	for _, word := range anyWord.FindAllString(notOurs.ReplaceAllString(text, " "), -1) {
		if bareWord.MatchString(word) && utf8.RuneCountInString(word) == len(word) {
			words = append(words, word)
		}
	}
	return words
}

// readAttributes are shown or spoken, by the browser or by our scripts.
var readAttributes = regexp.MustCompile(`^(aria-(label|description|roledescription|valuetext)|alt|title|placeholder|label|data-(title|done|failed|out-of-touch|no-answer|no-move|move|days|hours))$`)

// readable lists every text of a page that a person may see or hear. Notation is marked as such.
func readable(page *goquery.Document) (texts []string) {
	for _, element := range page.Find("*").Not("script, style, code, textarea, noscript, [translate=no]").EachIter() {
		for _, child := range element.Contents().EachIter() {
			if goquery.NodeName(child) == "#text" {
				texts = append(texts, child.Text())
			}
		}
		preview := element.Is(`meta[name=description], meta[property="og:title"], meta[property="og:description"]`)
		for _, attribute := range element.Nodes[0].Attr {
			if readAttributes.MatchString(attribute.Key) || (preview && attribute.Key == "content") {
				texts = append(texts, attribute.Val)
			}
		}
	}
	return texts
}

func TestTheWalkNoticesAWordThatIsNoMessage(t *testing.T) {
	page, err := goquery.NewDocumentFromReader(strings.NewReader(`<title>Hóóme</title><p title="Tip">Sáíl tó c3, <b>now</b>
		<code>sail c3</code> ann@example.org</p><input placeholder="%!(MISSING a.b)">`))
	must(t, err)
	var found []string
	for _, text := range readable(page) {
		found = append(found, unaccented(text)...)
	}
	if want := []string{"Tip", "now", "%!(MISSING a.b)"}; !slices.Equal(found, want) {
		t.Errorf("found %q, want %q", found, want)
	}
}
