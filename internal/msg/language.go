package msg

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/text/language"
)

const englishTag = "en"

// Language words messages. A nil *Language is English. There is one value for
// each language, so a pointer to it can be part of a cache's key.
type Language struct {
	tag     string
	plurals func() *pluralRules
	// found holds the entries that were asked for, by key. A board reads it a hundred
	// times and it soon stops growing, so a writer copies it and readers take no lock.
	found atomic.Pointer[map[string]*entry]
}

var (
	// English has every message, and stands in where another language lacks one.
	English = newLanguage(englishTag)
	// Pseudo is English with an accent in every word, and a third longer. It shows
	// which words are not messages, and what a longer language would break.
	Pseudo = newLanguage("en-XA")

	offered = []*Language{English}
)

func newLanguage(tag string) *Language {
	l := &Language{tag: tag, plurals: sync.OnceValue(func() *pluralRules { return newPluralRules(language.Make(tag)) })}
	l.found.Store(&map[string]*entry{})
	return l
}

func addLanguage(tag string) {
	if _, known := Find(tag); !known {
		offered = append(offered, newLanguage(tag))
		slices.SortFunc(offered[1:], func(a, b *Language) int { return strings.Compare(a.tag, b.tag) })
	}
}

// Offered lists the languages that have a catalogue, English first. Pseudo is not among them.
func Offered() []*Language { return slices.Clone(offered) }

// Served is Offered and Pseudo.
func Served() []*Language { return append(Offered(), Pseudo) }

// Find returns the language with this tag, in any letter case, or else English.
func Find(tag string) (found *Language, known bool) {
	if strings.EqualFold(tag, Pseudo.tag) {
		return Pseudo, true
	}
	for _, l := range offered {
		if strings.EqualFold(tag, l.tag) {
			return l, true
		}
	}
	return English, false
}

// Near is Find for a tag that someone typed, which may differ in its region: "en-GB" gives English, and "pt" gives "pt-BR".
func Near(tag string) (found *Language, known bool) {
	if found, known = Find(tag); known {
		return found, true
	}
	base := func(tag string) string { first, _, _ := strings.Cut(tag, "-"); return first }
	if found, known = Find(base(tag)); known || tag == "" {
		return found, known
	}
	for _, l := range offered {
		if strings.EqualFold(base(tag), base(l.tag)) {
			return l, true
		}
	}
	return English, false
}

// ServedTag is Near for a field that a program sent, and may have left empty.
func ServedTag(tag string) (string, error) {
	if tag == "" {
		return "", nil
	}
	if found, known := Near(tag); known {
		return found.tag, nil
	}
	tags := make([]string, len(offered))
	for i, l := range offered {
		tags[i] = l.tag
	}
	return "", fmt.Errorf("%.40q is not a language of this server, which has: %s", tag, strings.Join(tags, ", "))
}

var matcher = sync.OnceValue(func() language.Matcher {
	tags := make([]language.Tag, len(offered))
	for i, l := range offered {
		tags[i] = language.Make(l.tag)
	}
	return language.NewMatcher(tags)
})

// Match picks the best language for an Accept-Language header. Pseudo is given
// only to a browser that puts it first.
func Match(header string) *Language {
	// Most browsers put a language that we have first, with no weight, and every move asks.
	first, _, _ := strings.Cut(header, ",")
	if near, known := Near(strings.TrimSpace(first)); header == "" || (known && !strings.Contains(first, ";")) {
		return near
	}
	wanted, _, err := language.ParseAcceptLanguage(header)
	if err != nil {
		return English
	}
	if _, best, confidence := matcher().Match(wanted...); confidence != language.No {
		return offered[best]
	}
	return English
}

type contextKey struct{}

// With returns a context whose reader reads this language.
func With(ctx context.Context, l *Language) context.Context {
	return context.WithValue(ctx, contextKey{}, l.orEnglish())
}

// In is the language of a context's reader, and English if none was set.
func In(ctx context.Context) *Language {
	if l, set := ctx.Value(contextKey{}).(*Language); set {
		return l
	}
	return English
}

func (l *Language) orEnglish() *Language {
	if l == nil {
		return English
	}
	return l
}

// Tag names the language as BCP 47 does: "en", "pt-BR".
func (l *Language) Tag() string { return l.orEnglish().tag }

// Name is what the language calls itself: "Deutsch".
func (l *Language) Name() string { return l.T("text.language") }

// IsEnglish reports whether text that was stored in English needs no wording.
func (l *Language) IsEnglish() bool { return l.orEnglish() == English }

func (l *Language) entry(key string) *entry {
	if cached := (*l.found.Load())[key]; cached != nil {
		return cached
	}
	found := l.find(key)
	if found != nil {
		// Of two writers at once, one loses its entry, and finds it again next time.
		grown := maps.Clone(*l.found.Load())
		grown[key] = found
		l.found.Store(&grown)
	}
	return found
}

// find takes a key that may end in a form, and falls back to the message itself, and then to English.
func (l *Language) find(key string) *entry {
	if base, form, hasForm := cutForm(key); hasForm {
		found := l.entry(base)
		if found != nil && found.forms[form] != nil {
			return found.forms[form]
		}
		return found
	}
	if found := findEntry(l.tag, key); found != nil || l == English {
		return found
	}
	english := English.entry(key)
	if english != nil && l == Pseudo {
		return accented(english)
	}
	return english
}
