// Package models holds what is stored, and the store.
//
// Queries name their columns: GORM drops zero values from a struct used as a
// filter or an update, and seat 0 and false are ordinary values here.
package models

import "time"

// Millis is a time, stored as milliseconds since 1970. Zero means never.
type Millis int64

// At converts a time.
func At(t time.Time) Millis { return Millis(t.UnixMilli()) }

// Now is the present.
func Now() Millis { return At(time.Now()) }

// Time converts back.
func (m Millis) Time() time.Time { return time.UnixMilli(int64(m)) }

// Add returns a later time.
func (m Millis) Add(d time.Duration) Millis { return m + Millis(d.Milliseconds()) }

// Status is how far a match has come.
type Status string

// The statuses, in order.
const (
	Lobby   Status = "lobby"
	Playing Status = "playing"
	Over    Status = "over"
)

// Match is a table: its terms, its seats and where play stands. The state
// itself is in the Move with the match's Version.
type Match struct {
	ID      string
	Game    string
	Options map[string]string `gorm:"serializer:json"`
	// Revision is the edition of the game's own numbers.
	Revision int
	Seed     string
	// CreatorID is the profile that set the table. It is empty for the API.
	CreatorID string
	RematchID string
	Created   Millis
	Status    Status
	// Winners has a bit for each seat that shares first place at the end.
	Winners int
	// Rated is cleared by anything that would make a rating unfair.
	Hints    bool
	Rated    bool
	NoChat   bool
	Hosted   `gorm:"embedded"`
	NoUndo   bool
	Origin   Origin
	Timing   `gorm:"embedded"`
	Progress `gorm:"embedded"`
	Seats    []Seat
}

// Origin is where a match came from, if it was not dealt here from its seed.
type Origin string

// The origins.
const (
	// Forked matches go on from a point of a finished one.
	Forked Origin = "fork"
	// Opened matches are files. They are Over from the start, and nobody holds a seat.
	Opened Origin = "file"
)

// Pace is how quickly a table means to play.
type Pace string

// The paces.
const (
	Live   Pace = "live"
	ByMail Pace = "mail"
)

// Timing is a match's pace and clocks. Its times are on the table Clock.
type Timing struct {
	Pace Pace
	// PaceVotes has a bit for each seat that asks for the other pace.
	PaceVotes int
	// Seconds is the time for one decision. Zero means no limit.
	Seconds int
	// Forfeits says that running out of time loses the match. Otherwise a bot stands in.
	Forfeits bool
	// Timed matches play against their game's printed length, which ends at Bell.
	Timed bool
	Bell  Millis
	// Paused is when play was paused, or zero.
	Paused Millis
}

// Progress is the part of a match that every move rewrites.
type Progress struct {
	// Version counts moves and undos.
	Version int
	// Stamp counts every change. A write succeeds only from the latest stamp.
	Stamp int
	// Waiting has a bit for each seat that is waited for.
	Waiting int
	Marks   []Marks `gorm:"serializer:json"`
	// Wake is when, on the table Clock, the server next has something to do here.
	Wake    Millis
	Updated Millis
}

// Marks is where one seat stands in the log.
type Marks struct {
	// Asked is the version at which the seat's present question was put.
	Asked int `json:"asked"`
	// Moved is the version that the player's own last move made.
	Moved int `json:"moved"`
	// Since is when, on the table Clock, the question's time began to run.
	Since Millis `json:"since,omitempty"`
	// Waited is the stamp since which the table has waited for the player with
	// no move from them. A turn mail from before it is out of date.
	Waited   int  `json:"waited,omitempty"`
	Reminded bool `json:"reminded,omitempty"`
	// MailDue is when the turn mail for this wait goes out, and Recalled when an
	// undo ended the wait after that.
	MailDue  Millis `json:"mail_due,omitempty"`
	Recalled Millis `json:"recalled,omitempty"`
	// MailLate is set while the seat's invitation or turn mail cannot be sent, and
	// ClockHeld if its time waits for that mail.
	MailLate  bool `json:"mail_late,omitempty"`
	ClockHeld bool `json:"clock_held,omitempty"`
	// Unsent is the kind of the last such mail, if its address had stopped it.
	Unsent MailKind `json:"unsent,omitempty"`
	// Leeway counts the moves left in a turn that a stand-in has begun.
	Leeway int `json:"leeway,omitempty"`
	// Undos lists the player's moves that can be taken back, oldest first.
	Undos []Undo `json:"undos,omitempty"`
	// Uncovered is set while a shared device shows the seat's hand. It has a bit
	// for each seat on that device.
	Uncovered int `json:"uncovered,omitempty"`
	// Called is set when a shared device has been passed to the seat out of turn.
	Called bool `json:"called,omitempty"`
}

// Undo is what taking a move back restores.
type Undo struct {
	// Version is the one that the move was made from.
	Version int `json:"version"`
	// Spent is how long the player's clock had run by then.
	Spent    Millis `json:"spent"`
	Reminded bool   `json:"reminded,omitempty"`
}

// Mailing is how a seat is reached by mail.
type Mailing struct {
	Address string
	// MailSecret is the end of the token that only mails carry.
	MailSecret string
	// Confirmed is set once someone who got that token asked for mail or moved.
	Confirmed bool
	// Corrections and Resent count the invitations after the first.
	Corrections int
	Resent      bool
	// Lent is set if the address was given through a borrowed link, and not by the seat's own person.
	Lent bool
	// Bounce is why the address was refused for good, if it was.
	Bounce string
	// Lang is the language of the seat's mails, unless the profile at its address has one.
	Lang string
}

// Move is one entry of a match's log. Version 0 is the deal; in a match with an
// Origin, its Text is the match file that leads there. An undo has a row too.
type Move struct {
	MatchID string `gorm:"primaryKey"`
	Version int    `gorm:"primaryKey;autoIncrement:false"`
	Seat    int
	Text    string
	// Events is JSON: the sentences, and who may read each.
	Events string
	// State is the whole match after the move, compressed by Pack.
	State []byte
	// Revealed is set when the move used chance or showed something hidden.
	Revealed bool
	Made     Millis
}
