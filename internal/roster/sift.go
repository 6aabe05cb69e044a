package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// pattern is what most rows of a table are like. Whatever breaks it may be a title, a total or a footer.
type pattern struct {
	at     columns
	headed bool
	// usual holds the columns beside the name that most rows fill, and data those of them that hold numbers or addresses.
	usual, data []int
	// These are true of most names.
	digits, capitals, titled, split, severalWords, addressed bool
	words                                                    int
	// stems counts the names that are alike but for a number after them.
	stems map[string]int
}

func patternOf(entries []entry, at columns, headed bool) pattern {
	named := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.name == "" || isRemark(e.row) })
	// The middle of a long list is the least likely to be anything but people.
	sample := firstOf(named[max(0, len(named)-shapeRows)/2:], shapeRows)
	p := pattern{
		at:           at,
		headed:       headed,
		digits:       most(named, func(e entry) bool { return hasDigit(e.name) && !hasColon(e.name) }),
		capitals:     most(sample, func(e entry) bool { return startsWith(e.name, unicode.IsUpper) && smallWords(e.name) == 0 }),
		titled:       len(sample) > 1 && !slices.ContainsFunc(sample, func(e entry) bool { return !isTitle(e.name) }),
		split:        most(sample, func(e entry) bool { return e.parts > 1 }),
		severalWords: len(sample) > 2 && count(sample, func(e entry) bool { return wordCount(e.name) == 1 }) <= 1+len(sample)/10,
		addressed:    most(sample, func(e entry) bool { return e.email != "" }),
		stems:        map[string]int{},
	}
	var rows []row
	var lengths []int
	for _, e := range sample {
		rows, lengths = append(rows, e.row), append(lengths, wordCount(e.name))
	}
	if slices.Sort(lengths); len(lengths) > 0 {
		p.words = lengths[len(lengths)/2]
	}
	for column := range widthOf(rows) {
		if values := valuesIn(rows, column); 2*len(values) > len(rows) && !slices.Contains(at.parts, column) {
			if p.usual = append(p.usual, column); most(values, isData) {
				p.data = append(p.data, column)
			}
		}
	}
	for _, e := range named {
		p.stems[stem(e.name)]++
	}
	return p
}

func stem(name string) string { return strings.TrimRight(name, " 0123456789") }

var (
	remark = regexp.MustCompile(`^(#+( |$)|//|\x60{3}|[-=_*+|:~. ]+$)`)
	// counted is "Page 2" or "Team A", with the word in its group.
	counted = regexp.MustCompile(`^(\pL+)\.? (\p{Nd}|\p{Lu}$)`)
	dated   = regexp.MustCompile(`^\PL*\p{Nd}|\p{Nd}{4}|\p{Nd}[-./]\p{Nd}`)
	// stray is a sign that no name has, or what a wrong encoding leaves of a letter.
	stray = regexp.MustCompile(`[?=<>{}\\|_@©*#:]|[ÃÂÅ][\x{80}-\x{bf}]`)
)

// isRemark is true of a comment or a ruled line.
func isRemark(r row) bool {
	comment := r.width == 1 && strings.HasPrefix(r.text, "#") && !startsWith(r.text[1:], unicode.IsDigit)
	return comment || !startsWith(r.text, unicode.IsLetter) && remark.MatchString(r.text)
}

func isTitle(name string) bool {
	if found := counted.FindStringSubmatch(name); found != nil && kindOf(found[1]).is(counter|summary) && (hasDigit(found[2]) || !isAlsoName(found[1])) {
		return true
	}
	return holdsWord(name, title)
}

// smallWords counts the words without a capital that a name would not have.
func smallWords(name string) int {
	return count(strings.Fields(name), func(word string) bool {
		return startsWith(word, unicode.IsLower) && !strings.ContainsFunc(word, unicode.IsUpper) && !kindOf(word).is(particle)
	})
}

// place is where a row stands among the people.
type place struct {
	// top and bottom are set outside the run of rows that are plainly people.
	top, bottom bool
	// apart is set where an empty row parts it from them.
	apart bool
}

func (p place) edge() bool { return p.top || p.bottom }

// sift says of each entry why it is no person, or whether it is a doubtful one.
func sift(entries []entry, at columns, headed bool) {
	p := patternOf(entries, at, headed)
	plain := func(e entry) bool { return !p.isNobody(e) && (p.isFull(e) || !p.isUnlike(e) && p.isNameShaped(e)) }
	from, to := slices.IndexFunc(entries, plain), len(entries)-1
	for from >= 0 && !plain(entries[to]) {
		to--
	}
	hasGap := func(e entry) bool { return e.gap }
	// In a list with an empty line after every name, a gap means nothing.
	spaced := most(entries[min(1, len(entries)):], hasGap) && len(entries) > 2
	for i := range entries {
		where := place{top: i < from, bottom: i > to}
		switch {
		case spaced:
		case where.top:
			where.apart = slices.ContainsFunc(entries[i+1:from+1], hasGap)
		case where.bottom:
			where.apart = slices.ContainsFunc(entries[to+1:i+1], hasGap)
		}
		e := &entries[i]
		if p.isNobody(*e) || !p.isFull(*e) && p.isOutOfPlace(*e, where) {
			e.why = NotAName
			continue
		}
		alone := !spaced && len(entries) > fewRows && (i == 0 && entries[1].gap || i == len(entries)-1 && e.gap)
		e.doubtful = stray.MatchString(e.name) || e.name != "" && !hasLetter(e.name) || p.isAdult(*e) ||
			!p.isFull(*e) && (alone || i == 0 && kindOf(e.name).is(anyHeading) || !p.isNameShaped(*e) || (where.edge() || e.width == 1 && p.missing(*e) > 1) && p.isUnlike(*e))
	}
	if from >= 0 && !spaced {
		p.passOverFooter(entries[to+1:])
		p.passOverLetter(entries)
	}
}

