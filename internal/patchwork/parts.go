package patchwork

import (
	"bytes"
	"hash/maphash"
)

// part is a stretch of an outlined text that was written under a key.
type part struct {
	key uint64
	// from and count are its pieces, but for the last. That one goes on beyond the part, so its start is kept as text.
	from, count int32
	tail        string
}

// span is a part of the text that is being written. Of one that is held, only the tail is written.
type span struct {
	part
	start, end int32
	held       bool
}

// Draft follows the writing of a text that is to be patched, so that the
// parts which its base has need not be written again. It is a lean.Parts.
type Draft struct {
	base *Outline
	// scope is mixed into each key.
	scope uint64
	spans []span
	// depth counts the parts that are open. Only an outermost one is noted.
	depth int
	// next is where in the base's parts to look first.
	next int
}

// NewDraft takes a base, which may be nil. No part is shared between texts of different scopes.
func NewDraft[S comparable](base *Outline, scope S) *Draft {
	d := &Draft{base: base, scope: maphash.Comparable(hashSeed, scope)}
	if base != nil {
		d.spans = make([]span, 0, len(base.parts)+8)
	}
	return d
}

// Begin is told that a part starts at an offset. If the base holds it, only the tail is to be written, and no End follows.
func (d *Draft) Begin(key uint64, at int) (tail string, held bool) {
	if d.depth == 0 {
		s := span{part: part{key: key ^ d.scope}, start: int32(at)}
		s.part, s.held = d.find(s.key)
		if d.spans = append(d.spans, s); s.held {
			return s.tail, true
		}
	}
	d.depth++
	return "", false
}

// End is told where a part that was written ends.
func (d *Draft) End(at int) {
	if d.depth--; d.depth == 0 {
		d.spans[len(d.spans)-1].end = int32(at)
	}
}

func (d *Draft) find(key uint64) (found part, held bool) {
	if d.base != nil {
		for range d.base.parts {
			d.next %= len(d.base.parts)
			if d.next++; d.base.parts[d.next-1].key == key {
				return d.base.parts[d.next-1], true
			}
		}
	}
	return part{key: key}, false
}

// partsOf places the spans among the pieces of the text.
func (d *Draft) partsOf(html []byte, word string, pieces []spot) []part {
	parts := make([]part, 0, len(d.spans))
	before := 0
	for _, s := range d.spans {
		for before < len(pieces) && pieces[before].end < s.start {
			before++
		}
		startsPiece := before < len(pieces) && pieces[before].end == s.start
		if s.from = int32(before + 1); !s.held {
			if !startsPiece || s.end == s.start {
				continue
			}
			last := before
			for pieces[last].end < s.end {
				last++
			}
			tail := html[pieces[last-1].end:s.end]
			if word != "" && bytes.Contains(tail, []byte(word)) {
				continue
			}
			s.count, s.tail = int32(last)-s.from, string(tail)
		}
		parts = append(parts, s.part)
	}
	return parts
}
