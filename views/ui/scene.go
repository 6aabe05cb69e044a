// Package ui is the kit from which boards and pages are built.
package ui

import (
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"quarterdeck/rules/game"
)

// Frame is what every board knows, whatever its game. It holds nothing that the
// viewer may not know.
type Frame struct {
	// Viewer is a seat, game.Spectator or game.AllSeeing.
	Viewer  game.Seat
	Names   []string
	Colours []Colour
	Setup   game.Setup
	Prompts []game.Prompt
	// Moves lists the viewer's moves. It is empty unless the viewer is asked.
	Moves []string
	// Pick is the viewer's unfinished move, or whatever else the board last put
	// in a pick link. It comes from the address bar: ignore what makes no sense.
	Pick    string
	Over    bool
	Winners []game.Seat
	// Check says why the viewer may not make a move. It is nil for onlookers.
	Check func(move string) error
	// PickPrefix is the address to which a pick is appended. It is empty where
	// the board is only a picture.
	PickPrefix string
}

// Scene is a Frame and the game as the viewer sees it.
type Scene[V any] struct {
	*Frame
	View V
}

// Seated reports whether the viewer is one of the players.
func (f *Frame) Seated() bool { return f.Viewer >= 0 }

// Asked reports whether the viewer has something to decide.
func (f *Frame) Asked() bool { return len(f.Moves) > 0 }

// Question is the kind of prompt that the viewer is answering, or "".
func (f *Frame) Question() string {
	for _, prompt := range f.Prompts {
		if prompt.Seat == f.Viewer && f.Asked() {
			return prompt.Kind
		}
	}
	return ""
}

// WaitingFor reports whether the match cannot go on without the seat.
func (f *Frame) WaitingFor(seat game.Seat) bool {
	return slices.ContainsFunc(f.Prompts, func(p game.Prompt) bool { return p.Seat == seat && !p.Optional })
}

// Can reports whether the viewer may make the move, listed or not.
func (f *Frame) Can(move string) bool { return f.Asked() && f.Check(move) == nil }

// Why is the sentence that refuses the move, or "" if the viewer may make it.
func (f *Frame) Why(move string) string {
	err := game.ErrNotAsked
	if f.Asked() {
		err = f.Check(move)
	}
	if err == nil {
		return ""
	}
	return f.Say(Capitalised(err.Error()) + ".")
}

// Say fills a sentence's seat placeholders with the players' names.
func (f *Frame) Say(sentence string) string { return game.Named(sentence, f.Names) }

// Yours words the viewer's things as "your ship" in place of their name's.
func (f *Frame) Yours(sentence string) string {
	if !f.Seated() {
		return sentence
	}
	you := f.Viewer.String()
	addressed := strings.NewReplacer(you+"'s", "your", you+"’s", "your").Replace(sentence)
	return Capitalised(strings.ReplaceAll(addressed, ". your", ". Your"))
}

// Sentence writes a sentence with each seat as its player's name, in their
// colour. It is no template because templ would put spaces round the names.
func (f *Frame) Sentence(sentence string) templ.Component {
	var html strings.Builder
	for phrase := range game.Phrases(sentence) {
		html.WriteString(templ.EscapeString(phrase.Text))
		if seat := int(phrase.Seat); seat >= 0 && seat < len(f.Names) {
			html.WriteString(`<bdi class="who ` + f.Colours[seat].Class() + `">` + templ.EscapeString(f.Names[seat]) + `</bdi>`)
		}
	}
	return templ.Raw(html.String())
}

// PickWords is the pick, split into words.
func (f *Frame) PickWords() []string { return strings.Fields(f.Pick) }

// PickURL is the address of this board with another pick.
func (f *Frame) PickURL(pick string) string { return f.PickPrefix + url.QueryEscape(pick) }

// Capitalised upper-cases a sentence's first letter.
func Capitalised(sentence string) string {
	if sentence == "" || sentence[0] < 'a' || sentence[0] > 'z' {
		return sentence
	}
	return strings.ToUpper(sentence[:1]) + sentence[1:]
}
