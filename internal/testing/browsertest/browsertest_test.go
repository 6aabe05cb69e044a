package browsertest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
)

func TestMain(m *testing.M) { Main(m) }

func serve(t *testing.T, body string) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "img-src 'self' data:")
		// A failed write shows as a broken page.
		_, _ = io.WriteString(w, `<!doctype html><html lang="en"><title>Test</title><link rel="icon" href="data:,">`+
			`<meta name="viewport" content="width=device-width"><main><h1>Test</h1>`+body+`</main>`)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestTapsReachOnlyWhatAPersonCan(t *testing.T) {
	address := serve(t, `<div style="position:relative"><button id="covered">A</button><p style="position:absolute;inset:0;margin:0"></p></div>
		<div style="overflow:hidden"><button id="clipped" style="margin-left:2000px">B</button></div>
		<a id="below" href="/next" style="display:block;margin-top:2000px">C</a>`)
	for _, device := range []Device{Phone, Laptop.WithoutScripts()} {
		page := Open(t, device, address)
		for _, selector := range []string{"#covered", "#clipped"} {
			for range 2 { // the first try may only scroll
				if point := Eval[map[string]any](page, call(aim, selector, "")); point["why"] == nil {
					t.Errorf("%s can be tapped at %v", selector, point)
				}
			}
		}
		page.Loads(func() { page.Tap("#below") })
		if got := page.URL(); got != address+"/next" {
			t.Errorf("the tap led to %s", got)
		}
	}
}

func TestTabReachesTheLastOfManyStops(t *testing.T) {
	page := Open(t, Laptop, serve(t, strings.Repeat(`<a href="/">A</a> `, 300)+`<button id="last">B</button>`))
	page.TabTo("#last")
	if !page.Has("#last:focus") {
		t.Error("the focus is elsewhere")
	}
}

func TestFaultsAndViolationsAreNoticed(t *testing.T) {
	page := Open(t, Phone, serve(t, `<img src="http://`+PlainHost+`:1/a.png"><hr style="width:900px"><p style="color:#eee">Pale text</p>
		<script>console.error("logged"); missing()</script>`))
	faults := []string{"logged", "missing is not defined", "Content Security Policy"}
	page.Forgive(faults...)
	for _, want := range faults {
		apptest.Eventually(t, want, func() (noticed bool) {
			page.seen.with(func() { noticed = strings.Contains(fmt.Sprint(page.seen.faults), want) })
			return noticed
		})
	}
	violations := fmt.Sprint(page.Violations())
	for _, want := range []string{"image-alt", "scrolls sideways"} {
		if !strings.Contains(violations, want) {
			t.Errorf("%q is not among %s", want, violations)
		}
	}
	if found := fmt.Sprint(page.violationsOf(colourRules)); !strings.Contains(found, "color-contrast") {
		t.Errorf("the pale text is not among %s", found)
	}
}

func TestAStoppedChromiumIsGone(t *testing.T) {
	needs.Program(t, "Chromium")
	for _, device := range []Device{Phone, Phone.WithTabs()} {
		own := &build{find: buildFor(device).find}
		if err := own.start(); err != nil {
			t.Fatal(err)
		}
		own.stop()
		if _, err := own.browser.Timeout(apptest.Patience).Version(); err == nil {
			t.Errorf("on %+v, it still answers", device)
		}
	}
}

// The tests of Back and of tabs would prove nothing in a browser that lacked these ways.
func TestBackRestoresAPageAndATabBehindAnotherIsHidden(t *testing.T) {
	address := serve(t, `<script>addEventListener("pageshow", event => window.restored = event.persisted)</script>`)
	var page *Page
	for _, device := range []Device{Laptop, Laptop.WithTabs()} {
		page = Open(t, device, address)
		page.Go(address + "/next")
		if page.Back(); !Eval[bool](page, "restored") {
			t.Errorf("on %+v, Back loaded the page again", device)
		}
	}
	page.NewTab(address)
	page.Until("document.hidden")
	page.Front()
	page.Until("!document.hidden")
}
