package rattlebattle

import (
	"fmt"

	"quarterdeck/internal/msg"
)

// Our own code no longer calls what is in this file. It is kept for the programs that do.

// english words a message, and gives "" for a value that has none, such as NoCard.
func english(m msg.Msg) string {
	if !messages.Has(m.Key()) {
		return ""
	}
	return m.String()
}

// Name is the card's title in English.
func (c Card) Name() string { return english(c.Message()) }

// Text is the card's rule in English.
func (c Card) Text() string { return english(c.Rule()) }

// Name is the action's title in English.
func (a Action) Name() string { return english(a.Message()) }

// Text is the icon's rule in English.
func (i Icon) Text() string { return english(i.Rule()) }

// Name is Message in English.
func (d Die) Name() string { return d.Message().String() }

// Name reads "a 4" or "an anchor".
func (f Face) Name() string {
	if f == Anchor {
		return "an anchor"
	}
	return "a " + string(f)
}

// Bearing is Direction in English.
func (p Point) Bearing(q Point) string { return p.Direction(q).String() }

// Tell is Narrate in English, as the log has it.
func (t *Public) Tell(step Step) string { return t.Narrate(step, Nobody).String() }

// Plural counts an English noun: "1 coin", "2 coins".
func Plural(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
