package names

import (
	"strconv"
	"strings"
	"sync"

	"quarterdeck/internal/msg"
)

// Two names only stand for the lack of one, so each reader sees them in their own language.

// Former is stored, for programs, in place of the name of someone who has gone.
const Former = "Former player"

// mostPlaceholders is more than any table or league has seats.
const mostPlaceholders = 99

// Placeholder names the n-th seat, counted from 0, until its player does.
func Placeholder(language *msg.Language, n int) string {
	return language.T("name.invented.placeholder", "Number", n+1)
}

// placeholders gives the seat of each that any language has.
var placeholders = sync.OnceValue(func() map[string]int {
	seats := map[string]int{}
	for _, language := range msg.Served() {
		for n := range mostPlaceholders {
			seats[Placeholder(language, n)] = n
		}
	}
	return seats
})

// IsPlaceholder reports whether a name came from Placeholder, in any language.
func IsPlaceholder(name string) bool {
	_, is := placeholders()[name]
	return is
}

// In is a stored name as the reader of a language sees it.
func In(language *msg.Language, name string) string {
	if n, is := placeholders()[name]; is {
		return Placeholder(language, n)
	}
	// Namesakes are numbered.
	if number, is := strings.CutPrefix(name, Former); is {
		if _, err := strconv.Atoi(strings.TrimPrefix(number, " ")); number == "" || err == nil {
			return language.T("name.invented.former") + number
		}
	}
	return name
}

// AllIn is In for a list.
func AllIn(language *msg.Language, list []string) []string {
	worded := make([]string, len(list))
	for i, name := range list {
		worded[i] = In(language, name)
	}
	return worded
}
