package ui

import (
	"github.com/a-h/templ"

	"quarterdeck/internal/lean"
)

// A board has hundreds of what is in this file, so it is written without templates.

// Tap is the submit button or link behind every control. The zero Action gives
// an inert element. A label, if given, replaces the children for screen readers.
// A spot that only explains is left to the arrow keys, so that Tab reaches the moves at once.
func Tap(action Action, class, label string) templ.Component {
	return lean.Template(func(ctx lean.Context, out *lean.Buffer) error {
		endTag := action.open(out, class, label)
		if children := templ.GetChildren(ctx); children != nil {
			out.Check(children.Render(out.ClearChildren(ctx), out))
		}
		out.Raw(endTag)
		return nil
	})
}

func (a Action) open(out *lean.Buffer, class, label string) (endTag string) {
	switch {
	case a.move != "":
		out.Raw(`<button name="move"`)
		out.Attribute("value", a.move)
		endTag = "</button>"
	case a.href != "":
		out.Raw("<a")
		out.Attribute("href", a.href)
		if out.Attribute("data-pick", a.pick); a.back {
			out.Raw(" data-back")
		}
		if a.repeats {
			out.Raw(" data-repeat")
		}
		endTag = "</a>"
	case a.topic != "":
		out.Raw(`<button type="button" popovertarget="key-`)
		out.Escape(a.topic)
		out.Raw(`"`)
		endTag = "</button>"
	default:
		out.Raw("<span")
		endTag = "</span>"
	}
	if out.Attribute("class", class); label != "" {
		if endTag == "</span>" {
			out.Raw(` role="img"`)
		}
		out.Attribute("aria-label", label)
	}
	if a.topic != "" && class == "spot" {
		out.Raw(` tabindex="-1"`)
	}
	out.Raw(">")
	return endTag
}

// Spot is an invisible, named part of a chart, laid over the art. With an action
// it can be tapped and focused; with the zero Action it only names the place.
func Spot(box Box, action Action, label string) templ.Component {
	return lean.Template(func(_ lean.Context, out *lean.Buffer) error { return writeSpot(out, box, action, label) })
}

func writeSpot(out *lean.Buffer, box Box, action Action, label string) error {
	if action == (Action{}) {
		box.write(out, `<rect x="`, `" fill="none" role="img" aria-label="`)
		out.Escape(label)
		out.Raw(`"></rect>`)
		return nil
	}
	box.write(out, `<foreignObject x="`, `">`)
	out.Raw(action.open(out, "spot", label))
	out.Raw("</foreignObject>")
	return nil
}

// Use places a symbol in a chart.
func Use(symbol string, box Box) templ.Component {
	return lean.Template(func(_ lean.Context, out *lean.Buffer) error { return writeUse(out, symbol, box) })
}

func writeUse(out *lean.Buffer, symbol string, box Box) error {
	out.Raw(`<use href="`)
	lean.URL(out, symbol)
	box.write(out, `" x="`, `"></use>`)
	return nil
}

func (b Box) write(out *lean.Buffer, before, after string) {
	out.Raw(before)
	out.Number(b.X)
	out.Raw(`" y="`)
	out.Number(b.Y)
	out.Raw(`" width="`)
	out.Number(b.W)
	out.Raw(`" height="`)
	out.Number(b.H)
	out.Raw(after)
}
