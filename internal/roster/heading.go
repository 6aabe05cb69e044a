package roster

import (
	"cmp"
	"strings"
	"unicode"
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
	// surnameFirst is set for "Surname and first name".
	surnameFirst bool
}

// The ranks. A plain heading has 0.
const (
	ownedRank = iota - 1
	_
	officialRank
	informalRank
	// codeRank is for a column that is headed as names and holds none.
	codeRank
)

// headingOf also reads "Name (required)", and "Prénom / First name".
func headingOf(cell string) heading {
	if cell == "" || len(cell) > longestEntry || strings.Contains(cell, "@") {
		return heading{}
	}
	if h := headingOfWords(cell); h.kind != 0 {
		return h
	}
	if end := strings.IndexAny(cell, "([（/"); end > 0 {
		if h := headingOfWords(cell[:end]); h.kind != 0 || cell[end] != '/' {
			return h
		}
		return headingOfWords(cell[end:])
	}
	return heading{}
}

// mostWords bounds the entries of the word lists that one heading is made of.
const mostWords = 5

// headingOfWords reads a heading that may be made of several entries, as "Student's legal first name" is.
func headingOfWords(cell string) heading {
	text := key(cell)
	if found := words().kinds[text] & anyHeading; found != 0 {
		return heading{kind: found}
	}
	parts := phrase{cell, text}.entries(0, mostWords)
	var all kind
	// The parts run from the heading's end to its start.
	var opening, closing kind
	names := 0
	for _, part := range parts {
		if all |= part; part.is(nameHeading) {
			names, opening, closing = names+1, part, cmp.Or(closing, part)
		}
	}
	h := heading{kind: all & (nameHeading | secondLastName | infix | emailAddress)}
	switch {
	// Short entries also spell names: "Van Ho" is "van" and "họ".
	case names < 2 && !all.is(who|official|informal) && len(text) < len("yourname"), names > 1 && len(text) < len("adsoyad"):
		return heading{}
	case all.is(emailAddress):
		h.kind = emailAddress
	case names > 1 && !all.is(wholeName|lastName), names > 2 && !all.is(lastName):
		return heading{}
	case names > 1:
		h.kind = wholeName
		h.surnameFirst = !closing.is(lastName) && (opening.is(lastName) || opening.is(wholeName) && closing.is(firstName))
	}
	switch {
	case all.is(informal):
		h.rank = informalRank
	case all.is(official):
		h.rank = officialRank
	case all.is(who):
		h.rank = ownedRank
	}
	return h
}

// phrase is a cell and its key.
type phrase struct{ cell, key string }

// entries splits the key from a place on into at most so many entries, the longest first, or gives nothing.
func (p phrase) entries(from, most int) []kind {
	const compounding = nameHeading | secondLastName | infix | emailAddress | who | official | informal
	kinds := words().kinds
	for end := len(p.key); end > from && most > 0; end-- {
		if end < len(p.key) && !utf8.RuneStart(p.key[end]) {
			continue
		}
		// A filler is so short that it must be a word of its own, or "Jaime" would be "ja" and "ime".
		found := kinds[p.key[from:end]] & (compounding | filler)
		if found == 0 || found == filler && isASCII(p.key[from:end]) && (!p.breaksAt(from) || !p.breaksAt(end)) {
			continue
		}
		if end == len(p.key) {
			return []kind{found}
		}
		if rest := p.entries(end, most-1); rest != nil {
			return append(rest, found)
		}
	}
	return nil
}

// breaksAt reports whether a place in the key is between two words of the cell.
func (p phrase) breaksAt(place int) bool {
	at := 0
	for word := range strings.FieldsFuncSeq(p.cell, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }) {
		if at >= place {
			break
		}
		at += len(key(word))
	}
	return at == place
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
	// "First" and "Last" could each be a name, but hardly in one row.
	if all.is(firstName) && all.is(lastName) {
		all.known = max(all.known, 2)
	}
	return all
}

// headNames reports whether the words alone make a row a header.
func (h headings) headNames() bool { return h.known > 0 && h.is(nameHeading|who) }
