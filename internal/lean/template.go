// Package lean is a quicker way to run templ's generated code, which otherwise
// takes most of a move's time. The command in rewrite points that code here.
//
// It writes the same HTML as templ does, and tests hold it to that.
package lean

import (
	"cmp"
	"context"
	"io"
	"sync"

	"github.com/a-h/templ"
)

// Context spares generated code an import that its template may have too.
type Context = context.Context

// Template is a component that writes to a Buffer.
type Template func(ctx Context, out *Buffer) error

// Render writes the template. Templates within one another share a Buffer, which the outermost hands on.
func (t Template) Render(ctx Context, w io.Writer) error {
	out, nested := w.(*Buffer)
	if !nested {
		// Handing t to With would move every template's arguments to the heap.
		out = buffers.Get().(*Buffer)
		defer out.release()
		if out.Check(cmp.Or(ctx.Err(), t(templ.InitializeContext(ctx), out))); out.err == nil {
			_, out.err = w.Write(out.html)
		}
		return out.err
	}
	childless := out.childless
	err := t(ctx, out)
	out.childless = childless
	return err
}

var buffers = sync.Pool{New: func() any { return &Buffer{} }}

// keptBuffer is the most that a Buffer may hold and still be used again.
const keptBuffer = 256 << 10

// With renders a component in full and lends the result to use, which must not keep it.
func With(ctx Context, component templ.Component, use func(html []byte)) error {
	return WithParts(ctx, component, nil, use)
}

func (b *Buffer) release() {
	if *b = (Buffer{html: b.html[:0]}); cap(b.html) <= keptBuffer {
		buffers.Put(b)
	}
}

// ClearChildren is templ.ClearChildren, but makes no new context of one that it made itself.
func (b *Buffer) ClearChildren(ctx Context) Context {
	if ctx != b.childless {
		b.childless = templ.ClearChildren(ctx)
	}
	return b.childless
}
