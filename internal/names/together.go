package names

import "strings"

// Together is the name of a seat that several people play: their whole names if
// those fit, or else their first words, cut short if need be.
func Together(list []string) string {
	const and = " & "
	share := (MaxLength - len(and)*(len(list)-1)) / len(list)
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
		if name, err := Clean(strings.Join(parts, and)); err == nil {
			return name
		}
	}
	return list[0]
}
