package msg

import (
	"cmp"
	"fmt"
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

// formMark joins a key and the name of one of its forms: armor_a. A form may have forms of its own: ship_yours_dative.
const formMark = "_"

func cutForm(key string) (base, form string, isForm bool) {
	at := strings.LastIndex(key, formMark)
	if at < 0 {
		return key, "", false
	}
	return key[:at], key[at+len(formMark):], true
}

// readEntries reads one file of a catalogue.
func readEntries(name string, content []byte) (map[string]*entry, error) {
	file, err := i18n.ParseMessageFileBytes(content, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	// A form sorts after its message.
	slices.SortFunc(file.Messages, func(a, b *i18n.Message) int { return strings.Compare(a.ID, b.ID) })
	entries, forms := make(map[string]*entry, len(file.Messages)), map[string]*entry{}
	for _, message := range file.Messages {
		read, err := newEntry(message)
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", name, message.ID, err)
		}
		key, form, isForm := cutForm(message.ID)
		if isForm {
			forms[message.ID] = read
		}
		switch base := cmp.Or(entries[key], forms[key]); {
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
		return nil, fmt.Errorf("it needs a text, or the plural form %q", otherCategory)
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
