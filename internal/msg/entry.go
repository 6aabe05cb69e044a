package msg

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// entry is one message in one language.
type entry struct {
	other pattern
	// plurals holds the patterns for "one", "few" and the like.
	plurals map[string]pattern
	// forms holds the variants that another message may ask for: {{.Card.a}}.
	forms map[string]*entry
}

// formMark joins a key and the name of one of its forms: armor_a.
const formMark = "_"

// readEntries reads one file of a catalogue.
func readEntries(name string, content []byte) (map[string]*entry, error) {
	file, err := i18n.ParseMessageFileBytes(content, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	// A form sorts after its message.
	slices.SortFunc(file.Messages, func(a, b *i18n.Message) int { return strings.Compare(a.ID, b.ID) })
	entries := make(map[string]*entry, len(file.Messages))
	for _, message := range file.Messages {
		read, err := newEntry(message)
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", name, message.ID, err)
		}
		key, form, isForm := strings.Cut(message.ID, formMark)
		switch base := entries[key]; {
		case !isForm:
			entries[key] = read
		case base == nil:
			return nil, fmt.Errorf("%s: %s is a form of %s, which the file lacks", name, message.ID, key)
		case base.forms == nil:
			base.forms = map[string]*entry{form: read}
		default:
			base.forms[form] = read
		}
	}
	return entries, nil
}

func newEntry(message *i18n.Message) (read *entry, err error) {
	if message.Other == "" {
		return nil, fmt.Errorf("it needs a text, or the plural form %q", "other")
	}
	read = &entry{}
	if read.other, err = parsePattern(message.Other); err != nil {
		return nil, err
	}
	for category, text := range map[string]string{"zero": message.Zero, "one": message.One, "two": message.Two, "few": message.Few, "many": message.Many} {
		if text == "" {
			continue
		}
		if read.plurals == nil {
			read.plurals = map[string]pattern{}
		}
		if read.plurals[category], err = parsePattern(text); err != nil {
			return nil, err
		}
	}
	return read, nil
}

// Outline is what a message asks of the code that uses it.
type Outline struct {
	// Arguments are the names that it fills in.
	Arguments []string
	// Plural is set if a number chooses its wording.
	Plural bool
	// Offers names its own forms, and Asks those that it wants of its arguments.
	Offers, Asks []string
}

// Outlines reads one file of a catalogue, for the checks that hold it to the code.
func Outlines(name string, content []byte) (map[string]Outline, error) {
	entries, err := readEntries(name, content)
	outlines := make(map[string]Outline, len(entries))
	for key, read := range entries {
		outline := Outline{Offers: slices.Sorted(maps.Keys(read.forms))}
		for _, variant := range append(slices.Collect(maps.Values(read.forms)), read) {
			outline.add(variant)
		}
		outlines[key] = outline
	}
	return outlines, err
}

func (o *Outline) add(variant *entry) {
	o.Plural = o.Plural || variant.plurals != nil
	for _, p := range slices.Concat(append(slices.Collect(maps.Values(variant.plurals)), variant.other)...) {
		if p.takesArgument() && !slices.Contains(o.Arguments, p.text) {
			o.Arguments = append(o.Arguments, p.text)
		}
		if p.form != "" && p.form != capitalForm && p.form != clauseForm && !slices.Contains(o.Asks, p.form) {
			o.Asks = append(o.Asks, p.form)
		}
	}
}
