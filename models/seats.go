package models

// Seat is a place at a match, and who plays it.
type Seat struct {
	MatchID string `gorm:"primaryKey"`
	Number  int    `gorm:"primaryKey;autoIncrement:false"`
	Name    string
	// Bot is the level of the bot that plays the seat, if one does.
	Bot string
	// Open seats keep a lobby waiting. An open seat with a name is reserved.
	Open bool
	// ProfileID is the person whose seat it is, if they have a profile.
	ProfileID string
	// Secret is the end of the seat's token.
	Secret string
	Emblem string
	// StandIn is set while a bot plays for an absent person.
	StandIn bool
	// Orders holds the keys of the seat's standing orders, between spaces.
	Orders string
	// Muted hides the chat from this seat.
	Muted bool
	// Declined is set when its invitation was turned down, and Reissued once the
	// table's creator has been given a new link to it.
	Declined, Reissued bool
	Mailing            `gorm:"embedded"`
}

// Invited reports whether the seat has an address that its person has yet to answer from.
func (s *Seat) Invited() bool { return s.Address != "" && !s.Confirmed && s.ProfileID == "" }

// Hold lets a profile's browsers play a seat.
type Hold struct {
	ProfileID string `gorm:"primaryKey"`
	MatchID   string `gorm:"primaryKey"`
	Seat      int    `gorm:"primaryKey;autoIncrement:false"`
	// ByLink is set when a seat link gave the hold, and ByMail when it was a mailed one.
	ByLink bool
	ByMail bool
	// Own is set when the profile is the seat's person, and so gets its result.
	Own bool
}

// Borrowed reports whether the hold rests on nothing but a link that someone passed on.
func (h Hold) Borrowed() bool { return h.ByLink && !h.ByMail && !h.Own }
