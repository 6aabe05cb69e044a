package simulate

import (
	"slices"
	"sync/atomic"

	"quarterdeck/internal/bots"
	"quarterdeck/rules/game"
)

// unmetWords finds the barred words that start none of their bot's moves. Such a
// word is most likely misspelt, and its bot then seems not to miss the move.
type unmetWords struct{ met map[string]*atomic.Bool }

func newUnmetWords(entries []*bots.Bot) *unmetWords {
	u := &unmetWords{met: map[string]*atomic.Bool{}}
	for _, bot := range entries {
		for _, word := range bot.Barred {
			u.met[word] = &atomic.Bool{}
		}
	}
	return u
}

func (u *unmetWords) meet(bot *bots.Bot, q *game.Question) {
	for n, word := range bot.Barred {
		for i := 0; i < q.Count() && !u.met[word].Load(); i++ {
			if game.StartsWithAny(q.Move(i), bot.Barred[n:n+1]) {
				u.met[word].Store(true)
			}
		}
	}
}

func (u *unmetWords) left() (words []string) {
	for word, met := range u.met {
		if !met.Load() {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return words
}
