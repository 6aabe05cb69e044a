package bots

import (
	"math/rand/v2"
	"strings"
	"unicode"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// FindRestricted is Find for an id that may go on to bar moves, as "medium/-sail"
// does. That bot never makes a move that starts with the word while it has another,
// so its losses show a designer what the move is worth.
func FindRestricted(id string) (*Bot, error) {
	parts := strings.Split(id, "/")
	free, err := Find(parts[0])
	if err != nil || len(parts) == 1 {
		return free, err
	}
	var words []string
	for _, part := range parts[1:] {
		word, marked := strings.CutPrefix(part, "-")
		if !marked || word == "" || strings.ContainsFunc(word, unicode.IsSpace) {
			return nil, msg.Error("bots.refusal.restriction", "Level", msg.Quote(id, 40))
		}
		words = append(words, word)
	}
	choose := func(q *game.Question, rng *rand.Rand) game.Move { return free.Choose(q.Without(words), rng) }
	return &Bot{Level: Level{id}, Barred: words, choose: choose}, nil
}
