// Package names checks the names that people choose, and invents some.
package names

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Compare orders names without regard to case or accents. A full collation's
// tables would add a megabyte to an idle server.
func Compare(a, b string) int {
	bare := func(name string) string {
		return strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Mn, r) {
				return -1
			}
			return unicode.ToLower(r)
		}, norm.NFD.String(name))
	}
	return cmp.Or(strings.Compare(bare(a), bare(b)), strings.Compare(a, b))
}

// Emblems lists the icons from which a profile chooses.
var Emblems = []string{"anchor", "wheel", "skull", "fish", "compass", "shell", "flag"}
