package lean_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/a-h/templ"
	templruntime "github.com/a-h/templ/runtime"
	"golang.org/x/net/html"

	"quarterdeck/internal/lean"
	"quarterdeck/internal/testing/seed"
)

func written(t *testing.T, write func(*lean.Buffer)) (text string) {
	t.Helper()
	template := lean.Template(func(_ lean.Context, out *lean.Buffer) error { write(out); return nil })
	if err := lean.With(t.Context(), template, func(html []byte) { text = string(html) }); err != nil {
		t.Fatal(err)
	}
	return text
}

func hostileTexts(t *testing.T) []string {
	random, bits := seed.Rand(t), []string{"<", ">", "&", `"`, "'", "[", "/", "é", " ", "plain words", "javascript:", "https://example.org", "#"}
	texts := make([]string, 500)
	for i := range texts {
		for range random.IntN(8) {
			texts[i] += bits[random.IntN(len(bits))]
		}
	}
	return texts
}

func TestTextsNumbersAndAddressesAreWrittenAsTemplWritesThem(t *testing.T) {
	for _, text := range hostileTexts(t) {
		if got, want := written(t, func(out *lean.Buffer) { lean.Text(out, text) }), templ.EscapeString(text); got != want {
			t.Errorf("the text %q is written %q, want %q", text, got, want)
		}
		want, err := templruntime.NewAttributeExpression(text).ResolveURL(t.Context())
		if got := written(t, func(out *lean.Buffer) { lean.URL(out, text) }); got != want || err != nil {
			t.Errorf("the address %q is written %q, want %q (%v)", text, got, want, err)
		}
	}
	for n := -11; n < 1011; n++ {
		if got := written(t, func(out *lean.Buffer) { lean.Text(out, n) }); got != fmt.Sprint(n) {
			t.Errorf("%d is written %q", n, got)
		}
	}
}

func TestClassesAreChosenAsTemplChoosesThem(t *testing.T) {
	random := seed.Rand(t)
	for range 500 {
		classes := make([]any, 1+random.IntN(4))
		for i := range classes {
			if classes[i] = []string{"a", "b", `<c d>`}[random.IntN(3)]; random.IntN(2) == 0 {
				classes[i] = templ.KV(classes[i].(string), random.IntN(2) == 0)
			}
		}
		if got, want := written(t, func(out *lean.Buffer) { out.Classes(classes...) }), templ.EscapeString(templ.CSSClasses(classes).String()); got != want {
			t.Errorf("%v is written %q, want %q", classes, got, want)
		}
	}
}

func TestABrowserReadsSpreadAttributesAsItReadsTempls(t *testing.T) {
	read := func(attributes string) string {
		tokens := html.NewTokenizer(strings.NewReader("<form" + attributes + ">"))
		tokens.Next()
		return fmt.Sprint(tokens.Token().Attr, tokens.Next())
	}
	for _, text := range hostileTexts(t) {
		attributes := templ.OrderedAttributes{{Key: "data-motion", Value: text}, {Key: "action", Value: text}, {Key: "title", Value: text}, {Key: "hidden", Value: true}}
		var want strings.Builder
		if err := templruntime.RenderAttributes(t.Context(), &want, &want, "form", attributes); err != nil {
			t.Fatal(err)
		}
		if got := written(t, func(out *lean.Buffer) { out.Spread(t.Context(), "form", attributes) }); read(got) != read(want.String()) {
			t.Errorf("%q is spread as%s, want%s", text, got, want.String())
		}
	}
}

func TestAFailureWithinATemplateWritesNothing(t *testing.T) {
	failure := errors.New("a fault")
	inner := lean.Template(func(context.Context, *lean.Buffer) error { return failure })
	outer := lean.Template(func(ctx lean.Context, out *lean.Buffer) error {
		out.Raw("<p>")
		out.Check(inner.Render(ctx, out))
		return nil
	})
	var page strings.Builder
	if err := outer.Render(t.Context(), &page); !errors.Is(err, failure) || page.Len() > 0 {
		t.Errorf("it wrote %q, and gave %v", page.String(), err)
	}
}
