// Package handout holds what a game says on paper: a rules card for pupils and
// a lesson plan for their teacher. Package paper lays them out.
package handout

import (
	"github.com/a-h/templ"

	"quarterdeck/internal/msg"
)

// Card is a game's rules by default, on one page, for a reader of about ten.
type Card struct {
	Goal msg.Msg
	// TurnHeading names Turn, whose steps are numbered.
	TurnHeading msg.Msg
	Turn        []msg.Msg
	// Figure stands beside the steps, and should be about square.
	Figure templ.Component
	Groups []Group
	Ending msg.Msg
	Credit msg.Msg
}

// Group is the pieces or cards of one kind. Its Note is optional.
type Group struct {
	Heading, Note msg.Msg
	Pieces        []Piece
}

// Piece is a piece, tile or card, and what it does.
type Piece struct {
	Art  []Picture
	Name msg.Source
	Does msg.Msg
}

// Picture is a symbol's href. Colour is its currentColor, and Ground fills a tile behind it. Both are optional.
type Picture struct{ Symbol, Colour, Ground string }

// Art is one symbol that needs no colours.
func Art(symbol string) []Picture { return []Picture{{Symbol: symbol}} }
