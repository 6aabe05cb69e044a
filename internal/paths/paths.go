// Package paths builds every address of the site, without its origin.
//
// A route's pattern is the same call with a parameter in place of the value, as
// in paths.AnyMatch.Moves() or paths.Rules(":game"), so a link and its route
// cannot drift apart.
package paths

import (
	"net/url"
	"strconv"
	"strings"
)

// with adds a parameter to an address.
func with(address, name, value string) string {
	separator := "?"
	if strings.Contains(address, "?") {
		separator = "&"
	}
	return address + separator + name + "=" + url.QueryEscape(value)
}

func withNumber(address, name string, value int) string {
	return with(address, name, strconv.Itoa(value))
}

// WithOutcome makes a page report what the form that led to it did.
func WithOutcome(address, outcome string) string { return with(address, "done", outcome) }

// WithLanguage makes a language the visitor's choice.
func WithLanguage(address, tag string) string { return with(address, "lang", tag) }

// WithShownLanguage words one page in a language, if the tag is not empty, and leaves the visitor's choice alone.
func WithShownLanguage(address, tag string) string {
	if tag == "" {
		return address
	}
	return with(address, "in", tag)
}

// PickPrefix lacks only the escaped text of a half-made move.
func PickPrefix(address string) string { return with(address, "pick", "") }
