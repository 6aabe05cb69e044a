// Package match draws a match: its lobby, its board, and the pages beside them.
// It is given a seat's view of a game, never its state.
package match

import (
	"slices"
	"time"

	"quarterdeck/internal/paths"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
	"quarterdeck/views/ui"
)

// View is a match as one browser may see it.
type View struct {
	*ui.Frame
	Board   *ui.Board
	ID      string
	Status  models.Status
	Version int
	Stamp   int
	Players []Player
	// View is the game's own view. It is nil in a lobby.
	View any
	// Log is newest first.
	Log    []LogLine
	Ending string
	// Held lists the seats that this browser plays.
	Held []game.Seat
	// Curtain is the seat to whom a shared device must pass, or game.Spectator.
	Curtain        game.Seat
	RematchOffered bool
	Invitation     Invitation
	Night          AtNight
	SlowPlay
	Mail MailState
	// UndoPath is set while this browser can take a move back.
	UndoPath string
	// Seed is empty until the match is over.
	SeedHash, Seed string
	// Refusal is why the last request failed, and Typed the text that it carried.
	Refusal string
	Typed   string
	// HintPath is set while the viewer may have a hint, and Advice when the pick is one.
	HintPath, Advice string
	// Newcomer is set for a player who may be glad of the lesson.
	Newcomer bool
	// MayDecline is set for someone who was offered their seat and has not played it.
	MayDecline bool
}

// SlowPlay is how a table's pace, clocks, mail and chat stand.
type SlowPlay struct {
	Pace         models.Pace
	DecisionTime time.Duration
	// Now is the table clock, if any time limit applies, and Bell the game's own.
	Now              models.Millis
	Bell             ui.Clock
	Paused, Pausable bool
	MailOff          bool
	// MayConfirm is set for a player who came by an invitation and has not answered it.
	MayConfirm bool
	// Manages is set when the viewer has invited someone who has yet to come.
	Manages bool
	// Chat is shown only if Chatting.
	Chatting, Muted bool
	Chat            []models.Chat
}

// Player is a seat, as everyone may know it.
type Player struct {
	Name     string
	Bot      bool
	Open     bool
	Resigned bool
	// Rank is set once the match is over.
	Rank           int
	Emblem         string
	StandIn        bool
	Clock          ui.Clock
	Unconfirmed    bool
	Bounce         string
	WantsOtherPace bool
	// Declined and Reissued are what the table is told of a seat's invitation and link.
	Declined, Reissued bool
}

// LogLine is one sentence of the log.
type LogLine struct {
	Text    string
	Version int
	// New marks what happened since the viewer's last move.
	New bool
	// Private marks what only some may read, such as the cards of a draw.
	Private bool
}

// Invitation is what a lobby needs beside the table.
type Invitation struct {
	Link forms.Link
	// IsHost is set for the person who set the table.
	IsHost bool
	// Name is offered to a newcomer.
	Name string
}

// Paths gives the addresses of the match.
func (v *View) Paths() paths.Match { return paths.Match(v.ID) }

// Href is a link to one of the match's pages. It keeps the seat that a shared
// device is showing, except in a game with secrets, where only the server knows that.
func (v *View) Href(page string) string {
	if v.HidesHands() {
		return page
	}
	return v.action(page)
}

// action is the address of a form, which on a shared device names the seat that it speaks for.
func (v *View) action(address string) string {
	if v.shared() {
		return paths.AsSeat(address, int(v.Viewer))
	}
	return address
}

// movesAction is where the board's buttons post.
func (v *View) movesAction() string {
	if v.curtained() {
		return v.action(v.Paths().Curtain())
	}
	return v.action(v.Paths().Moves())
}

// heldMark changes whenever this browser gains or loses a seat or the host's controls.
func (v *View) heldMark() (mark int) {
	for _, seat := range v.Held {
		mark |= 2 << seat
	}
	if v.Invitation.IsHost {
		mark |= 1
	}
	return mark
}

// pickedSource is the address that draws this board again with its pick.
func (v *View) pickedSource() string {
	if v.Advice != "" {
		return v.HintPath
	}
	return v.PickURL(v.Pick)
}

func (v *View) shared() bool { return len(v.Held) > 1 }

