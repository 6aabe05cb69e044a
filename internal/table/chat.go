package table

import (
	"slices"

	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Say adds a message to the chat. phrase is its key, if it was not typed.
func (d *Draft) Say(player Player, text, phrase string) {
	d.Rows.Chats = []models.Chat{{
		MatchID: d.ID, Stamp: d.Stamp + 1, Seat: int(player.Seat), AuthorID: player.Profile.ID, Text: text, Phrase: phrase, Made: d.Wall,
	}}
	d.Chat = slices.Concat(d.Chat[max(len(d.Chat)-recentChats+1, 0):], d.Rows.Chats)
}

// Unread is the end of Chat that a seat has neither read nor answered.
func (s *Snapshot) Unread(seat game.Seat) []models.Chat {
	for i, message := range slices.Backward(s.Chat) {
		if s.HasHeard(int(seat), message) {
			return s.Chat[i+1:]
		}
	}
	return s.Chat
}
