package ui

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"quarterdeck/internal/msg"
)

// T words a message as plain text in the reader's language, from its key and arguments.
func T(ctx context.Context, key string, args ...any) string { return msg.In(ctx).T(key, args...) }

// Text words a message, or anything that has one, as plain text in the reader's language.
func Text(ctx context.Context, source msg.Source) string { return msg.In(ctx).Text(source.Message()) }

// HTML words a message that has tags, or components among its arguments.
func HTML(key string, args ...any) templ.Component { return Show(msg.New(key, args...)) }

// Show is HTML for a message that is made already.
func Show(source msg.Source) templ.Component { return marked{source.Message(), nil} }

// Element is the argument for a message's own tag, such as <Link>.
type Element struct{ name, class, href, target string }

// Link is the Element of a link. The class may be empty.
func Link(href, class string) Element {
	return Element{name: "a", class: class, href: string(templ.URL(href))}
}

// In makes a link open in the window of this name.
func (e Element) In(window string) Element {
	e.target = window
	return e
}

// Tag is any other Element. The class may be empty.
func Tag(name, class string) Element { return Element{name: name, class: class} }

// Name is a person's name as an argument. HTML keeps its direction from the words around it.
type Name string

// Render writes the name in a <bdi>.
func (n Name) Render(_ context.Context, out io.Writer) error {
	_, err := io.WriteString(out, "<bdi>"+templ.EscapeString(string(n))+"</bdi>")
	return err
}

// marked is a message as HTML. With a frame, its seats become names.
type marked struct {
	says  msg.Msg
	frame *Frame
}

func (m marked) Render(ctx context.Context, out io.Writer) error {
	w := &htmlWriter{ctx: ctx, out: out, frame: m.frame}
	language := msg.In(ctx)
	if m.frame != nil {
		language = m.frame.Language
	}
	language.Write(w, m.says)
	return w.err
}

// htmlWriter escapes all text, the catalogue's too, and keeps the first error.
type htmlWriter struct {
	ctx   context.Context
	out   io.Writer
	frame *Frame
	err   error
}

func (w *htmlWriter) Text(text string) {
	if w.frame != nil {
		w.Show(w.frame.Sentence(text))
	} else {
		w.write(templ.EscapeString(text))
	}
}

func (w *htmlWriter) Tag(name string, value any, opening bool) {
	element, given := value.(Element)
	if given {
		name = element.name
	}
	if !opening {
		w.write("</" + name + ">")
		return
	}
	w.write("<" + name + attribute("class", element.class) + attribute("href", element.href) + attribute("target", element.target) + ">")
}

func attribute(name, value string) string {
	if value == "" {
		return ""
	}
	return " " + name + `="` + templ.EscapeString(value) + `"`
}

func (w *htmlWriter) Show(value any) bool {
	component, shown := value.(templ.Component)
	if shown && w.err == nil {
		w.err = component.Render(templ.ClearChildren(w.ctx), w.out)
	}
	return shown
}

func (w *htmlWriter) write(html string) {
	if w.err == nil {
		_, w.err = io.WriteString(w.out, html)
	}
}
