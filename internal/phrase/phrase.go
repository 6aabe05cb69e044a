// Package phrase lists what a player can say with one tap. A phrase is stored as
// its key, so that each reader gets it in their own language.
package phrase

import (
	"slices"

	"quarterdeck/internal/msg"
)

// Keys lists the phrases, in the order in which they are offered.
var Keys = []string{"good-luck", "nice-move", "oops", "thanks", "back-soon", "good-game"}

// Known reports whether a key is a phrase's.
func Known(key string) bool { return slices.Contains(Keys, key) }

// Message gives a phrase's words.
func Message(key string) msg.Msg { return msg.New("phrase.words." + key) }

// Word gives a chat message in a language: its phrase if it has one that is still known, and else its stored text.
func Word(language *msg.Language, key, text string) string {
	if !Known(key) {
		return text
	}
	return language.Text(Message(key))
}
