package names

import (
	"strings"
	"unicode/utf8"

	"quarterdeck/internal/msg"
)

// Together is the name of a seat that several people play: their whole names if
// those fit, or else their first words, cut short if need be. It makes them one
// team, because every sentence about a seat is in the singular.
func Together(language *msg.Language, list []string) string {
	if len(list) == 1 {
		return list[0]
	}
	team := func(parts []string) string {
		return language.T("name.invented.team", "Names", strings.Join(parts, " & "))
	}
	share := (MaxLength - utf8.RuneCountInString(team(make([]string, len(list))))) / len(list)
	firstWord := func(name string) string { word, _, _ := strings.Cut(name, " "); return word }
	for _, short := range []func(string) string{
		func(name string) string { return name },
		firstWord,
		func(name string) string { return shorten(firstWord(name), MaxLength-share) },
	} {
		parts := make([]string, len(list))
		for i, name := range list {
			parts[i] = short(name)
		}
		if name, err := Clean(team(parts)); err == nil {
			return name
		}
	}
	return list[0]
}
