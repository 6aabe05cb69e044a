package roster

import (
	"slices"
	"strings"
)

// leadsWithSurnames is true under a heading such as "Surname and first name" where most names
// can be turned round. Any other list stays as it is, so that its names are in one order.
func leadsWithSurnames(parts []int, header row, rows []row) bool {
	return len(parts) == 1 && headingOf(header.cell(parts[0])).surnameFirst &&
		most(valuesIn(rows, parts[0]), func(cell string) bool { return endsInFirstName(strings.Fields(unbulleted(cell))) })
}

// endsInFirstName is true of a surname of one word, with any particles before it, and then one first name.
func endsInFirstName(words []string) bool {
	return len(words) > 1 && !slices.ContainsFunc(words[:len(words)-2], func(word string) bool { return !kindOf(word).is(particle) })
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
		case !endsInFirstName(words):
			entries[i].doubtful = true
		default:
			entries[i].name = words[last] + " " + strings.Join(words[:last], " ")
		}
	}
}
