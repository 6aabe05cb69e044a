package main

import (
	"go/format"
	"strings"
	"testing"

	"github.com/a-h/templ/generator"
	"github.com/a-h/templ/parser/v2"
)

func generated(t *testing.T, body string) string {
	t.Helper()
	file, err := parser.ParseString("package page\n\ntempl page(name string) {\n" + body + "\n}\n")
	var code strings.Builder
	if err == nil {
		_, err = generator.Generate(file, &code)
	}
	var formatted []byte
	if err == nil {
		formatted, err = format.Source([]byte(code.String()))
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(formatted)
}

func TestEachKindOfValueGoesThroughLeanOnce(t *testing.T) {
	once, err := rewrite(generated(t, `<a href={ name + "/1" } class={ name, "b" } title={ name + "2" } { more... }>{ name + "3" }</a>`))
	if err != nil {
		t.Fatal(err)
	}
	for _, call := range []string{`lean.URL(§, name+"/1")`, `§.Classes(name, "b")`, `lean.Text(§, name+"2")`, `§.Spread(ctx, "a", more)`, `lean.Text(§, name+"3")`} {
		if !strings.Contains(string(once), strings.ReplaceAll(call, "§", prefix+"Buffer")) {
			t.Errorf("%s is missing from\n%s", call, once)
		}
	}
	if twice, err := rewrite(string(once)); err != nil || string(twice) != string(once) {
		t.Errorf("rewritten again, it is\n%s (%v)", twice, err)
	}
}

func TestWhatLeanCannotWriteSafelyIsRefused(t *testing.T) {
	for _, body := range []string{`<p onclick={ script(name) }></p>`, `<script>const name = {{ name }};</script>`} {
		if code, err := rewrite(generated(t, body)); err == nil {
			t.Errorf("%s became\n%s", body, code)
		}
	}
}
