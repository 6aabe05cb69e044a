package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"quarterdeck/internal/msg"
)

// withNeighbours adds the columns of names that stand beside the parts under no known
// heading. It leaves out, as unclear, those that may be a part of the name but need not be.
func withNeighbours(parts []int, header row, rows []row) (joined, unclear []int) {
	rows = firstOf(rows, shapeRows)
	own, meaning := parts[0], headingOf(header.cell(parts[0]))
	beside := neighbours(parts, header, rows)
	if len(beside) == 0 {
		return parts, nil
	}
	whole := len(parts) > 1 || !meaning.is(firstName) && holdsOnlyWholeNames(rows, own)
	// A heading that is merged over two columns leaves the second with none.
	if next := own + 1; len(parts) == 1 && slices.Equal(beside, []int{next}) && header.cell(next) == "" && !meaning.is(firstName) &&
		(!whole || header.cell(next+1) != "" && !holdsWholeNames(rows, next)) {
		if meaning.surnameFirst {
			return []int{next, own}, nil
		}
		return []int{own, next}, nil
	}
	joined = slices.Clone(parts)
	for _, column := range beside {
		heading, between := header.cell(column), column > slices.Min(parts) && column < slices.Max(parts)
		switch surname := mentionsSurname(heading); {
		case surname && len(joined) < MaxParts && (between || !whole):
			joined = append(joined, column)
			slices.Sort(joined[1:])
		case !whole, between, surname, heading == "" && len(parts) == 1 && !holdsWholeNames(rows, column):
			unclear = append(unclear, column)
		}
	}
	return joined, unclear
}

func errUnclearPart(rows []row, column int) error {
	return msg.Error("roster.part-unclear", "Number", column+1, "Sample", strconv.Quote(excerpt(valuesIn(rows, column)[0])))
}

// neighbours lists the unexplained columns of names that touch the parts, or touch one that does.
func neighbours(parts []int, header row, rows []row) (found []int) {
	unexplained := func(column int) bool {
		return !slices.Contains(parts, column) && !isExplained(header.cell(column)) && plainlyHoldsNames(rows, column)
	}
	from, to := slices.Min(parts), slices.Max(parts)
	for unexplained(from - 1) {
		from--
	}
	for to+1 < maxColumns && unexplained(to+1) {
		to++
	}
	for column := from; column <= to; column++ {
		if unexplained(column) {
			found = append(found, column)
		}
	}
	return found
}

// isExplained is true of a heading that is known, that names someone or something else, or that is a form's question.
func isExplained(heading string) bool {
	const other = otherColumn | staff | adult
	return headingOf(heading).kind != 0 || kindOf(heading).is(other) || holdsWord(heading, other) ||
		!mentionsSurname(heading) && (holdsWord(heading, label) || strings.HasSuffix(heading, "?"))
}

// mentionsSurname is true of "2nd surname", and not of "Last lesson".
func mentionsSurname(heading string) bool {
	return len(heading) <= longestEntry && slices.ContainsFunc(strings.Fields(heading), func(word string) bool {
		return kindOf(word).is(lastName) && !isAlsoName(word)
	})
}

// plainlyHoldsNames also rules out logins, remarks, and what many rows share.
func plainlyHoldsNames(rows []row, column int) bool {
	values := valuesIn(rows, column)
	return holdsNames(rows, column) && isVaried(values) && most(values, func(cell string) bool {
		return smallWords(cell) == 0 && !isParticles(cell) && wordCount(cell) <= longestName
	})
}

// holdsOnlyWholeNames allows for a few people with one name, and for scripts with no spaces.
func holdsOnlyWholeNames(rows []row, column int) bool {
	return holdsSeveralWords(rows, column) || most(valuesIn(rows, column), func(cell string) bool {
		return strings.Contains(cell, ",") || startsWith(cell, isEastAsian) && utf8.RuneCountInString(cell) > 1
	})
}
