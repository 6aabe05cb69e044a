package models

// Night is a room of people who play rounds under one host.
type Night struct {
	ID string
	// Code is what players type. The two secrets end the host's and the projector's tokens.
	Code            string
	Name            string
	HostSecret      string
	ProjectorSecret string
	Created         Millis
	// Stamp counts every change to the night's record, but for NightPerson.Seen.
	Stamp int
	// Unsettled is set from a change until the round's matches have been told of it.
	Unsettled   bool
	Locked      bool
	InventNames bool
	Chat        bool
	Message     string
	// Featured is the table that the projector shows alone, or zero.
	Featured int
	Podium   bool
	// Paused and Closes, the end of the round's time, are on the table Clock.
	Paused Millis
	Closes Millis
	// Resumed is when, on the wall clock, the last pause ended.
	Resumed Millis
}

// Hosted is what a match knows of its game night. It is zero for any other match.
type Hosted struct {
	NightID      string
	Announcement string
	// Closes is when, on the table Clock, the match is ranked as it stands.
	Closes Millis
}

// NightHost lets a profile's browsers run a night.
type NightHost struct {
	ProfileID string `gorm:"primaryKey"`
	NightID   string `gorm:"primaryKey"`
}

// NightPerson is a player, or a name on the class list that nobody has Joined as.
type NightPerson struct {
	NightID string `gorm:"primaryKey"`
	ID      string `gorm:"primaryKey"`
	Number  int
	Name    string
	Joined  bool
	// ProfileID is empty while the name is free to be claimed.
	ProfileID string
	Seen      Millis
}

// NightRound is one game that the room plays together. Rounds count from 1.
type NightRound struct {
	NightID   string `gorm:"primaryKey"`
	Number    int    `gorm:"primaryKey;autoIncrement:false"`
	Game      string
	Options   map[string]any `gorm:"serializer:json"`
	TableSize int
	// Stopped is set once the host has ended the round.
	Stopped bool
}

// NightSeat is a seat of a round's match. Tables count from 1.
type NightSeat struct {
	MatchID     string `gorm:"primaryKey"`
	Seat        int    `gorm:"primaryKey;autoIncrement:false"`
	NightID     string
	Round       int
	TableNumber int
	// PersonID is empty for a bot.
	PersonID string
	// Place is zero until the match is over.
	Place int
}

// NightRecord is all that is stored of a night, beside its matches.
type NightRecord struct {
	Night
	People []NightPerson
	Rounds []NightRound
	// Seats are in the order of round, table and seat.
	Seats []NightSeat
}
