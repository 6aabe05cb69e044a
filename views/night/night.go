// Package night draws a game night for its players, its host and its projector.
package night

import (
	"context"
	"time"

	"github.com/a-h/templ"

	"quarterdeck/internal/paths"
	"quarterdeck/models"
	"quarterdeck/views/forms"
	"quarterdeck/views/layout"
	"quarterdeck/views/ui"
)

// Night is what anyone at a game night may know of it.
type Night struct {
	Code, Name, Message string
	Join                forms.Link
	Locked, InventNames bool
	Chat, Podium        bool
	// Round counts from 1, and Board is its game's. Before the first they are zero.
	Round           int
	Board           *ui.Board
	Playing, Paused bool
	// Scored is set once any match has ended.
	Scored   bool
	Featured int
	Clock    ui.Clock
	// Now is the table clock. Stamp is higher in each later rendering.
	Now, Stamp models.Millis
	// Players is in the order of the standings.
	Players  []Player
	Expected []string
	Tables   []Table
}

// Table is one match of the latest round.
type Table struct {
	Number  int
	MatchID string
	Over    bool
	Moves   int
	Seats   []Seat
	// Chart is the public board. Only a projector's tables have one.
	Chart templ.Component
}

// Seat is a place at a table. A bot's has no ID.
type Seat struct {
	NightPlayer
	Colour            ui.Colour
	StandIn, Deciding bool
	Waited            time.Duration
}

// Limits is what the forms state and enforce.
type Limits struct{ People, Minutes, Message int }

func (n *Night) console() paths.Console { return paths.Console(n.Code) }

func (n *Night) title(ctx context.Context, page string) string {
	return layout.Title(ctx, ui.T(ctx, "night.title", "Page", page, "Night", n.Name))
}

func (n *Night) stillPlaying() (tables int) {
	for _, table := range n.Tables {
		if !table.Over {
			tables++
		}
	}
	return tables
}

func (n *Night) playersWho(are func(Player) bool) (players []Player) {
	for _, player := range n.Players {
		if are(player) {
			players = append(players, player)
		}
	}
	return players
}

func (n *Night) latecomers() []Player {
	return n.playersWho(func(p Player) bool { return n.Playing && p.Table == 0 })
}

func (n *Night) away() []Player { return n.playersWho(func(p Player) bool { return p.Away }) }

func firstOf[T any](all []T, most int) []T { return all[:min(len(all), most)] }

// either words the first message if the condition holds, and otherwise the second.
func either(ctx context.Context, condition bool, first, second string) string {
	if condition {
		return ui.T(ctx, first)
	}
	return ui.T(ctx, second)
}
