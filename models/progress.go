package models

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
	// Waited is the stamp since which the match has waited for the player with
	// no move from them. A turn mail from before it is out of date.
	Waited   int  `json:"waited,omitempty"`
	Reminded bool `json:"reminded,omitempty"`
	// MailDue is when the turn mail or push for this wait goes out, and Recalled when an
	// undo ended the wait after that.
	MailDue  Millis `json:"mail_due,omitempty"`
	Recalled Millis `json:"recalled,omitempty"`
	// MailLate is set while the seat's invitation or turn mail cannot be sent, and
	// ClockHeld if its time waits for that mail.
	MailLate  bool `json:"mail_late,omitempty"`
	ClockHeld bool `json:"clock_held,omitempty"`
	// Unsent is the kind of the last such mail, if its address had stopped it.
	Unsent MailKind `json:"unsent,omitempty"`
	// Pushed is set if a push reached the seat when that was last checked, and PushOnly if it replaces the turn mail.
	Pushed   bool `json:"pushed,omitempty"`
	PushOnly bool `json:"push_only,omitempty"`
	// Leeway counts the moves left in a turn that a stand-in has begun.
	Leeway int `json:"leeway,omitempty"`
	// Undos lists the player's moves that can be taken back, oldest first.
	Undos []Undo `json:"undos,omitempty"`
	// Uncovered is set while a shared device shows the seat's hand. It has a bit
	// for each seat on that device.
	Uncovered int `json:"uncovered,omitempty"`
	// Heard is the stamp of the last chat message that the player has read.
	Heard int `json:"heard,omitempty"`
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
