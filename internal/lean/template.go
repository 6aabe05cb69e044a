// Package lean is a quicker way to run templ's generated code, which otherwise
// takes most of a move's time. The command in rewrite points that code here.
//
// It writes the same bytes as templ does, and tests hold it to that. Whatever is
// not plain text or a number is left to templ.
package lean

import (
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
		return With(ctx, t, func(html []byte) error {
			_, err := w.Write(html)
			return err
		})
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
func With(ctx Context, component templ.Component, use func(html []byte) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	out := buffers.Get().(*Buffer)
	out.Check(component.Render(templ.InitializeContext(ctx), out))
	if out.err == nil {
		out.err = use(out.html)
	}
	err := out.err
	if *out = (Buffer{html: out.html[:0]}); cap(out.html) <= keptBuffer {
		buffers.Put(out)
	}
	return err
}

// ClearChildren is templ.ClearChildren, but makes no new context of one that it made itself.
func (b *Buffer) ClearChildren(ctx Context) Context {
	if ctx != b.childless {
		b.childless = templ.ClearChildren(ctx)
	}
	return b.childless
}
