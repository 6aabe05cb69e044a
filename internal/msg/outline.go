package msg

import (
	"maps"
	"slices"

	"golang.org/x/text/language"
)

// Outline is what a message asks of the code that uses it.
type Outline struct {
	// Arguments are the names that it fills in.
	Arguments []string
	// Plural is set if a number chooses its wording.
	Plural bool
	// Offers names its own forms, and Asks those that it wants of its arguments.
	Offers, Asks []string
	// Texts holds the arguments of each of its texts, by form and then by plural category. The message itself is the form "".
	Texts map[string]map[string][]string
}

// Outlines reads one file of a catalogue, for the checks that hold it to the code and to English.
func Outlines(name string, content []byte) (map[string]Outline, error) {
	entries, err := readEntries(name, content)
	outlines := make(map[string]Outline, len(entries))
	for key, read := range entries {
		outline := Outline{Texts: map[string]map[string][]string{}}
		outline.add("", read)
		outlines[key] = outline
	}
	return outlines, err
}

func (o *Outline) add(form string, variant *entry) {
	o.Plural = o.Plural || variant.plurals != nil
	o.Texts[form] = map[string][]string{otherCategory: o.note(variant.other)}
	for category, text := range variant.plurals {
		o.Texts[form][category] = o.note(text)
	}
	for _, name := range slices.Sorted(maps.Keys(variant.forms)) {
		o.Offers = with(o.Offers, name)
		o.add(form+formMark+name, variant.forms[name])
	}
}

// note adds what a text takes and asks for, and returns its arguments.
func (o *Outline) note(text pattern) (arguments []string) {
	for _, p := range text {
		if p.takesArgument() {
			arguments, o.Arguments = with(arguments, p.text), with(o.Arguments, p.text)
		}
		if p.form != "" && p.form != capitalForm && p.form != clauseForm {
			o.Asks = with(o.Asks, p.form)
		}
	}
	return arguments
}

func with(set []string, member string) []string {
	if slices.Contains(set, member) {
		return set
	}
	return append(set, member)
}

// Categories lists the numbers up to a thousand that take each plural category
// in a language, as values of CountArgument or OrdinalArgument.
func Categories(tag, argument string) map[string][]int {
	rules, numbers := newPluralRules(language.Make(tag)), map[string][]int{}
	for n := range 1001 {
		category := rules.ofCount(n)
		if argument == OrdinalArgument {
			category = rules.ofOrdinal(n)
		}
		numbers[category] = append(numbers[category], n)
	}
	return numbers
}
