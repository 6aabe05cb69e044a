package models

import (
	"slices"

	"gorm.io/gorm"
)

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
	// match's creator has been given a new link to it.
	Declined, Reissued bool
	// LetsWatch is set if its person lets anyone watch.
	LetsWatch bool
	// Rating is its person's when a rated match began, or zero.
	Rating  int
	Mailing `gorm:"embedded"`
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
	// LangGuessed is set while Lang is only that of whoever sent the invitation.
	LangGuessed bool
}

// Invited reports whether the seat has an address that its person has yet to answer from.
func (s *Seat) Invited() bool { return s.Address != "" && !s.Confirmed && s.ProfileID == "" }

// unfinished narrows a query of seats to the matches that still go on, outside game nights.
func unfinished(seats *gorm.DB) *gorm.DB {
	return seats.Where("EXISTS (SELECT 1 FROM matches WHERE id = match_id AND status <> ? AND night_id = '')", Over)
}

// editSeats changes the seats that a query finds, and returns the matches in which one changed.
func editSeats(tx, query *gorm.DB, edit func(*Seat)) ([]string, error) {
	seats, err := all[Seat](query.Order("match_id"))
	if err != nil {
		return nil, err
	}
	var touched []string
	for _, seat := range seats {
		edited := seat
		if edit(&edited); edited == seat {
			continue
		}
		if err := touchMatch(tx, seat.MatchID); err != nil {
			return nil, err
		}
		if err := saveAll(tx, []Seat{edited}); err != nil {
			return nil, err
		}
		touched = append(touched, seat.MatchID)
	}
	return slices.Compact(touched), nil
}
