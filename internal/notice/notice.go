// Package notice holds what a mail tells, before it is put into words.
// Package letters gathers it and views/mail words it, and neither imports the other.
package notice

import (
	"time"

	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Reader is what every mail knows of whoever it is for.
type Reader struct {
	// Zone is nil if it is not known.
	Zone *time.Location
	// Unsubscribe is the address of the page that stops their mail.
	Unsubscribe string
}

// SignIn is a link that signs its reader in.
type SignIn struct {
	Reader
	Link string
	// Code, if there is one, signs in the browser that asked for the link.
	Code string
	Left time.Duration
}

// Match is what a mail may tell of a match: only what is public, and the reader's link.
type Match struct {
	Reader
	Kind  models.MailKind
	Game  *game.Game
	Setup game.Setup
	Names []string
	Seat  game.Seat
	Link  string
	// Inviter is the name of whoever made the match, if another player did.
	Inviter           string
	Confirmed, Waited bool
	// BeforeFirstMove is set if the reader has yet to make a move.
	BeforeFirstMove bool
	// Seated is set if the reader already holds the seat, and so gave the address themselves.
	Seated bool
	// Rematch is set while the reader's seat is kept for them in a rematch.
	Rematch bool
	// Challenge is set in its place if a former opponent set the table.
	Challenge bool
	// League is the name of the match's league, if it has one.
	League string
	// Left is the reader's time, and Limit the time for each decision. Each is zero if no clock runs.
	Left, Limit time.Duration
	Forfeits    bool
	// News is what happened since the reader's last move. With MoreNews, it is only the end of that.
	News     []game.Event
	MoreNews bool
	// Picture is the address of the embedded board, if there is one.
	Picture string
	Winners []game.Seat
	Ending  game.Conclusion
}

// League is what a mail tells of a whole league.
type League struct {
	Reader
	Kind       models.MailKind
	Name, Link string
	Game       *game.Game
	Format     models.LeagueFormat
	// Inviter names the host in an invitation, if the league has one.
	Inviter string
	// Joined is set if the reader has a place without answering, and Started once its matches are being played.
	Joined, Started bool
	// Champions, Rank and Leaders are set once it is over.
	Champions []string
	Rank      int
	Leaders   []Placed
}

// Placed is a row of a league's final table.
type Placed struct {
	Name         string
	Rank, Points int
	Withdrawn    bool
}

// Worded is a notice as its reader gets it.
type Worded struct {
	Subject, Text, HTML string
}
