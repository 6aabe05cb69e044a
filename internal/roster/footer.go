package roster

import (
	"regexp"
	"slices"
	"strings"
)

var arrow = regexp.MustCompile(`^(<[=-]|[=-]+>|[←→])`)

// isSubtotal is true of "Total boys" and "<== All", whose figure may stand where the people have an id.
func isSubtotal(e entry) bool {
	words := strings.Fields(e.name)
	return e.email == "" && (e.width > e.parts && arrow.MatchString(e.name) && holdsWord(e.name, summary|group) ||
		len(words) > 1 && !slices.ContainsFunc(words, func(word string) bool { return !kindOf(word).is(summary | group) }))
}

// isSubheading is true of "Girls" or "Total present" in a row that lacks what the people have.
func (p pattern) isSubheading(e entry) bool {
	// "Count" is also a name.
	return p.missing(e) > 0 && e.email == "" && (kindOf(e.name).is(group) || holdsWord(e.name, summary) && !holdsWord(e.name, counter))
}

// passOverFooter takes the rows below the last person. After a total, a part of a name is another
// total. After a gap and a row that is no name, whatever lacks the people's data is a signature or a note.
func (p pattern) passOverFooter(footer []entry) {
	var apart, totals, signatures bool
	for i, e := range footer {
		apart = apart || e.gap
		bare := len(p.data) > 0 && p.missing(e) > 1 && e.email == ""
		opens := apart && bare && e.width == 1 && (strings.HasSuffix(e.text, ",") || p.capitals && smallWords(e.name) > 0 ||
			i+1 < len(footer) && !footer[i+1].gap && footer[i+1].width > 1 && e.gap)
		if e.why == "" && (opens || signatures && bare || totals && p.isShort(e) && e.width > e.parts && e.email == "") {
			footer[i].why = NotAName
		}
		totals = totals || kindOf(e.name).is(summary)
		signatures = signatures || apart && footer[i].why != ""
	}
}
