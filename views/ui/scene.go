// Package ui is the kit from which boards and pages are built.
package ui

import (
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"quarterdeck/internal/lean"
	"quarterdeck/internal/memo"
	"quarterdeck/internal/msg"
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
	// InPlay is set while the viewer may make the moves that need no question.
	InPlay bool
	// Pick is the viewer's unfinished move, or whatever else the board last put
	// in a pick link. It comes from the address bar: ignore what makes no sense.
	Pick    string
	Over    bool
	Winners []game.Seat
	// Resigned is set for a viewer who has resigned or forfeited.
	Resigned bool
	// Check says why the viewer may not make a move. It is nil for onlookers.
	Check func(move string) error
	// PickPrefix is the address to which a pick is appended. It is empty where
	// the board is only a picture.
	PickPrefix string
	// Offered, if set, hears of each pick that the board offers as it is drawn.
	Offered func(pick string)
	// Staged is set for a picture that stands in a live board's place, and should look like one.
	Staged bool
	// Language is the viewer's. Nil is English.
	Language *msg.Language
	// News is what has happened since the viewer last moved, oldest first. Drawing turns it into Pins.
	News []News
	Pins []Pin
	// Retell is set by drawing too, if the board has its own words for the News.
	Retell Retelling
	// Commons, if set, holds what Common has made for this move. Such a board has no Pick, and is not Still.
	Commons *memo.Set

	// read belongs to Once.
	read any
}

// Scene is a Frame and the game as the viewer sees it.
type Scene[V any] struct {
	*Frame
	View V
}

// Still reports whether the board is a picture in which nothing moves, as in a mail.
func (f *Frame) Still() bool { return f.PickPrefix == "" && !f.Staged }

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
func (f *Frame) Can(move string) bool { return (f.Asked() || f.InPlay) && f.Check(move) == nil }

// Refusal says why the viewer may not make the move. It says nothing if they may.
func (f *Frame) Refusal(move string) msg.Msg {
	if !f.Asked() && !f.InPlay {
		return msg.Of(game.ErrNotAsked)
	}
	return msg.Of(f.Check(move))
}

// Why is Refusal in words, with the players' names.
func (f *Frame) Why(move string) string { return f.Say(f.Text(f.Refusal(move))) }

// T words a message from its key and arguments. Its seats stay placeholders, for Say or Sentence.
func (f *Frame) T(key string, args ...any) string { return f.Language.T(key, args...) }

// Text is T for a message that is made already, or anything that has one.
func (f *Frame) Text(source msg.Source) string { return f.Language.Text(source.Message()) }

// HTML is ui.HTML, with each seat as its player's name, in their colour.
func (f *Frame) HTML(key string, args ...any) templ.Component {
	return marked{msg.New(key, args...), f}
}

// Say fills a sentence's seat placeholders with the players' names.
func (f *Frame) Say(sentence string) string { return game.Named(sentence, f.Names) }

// Sentence writes a sentence with each seat as its player's name, in their
// colour. It is no template because templ would put spaces round the names.
func (f *Frame) Sentence(sentence string) templ.Component {
	return lean.Template(func(_ lean.Context, out *lean.Buffer) error {
		f.writeSentence(out, sentence)
		return nil
	})
}

func (f *Frame) writeSentence(out *lean.Buffer, sentence string) {
	for phrase := range game.Phrases(sentence) {
		out.Escape(phrase.Text)
		if seat := int(phrase.Seat); seat >= 0 && seat < len(f.Names) {
			out.Raw(`<bdi class="who `)
			out.Escape(f.Colours[seat].Class())
			out.Raw(`">`)
			out.Escape(f.Names[seat])
			out.Raw(`</bdi>`)
		}
	}
}

// PickWords is the pick, split into words.
func (f *Frame) PickWords() []string { return strings.Fields(f.Pick) }

// PickURL is the address of this board with another pick.
func (f *Frame) PickURL(pick string) string {
	// Most picks are plain words, and a board links to dozens.
	address := append(make([]byte, 0, 128), f.PickPrefix...)
	for _, letter := range []byte(pick) {
		switch {
		case letter == ' ':
			address = append(address, '+')
		case letter == '-' || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'):
			address = append(address, letter)
		default:
			return f.PickPrefix + url.QueryEscape(pick)
		}
	}
	return string(address)
}
