package floor

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"quarterdeck/internal/testing/needs"
)

// Each sample is a file, with the feature for which it is refused, or "" if it passes.
var samples = []struct{ kind, source, feature string }{
	{"css", `a { color: color-mix(in srgb, red, blue) }`, "css.types.color.color-mix"},
	{"css", `a { --tint: color-mix(in srgb, red, blue) }`, "css.types.color.color-mix"},
	{"css", `a { color: red; color: color-mix(in srgb, red, blue) }`, ""},
	{"css", `a { color: red; color: color-mix(in srgb, var(--ink), blue) }`, "css.types.color.color-mix"},
	{"css", `a { color: oklch(from red l c h); color: light-dark(red, blue) }`, "css.types.color.light-dark"},
	{"css", `@container (width > 9em) { a { color: red } }`, "css.at-rules.container"},
	{"css", `@supports (container-type: size) { @container (min-width: 9em) { a { width: 9cqw } } }`, ""},
	{"css", `@supports (display: grid) { a { width: 9cqw } }`, "css.types.length.container_query_length_units"},
	{"css", `@supports not (container-type: size) { a { width: 9cqw } }`, "css.types.length.container_query_length_units"},
	{"css", `a { & b { color: red } }`, "css.selectors.nesting"},
	{"css", `a { color: red; b { color: red } }`, "css.syntax"},
	{"css", `a:popover-open { color: red }`, "css.selectors.popover-open"},
	{"css", `@media (width < 9em) { a { color: red } }`, "css.at-rules.media.range_syntax"},
	{"css", `@media (min-width: 9em) or (hover) { a { color: red } }`, "css.at-rules.media.or_syntax"},
	{"css", `a { backdrop-filter: blur(1px) }`, "css.properties.backdrop-filter"},
	{"css", `a { -webkit-backdrop-filter: blur(1px); backdrop-filter: blur(1px) }`, ""},
	{"css", `a { overflow: clip }`, "css.properties.overflow.clip"},
	{"css", `a:has(b) { height: 100dvh; translate: 0 1px }`, ""},
	{"js", `AbortSignal.timeout(1);`, "api.AbortSignal.timeout_static"},
	{"js", `[1].toSorted();`, "javascript.builtins.Array.toSorted"},
	{"js", `document.querySelector("form")?.requestSubmit();`, "api.HTMLFormElement.requestSubmit"},
	{"js", `(unknown) => unknown.showPopover();`, "api.HTMLElement.showPopover"},
	{"js", `(unknown) => unknown.delay;`, ""},
	{"js", `requestIdleCallback(() => {});`, "api.Window.requestIdleCallback"},
	{"js", `addEventListener("scrollend", () => {});`, "api.Document.scrollend_event"},
	{"js", `document.querySelector(":popover-open");`, "css.selectors.popover-open"},
	{"js", `/(?<=a)b/.test("ab");`, "javascript.regular_expressions.lookbehind_assertion"},
	{"js", `class A { static {} }`, "javascript.classes.static.initialization_blocks"},
	{"js", `const a = 1; class B { b = (a) }`, "javascript.classes.public_class_fields"},
	{"js", `const own = { toSorted() {} }; own.toSorted(); [1].at(-1); class C { c = Number(1) }`, ""},
	{"templ", `<search></search>`, "html.elements.search"},
	{"templ", `<div class={ a > b } inert?={ c }></div>`, "html.global_attributes.inert"},
	{"templ", `<details name="one"></details>`, "html.elements.details.name"},
	{"templ", `<details open title="inert"></details>`, ""},
	{"svg", `<svg><style>a { color: light-dark(red, blue) }</style></svg>`, "css.types.color.light-dark"},
	{"go", `var _ = ui.Keyframe{"offsetDistance": "9px"}`, "css.properties.offset-distance"},
}

func TestTheCheckRefusesWhatIsTooNewAndNothingElse(t *testing.T) {
	needs.Program(t, "Node.js")
	root := t.TempDir()
	path := func(i int) string {
		return fmt.Sprintf("%s/%d.%s", []string{"static", "views/game/art"}[i%2], i, samples[i].kind)
	}
	for i, sample := range samples {
		file := filepath.Join(root, path(i))
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(sample.source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	// Listing the check here lets Go's test cache see a change to it.
	const check = "../../../.ci/floor"
	if _, err := os.ReadDir(check); err != nil {
		t.Fatal(err)
	}
	output, err := exec.Command("node", check+"/check.mjs", root).CombinedOutput()
	if err == nil {
		t.Error("the check passed")
	}
	for i, sample := range samples {
		if refused := strings.Contains(string(output), path(i)+":1: "+sample.feature); refused != (sample.feature != "") {
			t.Errorf("%s, which is %s, should be refused for %q", path(i), sample.source, sample.feature)
		}
	}
	if t.Failed() {
		t.Logf("the check said (%v):\n%s", err, output)
	}
}
