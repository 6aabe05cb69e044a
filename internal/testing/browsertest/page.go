package browsertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"

	"quarterdeck/internal/testing/apptest"
)

// Page is one tab. Its methods wait for what they need, and fail the test if it
// never comes. They work with scripts off too.
type Page struct {
	// Rod is for what this package has no method for. It is nil outside Chromium.
	Rod *rod.Page

	t      testing.TB
	driver driver
	user   *rod.Browser
	device Device
	seen   observed
	// unpainted is set while painting is off.
	unpainted bool
}

// driver is what every browser can do, which is enough to read a page and play on it.
type driver interface {
	// evaluate gives the value of an expression as JSON.
	evaluate(expression string) ([]byte, error)
	navigate(address string) error
	tap(x, y float64, when time.Time) error
	screenshot() ([]byte, error)
	// cookies are each NAME=VALUE.
	cookies() ([]string, error)
}

func (p *Page) tab() *rod.Page {
	if p.Rod == nil {
		p.t.Fatal("only Chromium can be driven to do this")
	}
	return p.Rod.Timeout(apptest.Patience)
}

func (p *Page) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// eval holds no handle on the document, so a swap or a reload cannot make it stale.
func (p *Page) eval(into any, expression string) error {
	value, err := p.driver.evaluate(expression)
	if err != nil || into == nil {
		return err
	}
	return json.Unmarshal(value, into)
}

// call writes a call of a JavaScript function.
func call(function string, args ...any) string {
	list, _ := json.Marshal(append([]any{}, args...)) // only strings and numbers are passed
	return fmt.Sprintf("(%s)(...%s)", function, list)
}

// Eval returns the value of a JavaScript expression, trying again while it throws.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	var value T
	var err error
	if !apptest.Poll(func() bool { err = p.eval(&value, expression); return err == nil }) {
		p.giveUp("%.200s: %v", expression, err)
	}
	return value
}

// Until waits for a JavaScript expression to be truthy.
func (p *Page) Until(expression string) {
	p.t.Helper()
	var holds bool
	var err error
	if !apptest.Poll(func() bool { err = p.eval(&holds, "!!("+expression+")"); return err == nil && holds }) {
		p.giveUp("gave up waiting for %s (error: %v)", expression, err)
	}
}

func (p *Page) giveUp(format string, args ...any) {
	p.t.Helper()
	var shown string
	if err := p.eval(&shown, `location.href + " shows: " + document.body.innerText.replace(/\s+/g, " ")`); err != nil {
		shown = "the page cannot be read: " + err.Error()
	}
	p.t.Fatalf("%s\n%.700s", fmt.Sprintf(format, args...), shown)
}

// Go loads an address.
func (p *Page) Go(address string) {
	p.t.Helper()
	p.Loads(func() {
		p.t.Helper()
		p.must(p.driver.navigate(address))
	})
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.Loads(func() { p.must(proto.PageReload{}.Call(p.tab())) })
}

// Back presses the browser's Back button.
func (p *Page) Back() {
	p.t.Helper()
	history, err := proto.PageGetNavigationHistory{}.Call(p.tab())
	p.must(err)
	earlier := history.Entries[history.CurrentIndex-1]
	p.must(proto.PageNavigateToHistoryEntry{EntryID: earlier.ID}.Call(p.tab()))
	p.Until(call(`url => location.href == url && document.readyState == "complete"`, earlier.URL))
}

// Loads does something that leads to a new document, and waits for it.
func (p *Page) Loads(action func()) {
	p.t.Helper()
	before := Eval[string](p, "String(performance.timeOrigin)")
	action()
	p.Until(call(`before => String(performance.timeOrigin) != before && document.readyState == "complete"`, before))
}

// Front makes this the user's visible tab.
func (p *Page) Front() {
	p.t.Helper()
	p.must(proto.PageBringToFront{}.Call(p.tab()))
}

// URL is the address that the page shows.
func (p *Page) URL() string {
	p.t.Helper()
	return Eval[string](p, "location.href")
}

// Has reports whether anything matches the selector now.
func (p *Page) Has(selector string) bool {
	p.t.Helper()
	return Eval[bool](p, call(`s => !!document.querySelector(s)`, selector))
}

// Wait waits for something to match the selector.
func (p *Page) Wait(selector string) {
	p.t.Helper()
	p.Until(call(`s => document.querySelector(s)`, selector))
}

// Text is the text of the first match, with single spaces.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return strings.Join(strings.Fields(p.Property(selector, "textContent")), " ")
}

// WaitText waits for a match that holds the text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.Until(call(`(s, text) => [...document.querySelectorAll(s)].some(e => e.textContent.includes(text))`, selector, text))
}

// Property is a DOM property of the first match, such as "value" or "href".
func (p *Page) Property(selector, name string) string {
	p.t.Helper()
	return Eval[string](p, call(`(s, name) => String(document.querySelector(s)[name])`, selector, name))
}

// Shot saves a screenshot as NAME.png in $QUARTERDECK_SHOTS, if that is set.
func (p *Page) Shot(name string) {
	p.t.Helper()
	p.must(p.saveShot(name))
}

func (p *Page) saveShot(name string) error {
	folder := os.Getenv("QUARTERDECK_SHOTS")
	if folder == "" {
		return nil
	}
	shot, err := p.driver.screenshot()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, strings.ReplaceAll(name, "/", "-")+".png"), shot, 0o644)
}
