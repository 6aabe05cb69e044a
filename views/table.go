package views

import (
	"slices"
	"strconv"
	"time"

	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// Table is a match as one browser may see it.
type Table struct {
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
	Link Link
	// IsHost is set for the person who set the table.
	IsHost bool
	// Name is offered to a newcomer.
	Name string
}

// Link is an address to hand to another device.
type Link struct {
	URL string
	// LocalOnly is set when no other device can reach it.
	LocalOnly bool
}

// Path is the address of one of the match's pages. It keeps the seat that a shared
// device is showing, except in a game with secrets, where only the server knows that.
func (t *Table) Path(suffix string) string {
	if t.hidesHands() {
		return "/m/" + t.ID + suffix
	}
	return t.action(suffix)
}

// action is the address of a form, which on a shared device names the seat that it speaks for.
func (t *Table) action(suffix string) string {
	if t.shared() && t.Seated() {
		return "/m/" + t.ID + suffix + "?as=" + strconv.Itoa(int(t.Viewer))
	}
	return "/m/" + t.ID + suffix
}

// heldMark changes whenever this browser gains or loses a seat or the host's controls.
func (t *Table) heldMark() (mark int) {
	for _, seat := range t.Held {
		mark |= 2 << seat
	}
	if t.Invitation.IsHost {
		mark |= 1
	}
	return mark
}

// pickedSource is the address that draws this board again with its pick.
func (t *Table) pickedSource() string {
	if t.Advice != "" {
		return t.HintPath
	}
	return t.PickURL(t.Pick)
}

func (t *Table) shared() bool              { return len(t.Held) > 1 }
func (t *Table) hidesHands() bool          { return t.shared() && t.Board.Game.Secrets }
func (t *Table) holds(seat game.Seat) bool { return slices.Contains(t.Held, seat) }
func (t *Table) curtained() bool           { return t.Curtain >= 0 }
func (t *Table) yourTurn() bool            { return slices.ContainsFunc(t.Held, t.WaitingFor) }

func (t *Table) title() string {
	name := t.Board.Game.Name + " · Quarterdeck"
	switch {
	case t.yourTurn():
		return "Your turn! " + name
	case t.Over:
		return t.Say(t.verdict()) + " " + name
	}
	return name
}

// headline is the latest public news. A private line would hide what the others just did.
func (t *Table) headline() string {
	for _, line := range t.Log {
		if !line.Private {
			return line.Text
		}
	}
	return ""
}

// choosing reports whether a refresh could take something from under the viewer's hands.
func (t *Table) choosing() bool {
	return t.Asked() || t.Pick != "" || t.curtained() || t.Refusal != "" || t.mayJoin()
}

func (t *Table) mayJoin() bool {
	if len(t.Held) > 0 {
		return t.Players[t.Held[0]].Open
	}
	return slices.ContainsFunc(t.Players, func(p Player) bool { return p.Open && p.Name == "" })
}

func (t *Table) prompt(drawing ui.Drawing) string {
	switch {
	case t.curtained():
		return "Pass the device to " + t.Curtain.String() + "."
	case t.Paused && t.Night.Hosted:
		return "The host has paused every table."
	case t.Paused:
		return "Play is paused, and so are the clocks."
	case t.Advice != "":
		return t.Yours(t.Advice)
	case drawing.Prompt != "":
		return t.Yours(drawing.Prompt)
	case t.Asked():
		return "Your decision."
	}
	return "Waiting for " + game.ListSeats(t.seatsWhere(t.WaitingFor)) + "…"
}

func (t *Table) seatsWhere(holds func(game.Seat) bool) []game.Seat {
	var seats []game.Seat
	for seat := range game.Seat(len(t.Players)) {
		if holds(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (t *Table) verdict() string {
	if t.shared() {
		return verdict(t.Winners, len(t.Players), game.Spectator)
	}
	return verdict(t.Winners, len(t.Players), t.Viewer)
}

func verdict(winners []game.Seat, seats int, you game.Seat) string {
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
func (t *Table) byRank() []game.Seat {
	seats := t.seatsWhere(func(game.Seat) bool { return true })
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return t.Players[a].Rank - t.Players[b].Rank })
	return seats
}

// exampleMoves shows a typist the notation.
func (t *Table) exampleMoves() []string {
	if len(t.Moves) <= 4 {
		return t.Moves
	}
	return []string{t.Moves[0], t.Moves[len(t.Moves)/2], t.Moves[len(t.Moves)-1]}
}
