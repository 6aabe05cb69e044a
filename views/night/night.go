// Package night draws a game night for its players, its host and its projector.
package night

import (
	"context"
	"slices"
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
	// Lang is the tag of the night's language, if it has one.
	Lang                string
	Join                forms.Link
	Locked, InventNames bool
	Chat, Podium        bool
	// Round counts from 1, and Board is its game's. Before the first they are zero.
	Round           int
	Board           *ui.Board
	Playing, Paused bool
	// TimedOut is set once the time limit has ended the round.
	TimedOut bool
	// DecisionSeconds is how long a seat may be silent before a bot stands in, or zero.
	DecisionSeconds int
	// Lesson is the board of the game that the room is learning, or nil.
	Lesson *ui.Board
	// Partnered is set if any two players share a device.
	Partnered bool
	// Replay is nil unless the projector shows one.
	Replay *Replay
	// Scored is set once any match has ended.
	Scored   bool
	Featured int
	Clock    ui.Clock
	// Now is the table clock. Stamp is higher in each later rendering.
	Now, Stamp models.Millis
	// Players is in the order of the standings.
	Players  []Player
	Expected []string
	// Unclaimed holds the class list's names that nobody has joined as, and Removed those who can be brought back. Only a console has them.
	Unclaimed, Removed []Player
	// Crews is in the order of their standings.
	Crews  []Crew
	Tables []Table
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

// Seat is a place at a table. Without a player it has no ID.
type Seat struct {
	NightPlayer
	Colour            ui.Colour
	StandIn, Deciding bool
	// Bot tells a bot's seat from that of someone who has been removed.
	Bot    bool
	Waited time.Duration
	// Partners play the seat too. Those that it lacks have no ID.
	Partners [models.MostAtSeat - 1]Player
	// Status is the game's line about the seat. Only a projector's seats have one.
	Status templ.Component
}

func (s Seat) people() []Player {
	people := []Player{s.NightPlayer}
	for _, partner := range s.Partners {
		if partner.ID != "" {
			people = append(people, partner)
		}
	}
	return people
}

// SeatInPlay finds a player's seat while its match goes on, or gives nil.
func (n *Night) SeatInPlay(player Player) *Seat {
	if player.Table != 0 && player.Place == 0 {
		for _, seat := range n.Tables[player.Table-1].Seats {
			if slices.ContainsFunc(seat.people(), func(p Player) bool { return p.ID == player.ID }) {
				return &seat
			}
		}
	}
	return nil
}

// Limits is what the forms state and enforce.
type Limits struct{ People, Minutes, Message, Crews int }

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
	return n.playersWho(func(p Player) bool { return p.Late })
}

// droppedOff lists those whose table misses them.
func (n *Night) droppedOff() []Player {
	return n.playersWho(func(p Player) bool { return p.Away && p.Table != 0 && p.Place == 0 })
}

func (n *Night) present() []Player { return n.playersWho(func(p Player) bool { return p.Present }) }

func (n *Night) absent() []Player { return n.playersWho(func(p Player) bool { return !p.Present }) }

func firstOf[T any](all []T, most int) []T { return all[:min(len(all), most)] }

// either words the first message if the condition holds, and otherwise the second.
func either(ctx context.Context, condition bool, first, second string) string {
	if condition {
		return ui.T(ctx, first)
	}
	return ui.T(ctx, second)
}