// isNobody is true of a row that is no person wherever it stands.
func (p pattern) isNobody(e entry) bool {
	switch {
	case isRemark(e.row):
		return true
	case e.name == "":
		// An address with no name is a person's row that needs mending.
		return e.email == ""
	case !strings.ContainsFunc(e.name, func(r rune) bool { return !unicode.IsPunct(r) && r != ' ' }):
		return true
	case kindOf(e.name).is(summary) || e.email == "" && kindOf(e.filled()[0]).is(summary), isSubtotal(e):
		return true
	case p.isFull(e):
		return false
	case p.isSubheading(e):
		return true
	case p.words > 1 && e.width == 1 && utf8.RuneCountInString(e.name) == 1 && startsWith(e.name, unicode.IsUpper):
		// A letter by itself opens a part of an alphabetical list.
		return true
	}
	return hasColon(e.name) || strings.Contains(e.name, "___") || e.email == "" && endsInColon(e.filled()[0]) || !p.titled && isTitle(e.name) ||
		!p.digits && hasDigit(e.name) && dated.MatchString(e.name) && !p.fits(e)
}

// fits is true of a row under a header that fills the same cells as the others, whatever is in them.
func (p pattern) fits(e entry) bool {
	worded := p.split && !slices.ContainsFunc(p.at.parts, func(column int) bool { return e.cell(column) != "" && !hasLetter(e.cell(column)) })
	return p.headed && (len(p.usual) > 0 || worded) && p.missing(e) == 0 && !e.gap
}

// isFull is true of a row with the data that the others have, which makes it a person's whatever its name.
func (p pattern) isFull(e entry) bool {
	if e.email != "" && (p.addressed && (e.width > 1 || len(p.usual) == 0) || e.width > e.parts) {
		return !hasColon(e.name)
	}
	filled := count(p.data, func(column int) bool { return isData(e.cell(column)) })
	return filled > 0 && filled == len(p.data) && p.missing(e) == 0 && (len(p.usual) > 1 || p.data[0] < slices.Min(p.at.parts))
}

// missing counts the cells that most rows fill and this one does not.
func (p pattern) missing(e entry) int {
	n := count(p.usual, func(column int) bool { return e.cell(column) == "" })
	if p.split && e.parts < 2 {
		n++
	}
	return n
}

// isNameShaped goes by the name alone.
func (p pattern) isNameShaped(e entry) bool {
	return !p.isNumbered(e.name) && !p.isSentence(e.name) && !p.isLabelled(e)
}

// isNumbered is true of "Maths 7B" among names, and not of "Sam 2" beside "Sam 1".
func (p pattern) isNumbered(name string) bool {
	return hasDigit(name) && !p.digits && p.stems[stem(name)] < 2
}

// longestName is the most words that a name has, unless those around it are long too.
const longestName = 8

func (p pattern) isSentence(name string) bool {
	small := smallWords(name)
	switch {
	case strings.ContainsAny(name, "!。©"), wordCount(name) > max(p.words+3, longestName):
		return true
	case !p.capitals || !strings.ContainsFunc(name, unicode.IsUpper):
		return false
	}
	return small > 1 || small == 1 && strings.HasSuffix(name, ".")
}

// isLabelled is true of "Date" or "Teacher" at the start of a row.
func (p pattern) isLabelled(e entry) bool {
	cell := e.cell(slices.Min(p.at.parts))
	return kindOf(cell).is(anyHeading|staff) && !isAlsoName(cell)
}

// isUnlike is true of a row that lacks a part of the name, or two cells, that the others have.
func (p pattern) isUnlike(e entry) bool {
	return p.split && e.parts < 2 || p.missing(e) > 1 || p.severalWords && wordCount(e.name) == 1 && !strings.ContainsFunc(e.name, isUnspaced)
}

// isShort is true of a name that lacks a part that the others have.
func (p pattern) isShort(e entry) bool {
	return p.split && e.parts < 2 || p.severalWords && wordCount(e.name) == 1
}

// isOutOfPlace weighs a row's shape with where it stands. One sign alone is seldom enough to lose someone by.
func (p pattern) isOutOfPlace(e entry, where place) bool {
	short := p.isShort(e)
	// A row of maximum scores or averages has figures, and nothing that says who.
	figures := e.width > e.parts && p.missing(e) > 1 && !slices.ContainsFunc(p.usual, func(column int) bool {
		return e.cell(column) != "" && !startsWith(e.cell(column), unicode.IsDigit)
	})
	switch {
	case p.fits(e) && !p.isLabelled(e):
		return false
	case !where.edge():
		return e.gap && !p.isNameShaped(e) && e.width == 1
	case p.isSentence(e.name), p.isLabelled(e):
		return true
	case p.isNumbered(e.name):
		// At the end of a list, "Ann Lee 7b" may be someone who was added later.
		within := hasDigit(e.name[:strings.LastIndex(e.name, " ")+1])
		return where.top || where.apart || within || p.missing(e) > 0 || strings.ContainsFunc(e.name, isUnspaced) || smallWords(e.name) > 0
	case figures:
		return short || where.top || where.apart
	}
	return short && (where.apart || where.top && !p.headed && p.missing(e) > 1 && wordCount(e.name) > 1)
}

func (p pattern) isAdult(e entry) bool {
	first, _, more := strings.Cut(e.name, " ")
	if more && kindOf(first).is(honorific) {
		return true
	}
	return slices.ContainsFunc(firstOf(p.usual, shapeRows), func(column int) bool { return kindOf(e.cell(column)).is(staff) })
}