func (v *View) HidesHands() bool { return v.shared() && v.Board.Game.Secrets }

func (v *View) holds(seat game.Seat) bool { return slices.Contains(v.Held, seat) }

func (v *View) curtained() bool { return v.Curtain >= 0 }

func (v *View) yourTurn() bool { return slices.ContainsFunc(v.Held, v.WaitingFor) }

func (v *View) title() string {
	name := v.Board.Game.Name + " · Quarterdeck"
	switch {
	case v.yourTurn():
		return "Your turn! " + name
	case v.Over:
		return v.Say(v.verdict()) + " " + name
	}
	return name
}

// headline is the latest public news. A private line would hide what the others just did.
func (v *View) headline() string {
	for _, line := range v.Log {
		if !line.Private {
			return line.Text
		}
	}
	return ""
}

// choosing reports whether a refresh could take something from under the viewer's hands.
func (v *View) choosing() bool {
	return v.Asked() || v.Pick != "" || v.curtained() || v.Refusal != "" || v.mayJoin()
}

func (v *View) mayJoin() bool {
	if len(v.Held) > 0 {
		return v.Players[v.Held[0]].Open
	}
	return slices.ContainsFunc(v.Players, func(p Player) bool { return p.Open && p.Name == "" })
}

func (v *View) PromptText(drawing ui.Drawing) string {
	switch {
	case v.curtained():
		return "Pass the device to " + v.Curtain.String() + "."
	case v.Paused && v.Night.Hosted:
		return "The host has paused every table."
	case v.Paused:
		return "Play is paused, and so are the clocks."
	case v.Advice != "":
		return v.Yours(v.Advice)
	case drawing.Prompt != "":
		return v.Yours(drawing.Prompt)
	case v.Asked():
		return "Your decision."
	}
	return "Waiting for " + game.ListSeats(v.SeatsWhere(v.WaitingFor)) + "…"
}

func (v *View) SeatsWhere(holds func(game.Seat) bool) []game.Seat {
	var seats []game.Seat
	for seat := range game.Seat(len(v.Players)) {
		if holds(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (v *View) verdict() string {
	if v.shared() {
		return Verdict(v.Winners, len(v.Players), game.Spectator)
	}
	return Verdict(v.Winners, len(v.Players), v.Viewer)
}

func Verdict(winners []game.Seat, seats int, you game.Seat) string {
	switch {
	case len(winners) == 0:
		return "Not this time."
	case len(winners) == seats && seats > 1:
		return "A draw!"
	case len(winners) > 1:
		return game.ListSeats(winners) + " share the win!"
	case winners[0] == you:
		return "You win!"
	}
	return winners[0].String() + " wins!"
}

// byRank lists the seats from first place to last.
func (v *View) byRank() []game.Seat {
	seats := v.SeatsWhere(func(game.Seat) bool { return true })
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return v.Players[a].Rank - v.Players[b].Rank })
	return seats
}

// exampleMoves shows a typist the notation.
func (v *View) exampleMoves() []string {
	if len(v.Moves) <= 4 {
		return v.Moves
	}
	return []string{v.Moves[0], v.Moves[len(v.Moves)/2], v.Moves[len(v.Moves)-1]}
}

// MailState is what a table knows of its mail.
type MailState struct {
	// Seats is by seat. It is empty for someone who only watches.
	Seats []SeatMail
	// Forfeits is set if running out of time loses the match.
	Forfeits bool
	// Rest is how long stand-ins wait before each turn, while everyone is away.
	Rest time.Duration
}

// SeatMail is how mail to one person stands.
type SeatMail struct {
	NoAddress bool
	// Late is set while their mail cannot be sent, and ClockHeld if their time waits for it.
	Late, ClockHeld bool
	// Unsent is a mail that their address has stopped.
	Unsent models.MailKind
	// Unreachable is set if no mail could call them to the table.
	Unreachable bool
}

// AtNight is what a match's page shows of its game night.
type AtNight struct {
	Hosted       bool
	Announcement string
	Closes       ui.Clock
}

// Draw asks the game's board for its parts.
func (v *View) Draw() ui.Drawing { return v.Board.Draw(v.Frame, v.View) }
