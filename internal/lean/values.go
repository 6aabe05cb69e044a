package lean

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	templruntime "github.com/a-h/templ/runtime"
)

// printable is what templ allows between braces.
type printable interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64 | ~complex64 | ~complex128 | ~string | ~bool
}

// Text writes a value as an element's text or in an ordinary attribute.
func Text[T printable](b *Buffer, value T) {
	switch plain := any(value).(type) {
	case string:
		b.Escape(plain)
	case int:
		b.Number(plain)
	case bool:
		b.Raw(strconv.FormatBool(plain))
	default:
		b.Escape(fmt.Sprint(value))
	}
}

// URL writes an address in an attribute. Unless it is vouched for or the site's own, templ must first find it harmless.
func URL[T ~string](b *Buffer, value T) {
	if _, vouched := any(value).(templ.SafeURL); vouched || strings.HasPrefix(string(value), "/") {
		b.Escape(string(value))
	} else {
		b.Escape(string(templ.URL(string(value))))
	}
}

// Classes writes the value of a class attribute, from names and templ.KV pairs.
func (b *Buffer) Classes(classes ...any) {
	if only, isName := classes[0].(string); isName && len(classes) == 1 {
		b.Escape(only)
		return
	}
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
var ordinary = []string{"data-motion", "class", "method", "hx-post", "hx-target", "hx-swap", "hx-sync", "data-sea", "data-cues", "opacity"}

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
	// JSON is nearly twice as long with its quotation marks escaped.
	if strings.HasPrefix(text, "[") && !strings.Contains(text, "'") && !strings.Contains(text, "&") && !strings.Contains(text, "<") {
		b.html = append(append(append(append(append(b.html, ' '), name...), "='"...), text...), '\'')
		return
	}
	b.Attribute(name, text)
}
