package msg

import (
	"bytes"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// The forms that every message has, unless its catalogue spells them out.
const (
	// capitalForm starts with a capital letter.
	capitalForm = "capital"
	// clauseForm is a sentence without its first capital and its full stop.
	clauseForm = "clause"
)

// Missing starts what is shown for a key or an argument that is not there.
const Missing = "%!(MISSING "

// Writer takes a message part by part, so that a page can escape and mark it.
type Writer interface {
	Text(text string)
	// Tag opens or closes markup. The value is the argument of the tag's name, if any.
	Tag(name string, value any, opening bool)
	// Show is offered each value that is not text or a number, and reports whether it wrote it.
	Show(value any) bool
}

// T words a message as plain text, from its key and arguments.
func (l *Language) T(key string, args ...any) string {
	l = l.orEnglish()
	if found := l.entry(key); found != nil && found.plurals == nil && len(found.other) == 1 && found.other[0].kind == words {
		return found.other[0].text
	}
	return l.plain(key, args, "")
}

func (l *Language) plain(key string, args []any, form string) string {
	out := buffers.Get().(*plainText)
	defer buffers.Put(out)
	out.Reset()
	(&wording{language: l, out: out}).message(key, args, form)
	return out.String()
}

// Text words a message as plain text.
func (l *Language) Text(m Msg) string { return l.T(m.key, m.arguments()...) }

// Write words a message into out.
func (l *Language) Write(out Writer, m Msg) {
	(&wording{language: l.orEnglish(), out: out}).message(m.key, m.arguments(), "")
}

// Known reports whether the catalogues still have all that a stored message names.
func (m Msg) Known() bool { return !m.IsZero() && !strings.Contains(m.String(), Missing) }

type plainText struct{ bytes.Buffer }

var buffers = sync.Pool{New: func() any { return &plainText{} }}

func (p *plainText) Text(text string)    { p.WriteString(text) }
func (*plainText) Tag(string, any, bool) {}
func (*plainText) Show(any) bool         { return false }

// wording is one message being written.
type wording struct {
	language *Language
	out      Writer
	// capital is set while the next letter must be a capital.
	capital bool
}

func (w *wording) message(key string, args []any, form string) {
	if key == "" {
		return
	}
	found := w.language.entry(key)
	if found == nil {
		w.text(Missing + key + ")")
		return
	}
	if spelled := found.forms[form]; spelled != nil {
		found, form = spelled, ""
	}
	w.capital = w.capital || form == capitalForm
	parts := w.language.choose(found, args)
	for i, p := range parts {
		switch {
		case form == clauseForm:
			p = p.inClause(i == 0, i == len(parts)-1)
		case form != capitalForm && p.form == "" && strings.HasPrefix(key, listPrefix):
			p.form = form
		}
		w.part(p, args)
	}
}

func (w *wording) part(p part, args []any) {
	if p.kind == words {
		w.text(p.text)
		return
	}
	value, given := argument(args, p.text)
	switch {
	case p.takesArgument() && !given:
		w.text(Missing + p.text + ")")
	case p.kind == placeholder:
		w.capital = w.capital || p.capital
		w.value(value, p.form)
	default:
		w.out.Tag(p.text, value, p.kind == openTag)
	}
}

func (w *wording) value(value any, form string) {
	switch v := value.(type) {
	case Msg:
		w.message(v.key, v.arguments(), form)
	case string:
		w.capital = w.capital || form == capitalForm
		w.text(v)
	case int:
		w.text(strconv.Itoa(v))
	default:
		if w.out.Show(value) {
			w.capital = false
		} else {
			w.value(reduce(value), form)
		}
	}
}

func (w *wording) text(text string) {
	if w.capital && text != "" {
		first, size := utf8.DecodeRuneInString(text)
		if unicode.IsLower(first) {
			text = string(unicode.ToUpper(first)) + text[size:]
		}
		w.capital = false
	}
	w.out.Text(text)
}

// inClause is the part as it stands in the middle of another sentence. An
// argument keeps its own capital, and so does a word such as "JSON".
func (p part) inClause(first, last bool) part {
	if first && p.form == capitalForm {
		p.form = ""
	}
	p.capital = p.capital && !first
	if p.kind != words {
		return p
	}
	letter, size := utf8.DecodeRuneInString(p.text)
	if next, _ := utf8.DecodeRuneInString(p.text[size:]); first && !unicode.IsUpper(next) {
		p.text = string(unicode.ToLower(letter)) + p.text[size:]
	}
	if last {
		p.text = strings.TrimSuffix(p.text, ".")
	}
	return p
}
