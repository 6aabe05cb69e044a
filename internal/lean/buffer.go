package lean

import (
	"cmp"
	"strconv"
)

// Buffer is HTML being written. It keeps the first error, so that a template need not check each write.
type Buffer struct {
	html []byte
	err  error
	// childless is the context that ClearChildren gave the template that is being written.
	childless Context
	// parts is nil unless the reader holds an earlier text.
	parts Parts
}

// Check notes an error, if there is one.
func (b *Buffer) Check(err error) {
	if err != nil {
		b.err = cmp.Or(b.err, err)
	}
}

// Raw writes markup as it is. Inlined, its thousands of calls would swell the program.
//
//go:noinline
func (b *Buffer) Raw(html string) { b.html = append(b.html, html...) }

// Write is Raw for any other component.
func (b *Buffer) Write(html []byte) (int, error) {
	b.html = append(b.html, html...)
	return len(html), nil
}

// WriteString is Raw for io.WriteString.
func (b *Buffer) WriteString(html string) (int, error) {
	b.Raw(html)
	return len(html), nil
}

var (
	entities = [...]string{"", "&amp;", "&#39;", "&lt;", "&gt;", "&#34;"}
	entityOf = [256]uint8{'&': 1, '\'': 2, '<': 3, '>': 4, '"': 5}
)

// Escape writes text, in an element or in a quoted attribute.
func (b *Buffer) Escape(text string) {
	html, from := b.html, 0
	for i := harmless(text); i < len(text); i++ {
		if entity := entityOf[text[i]]; entity != 0 {
			html, from = append(append(html, text[from:i]...), entities[entity]...), i+1
		}
	}
	html = append(html, text[from:]...)
	b.html = html
}

// harmless counts leading bytes that need no escape, looking at eight at a time.
func harmless(text string) (count int) {
	for ; len(text) >= 8; text, count = text[8:], count+8 {
		if entityOf[text[0]]|entityOf[text[1]]|entityOf[text[2]]|entityOf[text[3]]|entityOf[text[4]]|entityOf[text[5]]|entityOf[text[6]]|entityOf[text[7]] != 0 {
			break
		}
	}
	return count
}

// Number writes a whole number.
func (b *Buffer) Number(n int) {
	switch {
	case n < 0 || n > 999:
		b.html = strconv.AppendInt(b.html, int64(n), 10)
	case n > 99:
		b.html = append(b.html, byte('0'+n/100), byte('0'+n/10%10), byte('0'+n%10))
	case n > 9:
		b.html = append(b.html, byte('0'+n/10), byte('0'+n%10))
	default:
		b.html = append(b.html, byte('0'+n))
	}
}

// Attribute writes a space, a name and its text.
func (b *Buffer) Attribute(name, text string) {
	b.html = append(append(append(b.html, ' '), name...), '=', '"')
	b.Escape(text)
	b.html = append(b.html, '"')
}
