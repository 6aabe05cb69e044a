// Package match draws a match: its lobby, its board, and the pages beside them.
// It is given a seat's view of a game, never its state.
package match

import (
	"slices"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
	"quarterdeck/views/ui"
)

// View is a match as one browser may see it. Its text is worded already, in the Frame's language.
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
	Log []LogLine
	// Recap is oldest first.
	Recap  []Step
	Ending string
	Finale Finale
	// Held lists the seats that this browser plays.
	Held []game.Seat
	// Curtain is the seat to whom a shared device must pass, or game.Spectator.
	Curtain game.Seat
	// Rematch is set while this browser has a seat there. RematchOffered means that it has yet
	// to take that seat, and RematchAccepted that only the others' answers are awaited.
	Rematch                         paths.Match
	RematchOffered, RematchAccepted bool
	Invitation                      Invitation
	Night                           AtNight
	Company                         Company
	SlowPlay
	Mail MailState
	// Kept lists a lobby's seats whose links its host has to send.
	Kept []Guest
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

// SlowPlay is how a match's pace, clocks, mail and chat stand.
type SlowPlay struct {
	Pace         models.Pace
	DecisionTime time.Duration
	// Now is the table clock, if any time limit applies, and Bell the game's own.
	Now              models.Millis
	Bell             ui.Clock
	Paused, Pausable bool
	// BellWaits is set while the Bell stands still for a lone player who is away.
	BellWaits bool
	MailOff   bool
	// MayConfirm is set for a player who came by an invitation and has not answered it.
	MayConfirm bool
	// JustConfirmed is set from their answer until their first move.
	JustConfirmed bool
	// Manages is set when the viewer has invited someone who has yet to come.
	Manages bool
	// Chat is shown only if Chatting.
	Chatting, Muted bool
	Chat            []models.Chat
	// Unread counts the messages at the end of Chat that the viewer has yet to read.
	Unread int
}

// Player is a seat, as everyone may know it.
type Player struct {
	Name     string
	Bot      bool
	Open     bool
	Resigned bool
	// Rank is set once the match is over.
	Rank int
	// Rating is set while a rated match goes on.
	Rating int
	// Captain is set for a bot that is one of a ladder's.
	Captain        *bots.Captain
	LetsWatch      bool
	Emblem         string
	StandIn        bool
	Clock          ui.Clock
	Unconfirmed    bool
	Bounce         string
	WantsOtherPace bool
	// Declined and Reissued are what the players are told of a seat's invitation and link.
	Declined, Reissued bool
}

// LogLine is one sentence of the log.
type LogLine struct {
	Text string
	// Says is its message. A line that an earlier version stored has none.
	Says    msg.Msg
	Version int
	// New marks what happened since the viewer's last move.
	New bool
	// Private marks what only some may read, such as the cards of a draw.
	Private bool

	retold string
}

// Invitation is what a lobby needs beside the seats.
type Invitation struct {
	Link forms.Link
	// IsHost is set for the person who set the match up.
	IsHost bool
	// Name is offered to a newcomer.
	Name string
}

// heldMark changes whenever this browser gains or loses a seat, the host's controls or a place in the rematch.
func (v *View) heldMark() (mark int) {
	for _, seat := range v.Held {
		mark |= 8 << seat
	}
	if v.Invitation.IsHost {
		mark |= 1
	}
	switch {
	case v.RematchOffered:
		mark |= 2
	case v.RematchAccepted:
		mark |= 6
	case v.Rematch != "":
		mark |= 4
	}
	return mark
}

// rematchMark tells a script that the others' answers are awaited, and then where to go.
func (v *View) rematchMark() string {
	switch {
	case v.RematchAccepted:
		return "accepted"
	case v.Rematch == "" || v.RematchOffered:
		return ""
	}
	return v.Rematch.Page()
}

// HidesHands reports whether the device is shared in a game with secrets.
func (v *View) HidesHands() bool { return v.shared() && v.Board.Game.Secrets }

func (v *View) shared() bool              { return len(v.Held) > 1 }
func (v *View) holds(seat game.Seat) bool { return slices.Contains(v.Held, seat) }
func (v *View) curtained() bool           { return v.Curtain >= 0 }
func (v *View) yourTurn() bool            { return slices.ContainsFunc(v.Held, v.WaitingFor) }

// choosing reports whether a refresh could take something from under the viewer's hands.
func (v *View) choosing() bool {
	return v.Asked() || v.Pick != "" || v.curtained() || v.mayJoin()
}

func (v *View) mayJoin() bool {
	if len(v.Held) > 0 {
		return slices.ContainsFunc(v.Held, func(seat game.Seat) bool { return v.Players[seat].Open })
	}
	return v.hasFreeSeat()
}

// hasFreeSeat reports whether a seat is open, and kept for nobody.
func (v *View) hasFreeSeat() bool {
	return slices.ContainsFunc(v.Players, func(p Player) bool { return p.Open && p.Name == "" })
}

// SeatsWhere lists the seats of which something holds.
func (v *View) SeatsWhere(holds func(game.Seat) bool) []game.Seat {
	var seats []game.Seat
	for seat := range game.Seat(len(v.Players)) {
		if holds(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// MailState is what a match knows of its mail.
type MailState struct {
	// Seats is by seat. It is empty for someone who only watches.
	Seats []SeatMail
	// Forfeits is set if running out of time loses the match.
	Forfeits bool
	// Rest is how long stand-ins wait before each turn, while everyone is away.
	Rest time.Duration
	Push PushState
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
	// Discarded is set if the match's round does not count.
	Discarded    bool
	Hosted       bool
	Announcement string
	Closes       ui.Clock
}

// Draw asks the game's board for its parts.
func (v *View) Draw() ui.Drawing {
	v.News = v.news()
	return v.Board.Draw(v.Frame, v.View)
}
