package browsertest

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/go-rod/rod/lib/proto"
)

var (
	everyRule = []string{"wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"}
	// A theme changes only colours.
	colourRules = []string{"color-contrast", "link-in-text-block"}
)

const runAxe = `runOnly => axe.run({preload: false, resultTypes: ["violations"], runOnly}).then(result => result.violations.map(v =>
	v.id + ": " + v.help + v.nodes.slice(0, 4).map(n => "\n  " + n.html.slice(0, 160) + " " + (n.any[0]?.message ?? "")).join("")))`

// axeSource is read from where `make test` installs it.
var axeSource = sync.OnceValues(func() ([]byte, error) {
	cache := cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(os.Getenv("HOME"), ".cache"))
	source, err := os.ReadFile(filepath.Join(cache, "quarterdeck-tools", "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		return nil, fmt.Errorf("`make test` installs axe-core: %w", err)
	}
	return source, nil
})

// Violations lists what axe-core finds against WCAG 2.2 AA and its own best
// practices, and whether the page is wider than its screen. It needs scripts on.
func (p *Page) Violations() []string {
	p.t.Helper()
	return p.violationsOf(everyRule)
}

func (p *Page) violationsOf(rules []string) []string {
	p.t.Helper()
	if p.unpainted {
		// axe passes over what is clipped away.
		p.paint(true)
		defer p.paint(false)
	}
	if !Eval[bool](p, `"axe" in window`) {
		source, err := axeSource()
		p.must(err)
		p.must(p.eval(nil, string(source)+";0"))
	}
	// Colours in the middle of a fade would be judged as they are.
	p.Until(`document.getAnimations().every(a => a.playState != "running" || a.effect.getComputedTiming().endTime == Infinity)`)
	found := Eval[[]string](p, call(runAxe, rules))
	if width := Eval[int](p, "document.documentElement.scrollWidth"); width > p.device.Width {
		found = append(found, fmt.Sprintf("the page is %d px wide, and scrolls sideways", width))
	}
	return found
}

// Audit fails the test on any violation in the light or the dark theme, and takes
// a Shot of each.
func (p *Page) Audit(name string) {
	p.t.Helper()
	device := p.device
	defer p.Use(device)
	for _, theme := range []string{"light", "dark"} {
		device.Dark = theme == "dark"
		p.Use(device)
		label := fmt.Sprintf("%s-%d-%s", name, device.Width, theme)
		rules := everyRule
		if device.Dark {
			rules = colourRules
		}
		for _, violation := range p.violationsOf(rules) {
			p.t.Errorf("%s: %s", label, violation)
		}
		p.Shot(label)
	}
}

// Unnamed lists the roles of the controls and pictures that Chromium's accessibility tree leaves without a name.
func (p *Page) Unnamed() (roles []string) {
	p.t.Helper()
	tree, err := proto.AccessibilityGetFullAXTree{}.Call(p.tab())
	p.must(err)
	for _, node := range tree.Nodes {
		if node.Ignored || node.Role == nil || node.Name != nil && node.Name.Value.Str() != "" {
			continue
		}
		if role := node.Role.Value.Str(); slices.Contains([]string{"button", "link", "image", "textbox"}, role) {
			roles = append(roles, role)
		}
	}
	return roles
}
