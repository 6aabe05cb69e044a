package models

import (
	"context"
	"math"
	"slices"
)

// MaxChatLength is the longest message, in characters.
const MaxChatLength = 500

// Chat is one message in a match.
type Chat struct {
	MatchID string `gorm:"primaryKey"`
	Stamp   int    `gorm:"primaryKey;autoIncrement:false"`
	Seat    int
	Text    string
	// Phrase is the key of a message that was sent with one tap. Text then holds its English.
	Phrase string
	// AuthorID finds a person's messages after they have lost the seat.
	AuthorID string
	Made     Millis
}

// HasHeard reports whether a seat has read a message, or wrote it.
func (p *Progress) HasHeard(seat int, message Chat) bool {
	return message.Seat == seat || message.Stamp <= p.Marks[seat].Heard
}

// lastChats reads the latest message of each match that has one.
func (s *Store) lastChats(ctx context.Context, matchIDs []string) ([]Chat, error) {
	return all[Chat](s.read(ctx).Where("(match_id, stamp) IN (SELECT id, (SELECT MAX(stamp) FROM chats WHERE match_id = id) FROM matches WHERE id IN ?)", matchIDs))
}

// Chats reads a match's latest messages, oldest first.
func (s *Store) Chats(ctx context.Context, matchID string, limit int) ([]Chat, error) {
	return s.ChatsBefore(ctx, matchID, math.MaxInt32, limit)
}

// ChatsBefore reads the last of a match's messages before a stamp, oldest first.
func (s *Store) ChatsBefore(ctx context.Context, matchID string, stamp, limit int) ([]Chat, error) {
	chats, err := all[Chat](s.read(ctx).Where("match_id = ? AND stamp < ?", matchID, stamp).Order("stamp DESC").Limit(limit))
	slices.Reverse(chats)
	return chats, err
}

// NewestChats reads a stretch of a match's messages, newest first.
func (s *Store) NewestChats(ctx context.Context, matchID string, wanted Range) ([]Chat, error) {
	return all[Chat](s.read(ctx).Where("match_id = ?", matchID).Order("stamp DESC").Offset(wanted.Offset).Limit(wanted.Limit))
}
