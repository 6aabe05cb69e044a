package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quarterdeck/internal/address"
)

var (
	bullet = regexp.MustCompile(`^(?:[-*] \[[ xX]?\] |[(#]?\p{Nd}{1,3}(?:\.?\)|[.:、．）]| ?[-–] ) ?|#\d{1,3} |[-*–] |[•·●○▪☐☑✓・①-⑳] ?)(\PN|$)`)
	// bareNumber counts as a bullet only where most rows have one.
	bareNumber = regexp.MustCompile(`^\p{Nd}{1,10} (\pL)`)
	suffix     = regexp.MustCompile(`(?i)^(jr|sr|ii|iii|iv)\.?$`)
)

func unbulleted(cell string) string {
	if startsWith(cell, unicode.IsLetter) {
		return cell
	}
	return without(bullet, cell)
}

// without drops what a pattern matches before its first group, unless nothing would be left.
func without(prefix *regexp.Regexp, cell string) string {
	if at := prefix.FindStringSubmatchIndex(cell); at != nil && at[2] < len(cell) {
		return cell[at[2]:]
	}
	return cell
}

// looksLikeName is true of a cell with letters and no digits, bullet and address aside.
func looksLikeName(cell string) bool {
	name, _ := splitAddress(unbulleted(cell))
	return len(name) > 1 && hasLetter(name) && !hasDigit(name) && !hasColon(name)
}

// splitAddress parts "Ann Lee <ann@example.org>" and its looser forms.
func splitAddress(cell string) (name, email string) {
	if !strings.Contains(cell, "@") {
		return cell, ""
	}
	var words []string
	for word := range strings.FieldsSeq(strings.Replace(cell, "<", " <", 1)) {
		if !strings.Contains(word, "@") {
			words = append(words, word)
		} else if parsed, _, err := address.Parse(strings.Trim(word, "<>()[],;")); err == nil {
			email = parsed
		} else if word[0] == '@' {
			words = append(words, word)
		}
	}
	return strings.Trim(strings.Join(words, " "), `" ,;-–`), email
}

// turned makes "Lee, Ann" into "Ann Lee".
func turned(name string, order Order) string {
	before, after, _ := strings.Cut(name, ",")
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	if first, last, again := strings.Cut(after, ","); again && suffix.MatchString(strings.TrimSpace(last)) && order != FirstLast {
		return first + " " + before + last
	}
	switch {
	case strings.Contains(after, ",") || suffix.MatchString(after):
		return name
	case order == FirstLast:
		return joined([]string{before, after})
	}
	return joined([]string{after, before})
}

// joined makes one name of its parts, which start with the first name. In Chinese, Japanese
// and Korean the surname leads, and one of a single character has no space after it.
func joined(parts []string) string {
	parts = slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	if len(parts) != 2 || strings.ContainsFunc(parts[0]+parts[1], func(r rune) bool { return !isEastAsian(r) }) {
		return strings.Join(parts, " ")
	}
	if utf8.RuneCountInString(parts[1]) == 1 {
		return parts[1] + parts[0]
	}
	return parts[1] + " " + parts[0]
}

func isParticles(text string) bool {
	return startsWith(strings.TrimLeft(text, "'’"), unicode.IsLower) && wordCount(text) <= 3 &&
		!slices.ContainsFunc(strings.Fields(text), func(word string) bool { return !kindOf(word).is(particle) })
}
