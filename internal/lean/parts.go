package lean

import (
	"cmp"
	"hash/maphash"

	"github.com/a-h/templ"
)

// Parts knows which parts of a text its reader holds from an earlier one.
type Parts interface {
	// Begin is told that a part starts at an offset. If it is held, the stand-in is written in its place.
	Begin(key uint64, at int) (standIn string, held bool)
	// End is told where a part that was not held ends.
	End(at int)
}

var keySeed = maphash.MakeSeed()

// Key names a part by its kind and by all that it shows. A pointer in that must be to something that lasts and never changes.
func Key[K comparable](kind string, shows K) uint64 {
	return maphash.Comparable(keySeed, struct {
		kind  string
		shows K
	}{kind, shows})
}

// BeginPart reports whether a part has to be written. If so, EndPart must follow it.
func (b *Buffer) BeginPart(key uint64) bool {
	if b.parts == nil {
		return true
	}
	standIn, held := b.parts.Begin(key, len(b.html))
	b.html = append(b.html, standIn...)
	return !held
}

// EndPart closes the last part that was begun.
func (b *Buffer) EndPart() {
	if b.parts != nil {
		b.parts.End(len(b.html))
	}
}

// WithParts is With for a reader who may hold some of the result.
func WithParts(ctx Context, component templ.Component, parts Parts, use func(html []byte)) error {
	out := buffers.Get().(*Buffer)
	defer out.release()
	out.parts = parts
	if out.Check(cmp.Or(ctx.Err(), component.Render(templ.InitializeContext(ctx), out))); out.err == nil {
		use(out.html)
	}
	return out.err
}
