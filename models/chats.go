package models

import (
	"context"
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
	// AuthorID finds a person's messages after they have lost the seat.
	AuthorID string
	Made     Millis
}

// Chats reads a match's latest messages, oldest first.
func (s *Store) Chats(ctx context.Context, matchID string, limit int) ([]Chat, error) {
	chats, err := all[Chat](s.read(ctx).Where("match_id = ?", matchID).Order("stamp DESC").Limit(limit))
	slices.Reverse(chats)
	return chats, err
}
