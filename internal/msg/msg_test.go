package msg

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"
	"unicode/utf8"
)

var _ = Register("sample", fstest.MapFS{
	"messages/a.en.toml": {Data: []byte(`[sample]
		draws = "{{.Ship}} draws {{.Cards.a}}."
		armor = "Armor"
		armor_a = "an Armor"
		wood = "wood"
		ship = "{{.Owner}}'s ship"
		ship_yours = "your ship"
		cards = { one = "{{.Count}} card", other = "{{.Count}} cards" }
		place = { one = "{{.Ordinal}}st", two = "{{.Ordinal}}nd", few = "{{.Ordinal}}rd", other = "{{.Ordinal}}th" }
		lacking = "You have no {{.Thing}}."
		scarce = "{{.Thing.capital}} is scarce."
		json = "JSON is expected."
		refused = "That was refused: {{.Reason.clause}}. Try again."
		marked = "<b>Read</b> <Link>the rules</Link> if 1 < 2."
		english-only = "Only in English"`)},
	"messages/a.pl.toml": {Data: []byte(`[sample]
		draws = "{{.Ship}} dobiera {{.Cards.object}}."
		armor = "Zbroja"
		armor_object = "Zbroję"
		ship = "statek gracza {{.Owner}}"
		ship_yours = "twój statek"
		ship_yours_by = "twoim statkiem"
		scarce = "{{.Thing.by.capital}} nie popłyniesz."
		cards = { one = "{{.Count}} karta", few = "{{.Count}} karty", many = "{{.Count}} kart", other = "{{.Count}} karty" }`)},
})

var polish, _ = Find("PL")

type card string

func (c card) Message() Msg   { return New("sample." + string(c)) }
func (c card) String() string { return "notation" }

type square uint8

func (square) String() string { return "c3" }

func TestAMessageIsWordedInItsReadersLanguage(t *testing.T) {
	for _, c := range []struct {
		language *Language
		says     Msg
		want     string
	}{
		{nil, New("sample.draws", "Ship", square(1), "Cards", And([]card{"armor", "wood", "armor"})), "c3 draws an Armor, wood and an Armor."},
		{English, New("sample.draws", "Ship", "{{.Cards}}<b>", "Cards", Or([]card{"armor"})), "{{.Cards}}<b> draws an Armor."},
		{polish, New("sample.draws", "Ship", "Ann", "Cards", card("armor")), "Ann dobiera Zbroję."},
		{polish, New("sample.scarce", "Thing", New("sample.ship", "Owner", "Ann")).Addressed("Ann"), "Twoim statkiem nie popłyniesz."},
		{polish, New("sample.english-only"), "Only in English"},
		{English, New("sample.cards", "Count", uint8(1)), "1 card"},
		{English, New("sample.cards", "Count", 0), "0 cards"},
		{polish, New("sample.cards", "Count", 3), "3 karty"},
		{polish, New("sample.cards", "Count", 5), "5 kart"},
		{polish, New("sample.cards", "Count", 102), "102 karty"},
		{English, New("sample.place", "Ordinal", 22), "22nd"},
		{English, New("sample.place", "Ordinal", 113), "113th"},
		{English, New("sample.scarce", "Thing", And([]card{"wood", "wood"})), "Wood and wood is scarce."},
		{English, New("sample.refused", "Reason", Error("sample.lacking", "Thing", card("armor"))), "That was refused: you have no Armor. Try again."},
		{English, New("sample.refused", "Reason", io.ErrUnexpectedEOF), "That was refused: unexpected EOF. Try again."},
		{English, New("sample.marked", "Link", struct{}{}), "Read the rules if 1 < 2."},
		{English, Sentences(New("sample.json"), Msg{}, Verbatim("Ann")), "JSON is expected. Ann"},
		{English, And([]Msg{New("sample.ship", "Owner", square(1)), New("sample.ship", "Owner", "Ann")}).Addressed(square(1)), "your ship and Ann's ship"},
		{English, New("sample.lacking", "Thing", card("wood"), "Owner", 1).Addressed(1), "You have no wood."},
		{English, Series([]int{1, 2, 3}), "1, 2, 3"},
		{English, And([]string{}), ""},
		{English, New("sample.lacking"), "You have no %!(MISSING Thing)."},
		{English, New("sample.gone"), "%!(MISSING sample.gone)"},
	} {
		if got := c.language.Text(c.says); got != c.want {
			t.Errorf("%s in %s is %q, want %q", c.says.Key(), c.language.Tag(), got, c.want)
		}
	}
}

