package game

import (
	"cmp"
	"slices"

	"quarterdeck/internal/msg"
)

// Event is one sentence of the log, with seats as placeholders.
type Event struct {
	// Text is English. A match file's proof holds it, so within a revision the
	// log's English never changes.
	Text string `json:"text"`
	// Only lists the seats that may read it. Empty means everyone.
	Only []Seat `json:"only,omitempty"`
	// Says is the sentence as a message. A line that an earlier version stored has none.
	Says msg.Msg `json:"says,omitzero"`
}

// NewEvent makes a public sentence from a message's key and arguments.
func NewEvent(key string, args ...any) Event { return eventOf(msg.New(key, args...)) }

func eventOf(says msg.Msg) Event {
	says = says.AsLine()
	text := msg.English.Line(says)
	if text == "" {
		text = says.String() // It names what is missing.
	}
	return Event{Text: text, Says: says}
}

// VisibleTo reports whether the viewer may read the event.
func (e Event) VisibleTo(viewer Seat) bool {
	return len(e.Only) == 0 || viewer == AllSeeing || slices.Contains(e.Only, viewer)
}

// In words the event for a reader. A line whose message is gone stays English.
func (e Event) In(language *msg.Language) string {
	if language.IsEnglish() {
		return e.Text
	}
	return cmp.Or(language.Line(e.Says), e.Text)
}
