package roster

import (
	"strings"
	"unicode/utf8"
)

const (
	nameHeading = wholeName | firstName | lastName
	anyHeading  = nameHeading | secondLastName | infix | emailAddress | who | label | visit
)

// heading is what a cell means at the head of a column.
type heading struct {
	kind
	// rank is lowest for the heading that most surely holds the names by which a class is called.
	rank int
}

// headingOf also reads "Name (required)", and "Prénom / First name".
func headingOf(cell string) heading {
	if cell == "" || len(cell) > longestEntry || strings.Contains(cell, "@") {
		return heading{}
	}
	if h := headingOfKey(key(cell)); h.kind != 0 {
		return h
	}
	if end := strings.IndexAny(cell, "([（/"); end > 0 {
		if h := headingOfKey(key(cell[:end])); h.kind != 0 || cell[end] != '/' {
			return h
		}
		return headingOfKey(key(cell[end:]))
	}
	return heading{}
}

// mostWords bounds the entries of the word lists that one heading is made of.
const mostWords = 5

// headingOfKey reads a heading that may be made of several entries, as "Student's legal first name" is.
func headingOfKey(text string) heading {
	if found := words().kinds[text] & anyHeading; found != 0 {
		return heading{kind: found}
	}
	parts := entriesOf(text, mostWords)
	var all kind
	names := 0
	for _, part := range parts {
		if all |= part; part.is(nameHeading) {
			names++
		}
	}
	h := heading{kind: all & (nameHeading | secondLastName | infix | emailAddress)}
	switch {
	// Short entries also spell names: "Adina" is "adı", "in" and "a".
	case names < 2 && !all.is(who|official|informal) && len(text) < len("yourname"), names > 1 && len(text) < len("adsoyad"):
		return heading{}
	case all.is(emailAddress):
		h.kind = emailAddress
	case names > 1 && !all.is(wholeName|lastName), names > 2 && !all.is(lastName):
		return heading{}
	case names > 1:
		h.kind = wholeName
	}
	switch {
	case all.is(informal):
		h.rank = 2
	case all.is(official):
		h.rank = 1
	case all.is(who):
		h.rank = -1
	}
	return h
}

// entriesOf splits a key into at most so many entries, the longest first, or gives nothing.
func entriesOf(text string, most int) []kind {
	const usable = nameHeading | secondLastName | infix | emailAddress | who | filler | official | informal
	kinds := words().kinds
	for end := len(text); end > 0 && most > 0; end-- {
		if end < len(text) && !utf8.RuneStart(text[end]) {
			continue
		}
		found := kinds[text[:end]] & usable
		if found == 0 {
			continue
		}
		if end == len(text) {
			return []kind{found}
		}
		if rest := entriesOf(text[end:], most-1); rest != nil {
			return append(rest, found)
		}
	}
	return nil
}

// headings sums up what a row's cells mean as headings.
type headings struct {
	kind
	// known counts the cells that are headings and could not be names.
	known int
}

func headingsOf(r row) (all headings) {
	if strings.Contains(r.text, "@") {
		return all
	}
	for _, cell := range r.searched() {
		if !hasLetter(cell) && cell != "№" {
			continue
		}
		if h := headingOf(cell); h.kind != 0 {
			if all.kind |= h.kind; !isAlsoName(cell) {
				all.known++
			}
		}
	}
	return all
}

// headNames reports whether the words alone make a row a header.
func (h headings) headNames() bool { return h.known > 0 && h.is(nameHeading|who) }