func TestProgramsGetAnErrorAsAnEnglishClause(t *testing.T) {
	for want, err := range map[string]error{
		"you have no Armor": Error("sample.lacking", "Thing", card("armor")),
		"wood is scarce":    Error("sample.scarce", "Thing", card("wood")),
		"Armor is scarce":   Error("sample.scarce", "Thing", card("armor")),
		"JSON is expected":  Wrap(io.EOF, "sample.json"),
		"Plain text.":       Of(errors.New("Plain text.")).AsError(), //nolint:revive // Such text must come back whole.
	} {
		if err.Error() != want {
			t.Errorf("got %q, want %q", err, want)
		}
	}
	wrapped := fmt.Errorf("saving: %w", Wrap(io.EOF, "sample.json"))
	if !errors.Is(wrapped, io.EOF) || Of(wrapped).Key() != "sample.json" {
		t.Errorf("wrapping lost the cause or the message: %v", Of(wrapped))
	}
}

func TestAStoredMessageIsWordedLaterInAnotherLanguage(t *testing.T) {
	hand := []card{"armor", "armor"}
	stored, err := json.Marshal(Sentences(New("sample.draws", "Ship", square(1), "Cards", And(hand)), New("sample.cards", "Count", 5)).Fixed())
	var read Msg
	if err == nil {
		err = json.Unmarshal(stored, &read)
	}
	if got, want := polish.Text(read), "c3 dobiera Zbroję and Zbroję. 5 kart"; err != nil || got != want || !read.Known() {
		t.Errorf("%s reads as %q (%v), want %q", stored, got, err, want)
	}
	if New("sample.lacking", "Thing", card("gone")).Known() {
		t.Error("a message that names a key that has gone counts as known")
	}
}

func TestTheHeaderPicksAnOfferedLanguage(t *testing.T) {
	for header, want := range map[string]*Language{
		"": English, "pl": polish, "pl-PL,en;q=0.5": polish, "ja, pl;q=0.8, en;q=0.5": polish, "pl;q=0.1, en": English,
		"pl;q=0": English, "pl-PL;q=0.1, en": English, "ja": English, ";;;": English, "en-XA,en;q=0.9": Pseudo, "en-GB,en-XA": English,
	} {
		if got := Match(header); got != want {
			t.Errorf("%q gives %s, want %s", header, got.Tag(), want.Tag())
		}
	}
	if all := Offered(); all[0] != English || !slices.Contains(all, polish) || slices.Contains(all, Pseudo) {
		t.Errorf("the %d languages offered should start with English, and have Polish but not Pseudo", len(all))
	}
}

func TestZeroIsSingularInFrenchAndPluralInBrazil(t *testing.T) {
	for tag, want := range map[string]string{"fr": "one", "pt-BR": "other", "de": "other"} {
		if numbers := Categories(tag, CountArgument)[want]; numbers[0] != 0 {
			t.Errorf("in %s, the form %q starts at %d", tag, want, numbers[0])
		}
	}
}

func TestThePseudoLanguageAccentsEveryWordAndIsAThirdLonger(t *testing.T) {
	const english = "Tap the anchor to sail, by my rhythm: 12 HP, Ann's KB and two cannonballs."
	got := accentText(english)
	for _, word := range strings.FieldsFunc(got, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) == utf8.RuneCountInString(word) {
			t.Errorf("%q has no accent in %q", word, got)
		}
	}
	if got := accentText("a4 b3"); got != "a4 b3" {
		t.Errorf("two squares became %q", got)
	}
	if growth := float64(utf8.RuneCountInString(got)) / float64(len(english)); growth < 1.3 || growth > 1.4 {
		t.Errorf("%q is %.2f times as long", got, growth)
	}
	if got := Pseudo.T("sample.draws", "Ship", "Ann", "Cards", card("armor")); !strings.HasPrefix(got, "Ann drá") || !strings.Contains(got, "n Á") {
		t.Errorf("an argument was changed, or a form was not: %q", got)
	}
}

func TestAMalformedCatalogueIsRefusedByItsCause(t *testing.T) {
	for text, want := range map[string]string{
		`a = "{{if .A}}x{{end}}"`: "holds something other than",
		`a = "<script></script>"`: "holds something other than",
		`a = "<b>x"`:              "leaves <b> open",
		`a = "<b><i>x</b></i>"`:   "closes <b>",
		`a = { one = "x" }`:       `"other"`,
		`a_the = "x"`:             "is a form of s.a",
		`a = `:                    "toml",
	} {
		if _, err := readEntries("s.en.toml", []byte("[s]\n"+text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}

func BenchmarkWording(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		English.T("sample.draws", "Ship", square(1), "Cards", card("armor"))
	}
}
