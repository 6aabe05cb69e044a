package names

import (
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/secret"
)

// A name that is invented here is worded once, and from then on is stored like any other.

func listed(language *msg.Language, key string) []string { return strings.Fields(language.T(key)) }

func guestWords(language *msg.Language) (qualities, animals []string) {
	return listed(language, "name.invented.qualities"), listed(language, "name.invented.animals")
}

func guestName(language *msg.Language, quality, animal string) string {
	return language.T("name.invented.guest", "Quality", quality, "Animal", animal)
}

// Guest invents a friendly name, such as "Plucky Otter".
func Guest(language *msg.Language) string {
	chance := secret.Chance("guest")
	qualities, animals := guestWords(language)
	return guestName(language, qualities[chance.IntN(len(qualities))], animals[chance.IntN(len(animals))])
}

// IsInvented reports whether Guest could have made a name, in any language.
func IsInvented(name string) bool {
	return slices.ContainsFunc(msg.Served(), func(language *msg.Language) bool {
		qualities, animals := guestWords(language)
		absent := func(word string) bool { return !strings.Contains(name, word) }
		animals = slices.DeleteFunc(animals, absent)
		return slices.ContainsFunc(slices.DeleteFunc(qualities, absent), func(quality string) bool {
			return slices.ContainsFunc(animals, func(animal string) bool { return guestName(language, quality, animal) == name })
		})
	})
}

// FreeBot names a bot for a table where some names are taken.
func FreeBot(language *msg.Language, taken []string) string {
	crew := listed(language, "name.invented.crew")
	for _, name := range crew {
		if !slices.ContainsFunc(taken, func(other string) bool { return Key(other) == Key(name) }) {
			return name
		}
	}
	return crew[0]
}
