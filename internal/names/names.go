// Package names checks the names that people choose, and invents some.
package names

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"quarterdeck/internal/secret"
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

var (
	qualities = strings.Fields("Bold Brave Breezy Bright Calm Clever Daring Eager Gentle Jolly Keen Lucky Merry Misty Nimble Noble Plucky Quick Salty Steady Sunny Swift Wily Wise")
	animals   = strings.Fields("Auk Cod Crab Dolphin Eel Gull Heron Lobster Marlin Narwhal Orca Otter Oyster Pelican Penguin Petrel Puffin Ray Seal Shark Squid Tern Turtle Walrus")
	crew      = strings.Fields("Bosun Gunner Lookout Skipper Cook")
)

// Emblems lists the icons from which a profile chooses.
var Emblems = []string{"anchor", "wheel", "skull", "fish", "compass", "shell", "flag"}

// Guest invents a friendly name, such as "Plucky Otter".
func Guest() string {
	chance := secret.Chance("guest")
	return qualities[chance.IntN(len(qualities))] + " " + animals[chance.IntN(len(animals))]
}

// IsInvented reports whether Guest could have made a name.
func IsInvented(name string) bool {
	quality, animal, _ := strings.Cut(name, " ")
	return slices.Contains(qualities, quality) && slices.Contains(animals, animal)
}

const placeholder = "Player "

// Placeholder names the n-th seat, counted from 0, until its player does.
func Placeholder(n int) string { return placeholder + strconv.Itoa(n+1) }

// IsPlaceholder reports whether a name came from Placeholder.
func IsPlaceholder(name string) bool {
	number, found := strings.CutPrefix(name, placeholder)
	_, err := strconv.Atoi(number)
	return found && err == nil
}

// FreeBot names a bot for a table where some names are taken.
func FreeBot(taken []string) string {
	for _, name := range crew {
		if !slices.ContainsFunc(taken, func(other string) bool { return Key(other) == Key(name) }) {
			return name
		}
	}
	return crew[0]
}
