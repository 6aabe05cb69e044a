package roster

import (
	"slices"
	"strings"
	"unicode"
)

// isCapitals is true of "MÜLLER" and "McDONALD", and not of an initial.
func isCapitals(text string) bool {
	text = strings.TrimPrefix(text, "Mc") // For programs.
	letters := []rune(text)
	return count(letters, unicode.IsUpper) > 1 && !slices.ContainsFunc(letters, func(r rune) bool { return unicode.IsLower(r) && r != 'ß' || r == '.' || unicode.IsDigit(r) })
}

// splitAtCapitals parts "MÜLLER Zoë" or "Zoë MÜLLER". Of any other name it gives no surname.
func splitAtCapitals(name string) (first, last []string) {
	words := strings.Fields(name)
	from := slices.IndexFunc(words, isCapitals)
	if from < 0 {
		return nil, nil
	}
	to := from
	for i := from; i < len(words) && (isCapitals(words[i]) || isParticles(words[i])); i++ {
		if isCapitals(words[i]) {
			to = i + 1
		}
	}
	for from > 0 && isParticles(words[from-1]) {
		from--
	}
	first = slices.Concat(words[:from], words[to:])
	if from > 0 && to < len(words) || !strings.ContainsFunc(strings.Join(first, ""), unicode.IsLower) {
		return nil, nil
	}
	return first, words[from:to]
}

// settleCapitals makes "MÜLLER Zoë" into "Zoë Müller", where most of a list marks its surnames so.
// Elsewhere capitals are initials, as in "AJ Smith", or just how the list was typed.
func settleCapitals(people []Person) {
	marked, long := 0, false
	var casing unicode.SpecialCase
	for _, person := range people {
		if _, last := splitAtCapitals(person.Name); last != nil {
			marked, long = marked+1, long || len([]rune(strings.Join(last, ""))) > 3
		}
	}
	// Turkish has a small I with no dot, but one Turkish name does not make a list Turkish.
	if 4*count(people, func(p Person) bool { return strings.ContainsAny(p.Name, "İıĞğŞş") }) > len(people) {
		casing = unicode.TurkishCase
	}
	if 2*marked <= len(people) || !long {
		return
	}
	for i, person := range people {
		if first, last := splitAtCapitals(person.Name); last != nil {
			for _, word := range last {
				first = append(first, capitalised(word, casing))
			}
			people[i].Name = strings.Join(first, " ")
		}
	}
}

// capitalised leaves a capital at the start, and after a hyphen, an apostrophe or "Mc".
func capitalised(word string, casing unicode.SpecialCase) string {
	letters := []rune(word)
	for i := 1; i < len(letters); i++ {
		switch before := letters[i-1]; {
		case !unicode.IsLetter(before) && !unicode.IsMark(before), i == 2 && letters[0] == 'M' && before == 'c':
		case letters[i] == 'Σ' && i == len(letters)-1:
			letters[i] = 'ς'
		default:
			letters[i] = casing.ToLower(letters[i])
		}
	}
	return string(letters)
}
