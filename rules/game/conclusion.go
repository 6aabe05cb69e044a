package game

import (
	"cmp"
	"strings"

	"quarterdeck/internal/msg"
)

// Conclusion is an Ending with the message of its Reason. It is a type of its
// own so that two equal Endings still compare as equal.
type Conclusion struct {
	Ending
	Says msg.Msg
	kind string
}

// Concluder is a State whose ending can be worded in any language.
type Concluder interface {
	// Conclusion is asked only once the match is over.
	Conclusion() Conclusion
}

// Ended makes a Conclusion from a message's key and arguments.
func Ended(key string, args ...any) Conclusion {
	event := NewEvent(key, args...)
	return Conclusion{Ending: Ending{Reason: event.Text}, Says: event.Says}
}

// AtLimit marks an ending that a limit on rounds or a stall rule brought about.
func (c Conclusion) AtLimit() Conclusion {
	c.Capped = true
	return c
}

// As names the kind of ending, where several messages tell of one.
func (c Conclusion) As(kind string) Conclusion {
	c.kind = kind
	return c
}

// Kind is one word for how the match ended: by default, the last part of its message's key.
func (c Conclusion) Kind() string {
	key := c.Says.Key()
	return cmp.Or(c.kind, key[strings.LastIndexByte(key, '.')+1:], "other")
}

// In words the ending for a reader.
func (c Conclusion) In(language *msg.Language) string {
	return Event{Text: c.Reason, Says: c.Says}.In(language)
}

// Conclusion says why a finished match ended.
func (m *Match) Conclusion() Conclusion {
	switch {
	case m.progress.Stopped:
		return Ended("game.ending.stopped")
	case m.deserted():
		return Ended("game.ending.deserted", "Seats", msg.And(m.progress.Resigned), "Count", len(m.progress.Resigned))
	}
	if state, concludes := m.state.typed().(Concluder); concludes {
		return state.Conclusion()
	}
	return Conclusion{Ending: m.state.Ending()}
}

// Ending is Conclusion in English.
func (m *Match) Ending() Ending { return m.Conclusion().Ending }
