package names

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Distinct numbers the namesakes in a list, so that no two share a Key. The
// first bearer of each name keeps it, and empty names stay empty.
func Distinct(list []string) []string {
	distinct, taken := slices.Clone(list), make(map[string]bool, len(list))
	var namesakes []int
	for i, name := range list {
		if name == "" {
			continue
		}
		key := Key(name)
		if taken[key] {
			namesakes = append(namesakes, i)
		}
		taken[key] = true
	}
	// Names that may be cut to one stem share a count, so no number is tried twice.
	last := map[string]int{}
	for _, i := range namesakes {
		stem := Key(shorten(list[i], len(" 99999")))
		for n := max(last[stem], 1) + 1; ; n++ {
			suffix := " " + strconv.Itoa(n)
			distinct[i] = shorten(list[i], len(suffix)) + suffix
			if key := Key(distinct[i]); !taken[key] {
				taken[key], last[stem] = true, n
				break
			}
		}
	}
	return distinct
}

// shorten leaves room in a name for some more ASCII characters.
func shorten(name string, room int) string {
	count := 0
	for i, r := range name {
		if !isInvisible(r) {
			count++
		}
		if count > MaxLength-room || i+utf8.RuneLen(r) > maxBytes-room {
			return strings.TrimSpace(dropStrays([]rune(name[:i])))
		}
	}
	return name
}
