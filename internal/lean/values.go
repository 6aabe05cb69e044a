package lean

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"
	templruntime "github.com/a-h/templ/runtime"
)

// printable is what templ allows between braces.
type printable interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64 | ~complex64 | ~complex128 | ~string | ~bool
}

// Value is what stood between braces in a template.
type Value struct {
	text     string
	number   int
	isNumber bool
	err      error
}

// Text takes a value for an element's text or an ordinary attribute.
func Text[T printable](value T, errs ...error) Value {
	taken := Value{}
	switch plain := any(value).(type) {
	case string:
		taken.text = plain
	case int:
		taken.number, taken.isNumber = plain, true
	default:
		taken.text = fmt.Sprint(value)
	}
	if len(errs) > 0 {
		taken.err = errors.Join(errs...)
	}
	return taken
}

// URL takes a value for an attribute that holds an address, which templ must first find harmless.
func URL[T printable](value T, errs ...error) Value {
	if vouched, is := any(value).(templ.SafeURL); is {
		return Text(string(vouched), errs...)
	}
	taken := Text(value, errs...)
	if !strings.HasPrefix(taken.text, "/") {
		taken.text = string(templ.URL(taken.text))
	}
	return taken
}

// Put writes a value.
func (b *Buffer) Put(value Value) {
	if b.Check(value.err); value.isNumber {
		b.Number(value.number)
	} else {
		b.Escape(value.text)
	}
}

// Classes writes the value of a class attribute, from names and templ.KV pairs.
func (b *Buffer) Classes(classes ...any) {
	names := make([]templ.KeyValue[string, bool], 0, 8)
	for _, class := range classes {
		switch class := class.(type) {
		case string:
			names = append(names, templ.KV(class, true))
		case templ.KeyValue[string, bool]:
			names = append(names, class)
		default:
			b.Check(errors.New("a class must be a string, or templ.KV of a string and a bool")) // For programs.
		}
	}
	space := ""
	for i, name := range names {
		// A name stands where it is first given, and its last mention decides whether it does.
		same := func(other templ.KeyValue[string, bool]) bool { return other.Key == name.Key }
		for _, later := range names[i+1:] {
			if same(later) {
				name.Value = later.Value
			}
		}
		if name.Value && !slices.ContainsFunc(names[:i], same) {
			b.Raw(space)
			b.Escape(name.Key)
			space = " "
		}
	}
}

// ordinary lists the attributes that boards spread, and whose text templ only escapes.
var ordinary = []string{"data-motion", "class", "method", "hx-post", "hx-target", "hx-swap", "hx-sync"}

// Spread writes a set of attributes.
func (b *Buffer) Spread(ctx Context, element string, attributes templ.Attributer) {
	if unordered, is := attributes.(templ.Attributes); is && len(unordered) <= 1 {
		for name, value := range unordered {
			b.attribute(ctx, element, name, value)
		}
		return
	}
	for _, item := range attributes.Items() {
		b.attribute(ctx, element, item.Key, item.Value)
	}
}

func (b *Buffer) attribute(ctx Context, element, name string, value any) {
	text, isText := value.(string)
	isOwnAddress := name == "action" && strings.HasPrefix(text, "/")
	if !isText || (!isOwnAddress && !slices.Contains(ordinary, name)) {
		b.Check(templruntime.RenderAttributes(ctx, b, b, element, templ.OrderedAttributes{{Key: name, Value: value}}))
		return
	}
	b.html = append(append(b.html, ' '), name...)
	// JSON is nearly twice as long with its quotation marks escaped.
	if strings.Contains(text, `"`) && !strings.Contains(text, "'") && !strings.Contains(text, "&") && !strings.Contains(text, "<") {
		b.html = append(append(append(b.html, "='"...), text...), '\'')
		return
	}
	b.Raw(`="`)
	b.Escape(text)
	b.Raw(`"`)
}
