package roster

import (
	"slices"
	"strings"
)

// leadsWithSurnames is true under a heading such as "Surname and first name" where most names
// have two words. A list of longer ones stays as it is, since few of them could be turned.
func leadsWithSurnames(parts []int, header row, rows []row) bool {
	return len(parts) == 1 && headingOf(header.cell(parts[0])).surnameFirst &&
		most(valuesIn(rows, parts[0]), func(cell string) bool { return wordCount(unbulleted(cell)) == 2 })
}

// turnRound makes "De Luca Giulia" into "Giulia De Luca", and doubts a name whose surname has no clear end.
func (at columns) turnRound(entries []entry, order Order) {
	if !at.surnameFirst || order == FirstLast {
		return
	}
	for i, e := range entries {
		// A comma or capitals already show which part is the surname.
		_, marked := splitAtCapitals(e.name)
		if e.why != "" || marked != nil || strings.Contains(e.cell(at.parts[0]), ",") || strings.ContainsFunc(e.name, isEastAsian) {
			continue
		}
		words := strings.Fields(e.name)
		switch last := len(words) - 1; {
		case last < 1 || kindOf(words[0]).is(honorific):
		case slices.ContainsFunc(words[:last-1], func(word string) bool { return !kindOf(word).is(particle) }):
			entries[i].doubtful = true
		default:
			entries[i].name = words[last] + " " + strings.Join(words[:last], " ")
		}
	}
}
