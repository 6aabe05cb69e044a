package seating

import (
	"context"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/phrase"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// A phrase that its seat says again this soon is a second tap. The form's key
// cannot tell, because the first tap's own news has changed it.
const phraseEcho = 10 * time.Second

// Mute hides the chat from a seat, or shows it again.
func (s *Service) Mute(ctx context.Context, id string, seat game.Seat, muted bool) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		d.Seats[seat].Muted = muted
		return nil
	})
}

// CleanText takes from a typed message its outer spaces, and all control characters but line breaks.
func CleanText(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return -1
		}
		return r
	}, text))
}

// Say adds a player's message to the chat.
func (s *Service) Say(ctx context.Context, id string, player table.Player, text string) (*table.Snapshot, error) {
	text = CleanText(text)
	return s.chat(ctx, id, func(d *table.Draft) error {
		switch length := utf8.RuneCountInString(text); {
		case length == 0:
			return refusal.New(refusal.Invalid, "seating.chat.empty")
		case length > models.MaxChatLength:
			return refusal.New(refusal.Invalid, "seating.chat.too-long", "Count", length, "Most", models.MaxChatLength)
		}
		d.Say(player, text, "")
		return nil
	})
}

// SayPhrase adds one of the phrases to the chat.
func (s *Service) SayPhrase(ctx context.Context, id string, player table.Player, key string) (*table.Snapshot, error) {
	return s.chat(ctx, id, func(d *table.Draft) error {
		if !phrase.Known(key) {
			return refusal.New(refusal.Invalid, "seating.chat.no-phrase", "Typed", msg.Quote(key, 40))
		}
		if last := lastSaid(d.Chat, player.Seat); last.Phrase == key && d.Wall < last.Made.Add(phraseEcho) {
			return table.ErrUnchanged
		}
		d.Say(player, msg.English.Text(phrase.Message(key)), key)
		return nil
	})
}

// chat makes an edit at a table where players may talk.
func (s *Service) chat(ctx context.Context, id string, edit func(*table.Draft) error) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		if d.NoChat || d.Play == nil {
			return refusal.New(refusal.Forbidden, "seating.chat.off")
		}
		return edit(d)
	})
}

func lastSaid(chat []models.Chat, seat game.Seat) (last models.Chat) {
	for _, message := range chat {
		if message.Seat == int(seat) {
			last = message
		}
	}
	return last
}

// Hear notes that a seat has read the chat up to the message with this stamp.
func (s *Service) Hear(ctx context.Context, id string, seat game.Seat, stamp int) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		unread := d.Unread(seat)
		if len(unread) == 0 || stamp < unread[0].Stamp {
			return table.ErrUnchanged
		}
		d.Marks[seat].Heard, d.Passive = min(stamp, unread[len(unread)-1].Stamp), true
		return nil
	})
}
