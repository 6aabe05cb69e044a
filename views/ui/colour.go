package ui

import "quarterdeck/internal/msg"

// Colour marks a player. Each has an emblem too, so colour is never the only sign.
type Colour struct {
	// Name is also the suffix of the CSS class "seat-NAME", which sets --seat.
	Name string
	// Fill is dark enough to carry white text.
	Fill string
	// Emblem is a symbol in the site's icons.
	Emblem string
}

// The players' colours.
var (
	Red    = Colour{"red", "#c0392b", "emblem-diamond"}
	Blue   = Colour{"blue", "#1f66b8", "emblem-ring"}
	Gold   = Colour{"gold", "#9c6a00", "emblem-star"}
	Green  = Colour{"green", "#217a45", "emblem-triangle"}
	Purple = Colour{"purple", "#7a3fb0", "emblem-cross"}
	// These stand in for red, gold and green where a game's own pieces have those colours.
	Pink  = Colour{"pink", "#c2257f", "emblem-diamond"}
	Brown = Colour{"brown", "#8f4f1c", "emblem-star"}
	Teal  = Colour{"teal", "#0a6a7c", "emblem-triangle"}
)

// SeatColours is the order in which seats take colours, unless a board has its own.
var SeatColours = []Colour{Red, Blue, Gold, Green, Purple}

// Message is the colour in a sentence.
func (c Colour) Message() msg.Msg { return msg.New("ui.colour." + c.Name) }

// Class is the CSS class that sets --seat and --seat-text.
func (c Colour) Class() string { return "seat-" + c.Name }
