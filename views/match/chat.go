package match

import (
	"slices"
	"time"

	"quarterdeck/internal/phrase"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// ChatPage is one page of the whole chat.
type ChatPage struct {
	// Messages is oldest first.
	Messages []models.Chat
	// Earlier is set if another page comes before it, and Latest if none comes after.
	Earlier, Latest bool
	// Typed is a message that was refused.
	Typed string
}

func (p ChatPage) newestFirst() []models.Chat {
	list := slices.Clone(p.Messages)
	slices.Reverse(list)
	return list
}

const (
	// mostCounted is fewer than the messages that a View holds, so a count up to it is exact.
	mostCounted = 9
	// bubbleLength is how many characters of a message show over the board.
	bubbleLength = 64
	// justSaid is how long a message is news, whether or not it has been read.
	justSaid = 6 * time.Second
)

func (v *View) words(message models.Chat) string {
	return phrase.Word(v.Language, message.Phrase, message.Text)
}

func (v *View) excerpt(message models.Chat) string {
	text := []rune(v.words(message))
	if len(text) <= bubbleLength {
		return string(text)
	}
	return v.T("match.chat.excerpt", "Text", string(text[:bubbleLength]))
}

// chatNews is the message to show over the board, if there is one.
func (v *View) chatNews() (models.Chat, bool) {
	if v.Muted || len(v.Chat) == 0 {
		return models.Chat{}, false
	}
	last := v.Chat[len(v.Chat)-1]
	if game.Seat(last.Seat) == v.Viewer {
		// A phrase closes the panel, so this is how its sender sees that it went.
		return last, last.Phrase != "" && wasJustSaid(last)
	}
	return last, v.Unread > 0 || wasJustSaid(last)
}

func wasJustSaid(message models.Chat) bool { return time.Since(message.Made.Time()) < justSaid }

func (v *View) chatLabel() string {
	switch {
	case v.Unread > mostCounted:
		return v.T("match.chat.open-many", "Number", mostCounted)
	case v.Unread > 0:
		return v.T("match.chat.open-unread", "Count", v.Unread)
	}
	return v.T("match.chat.heading")
}

// mayChat reports whether a page needs the chat's script: two people play, or yet may.
func (v *View) mayChat() bool {
	return v.Status == models.Lobby || len(v.SeatsWhere(func(seat game.Seat) bool { return !v.Players[seat].Bot })) > 1
}

// chatState is all that can change what a board shows of its chat, while the match's settings stand.
type chatState struct {
	latest, unread int
	justSaid       bool
}

func (v *View) chatState() chatState {
	if len(v.Chat) == 0 {
		return chatState{}
	}
	last := v.Chat[len(v.Chat)-1]
	return chatState{last.Stamp, v.Unread, wasJustSaid(last)}
}
