package names

import (
	"slices"
	"strconv"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Key is the same for names that differ only in letter case or width.
func Key(name string) string { return cases.Fold().String(norm.NFKC.String(name)) }

// Distinct numbers the namesakes in a list, so that each can claim a name.
func Distinct(list []string) []string {
	taken, distinct := map[string]bool{}, slices.Clone(list)
	for i, name := range list {
		for n := 2; taken[Key(distinct[i])]; n++ {
			letters, suffix := []rune(name), " "+strconv.Itoa(n)
			distinct[i] = string(letters[:min(len(letters), MaxLength-len(suffix))]) + suffix
		}
		taken[Key(distinct[i])] = true
	}
	return distinct
}
