package e2e

import (
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/models"
)

// routeMap holds the site's routes, and which of them the walks have taken.
type routeMap struct {
	router *echo.Echo
	mu     sync.Mutex
	taken  map[string]bool
}

func newRouteMap(t *testing.T) *routeMap {
	store, err := models.ClaimSQLite(t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	site, err := handlers.New(handlers.Config{Store: store, BaseURL: func() string { return "" }})
	must(t, err)
	return &routeMap{router: site.(*echo.Echo), taken: map[string]bool{}}
}

// of gives a request's route, such as "GET /m/:id".
func (r *routeMap) of(method, path string) string {
	c := r.router.NewContext(nil, nil)
	r.router.Router().Find(method, path, c)
	return method + " " + c.Path()
}

// wordless matches the routes that give no page. A stream sends a page's own parts.
var wordless = regexp.MustCompile(`^HEAD| /(api/|static/|pictures/|healthz|favicon)|/(stream|heard)$|\.json$|` + paths.Presence + `$`)

// untaken lists the routes of pages and forms that no walk has asked for.
func (r *routeMap) untaken() (names []string) {
	forms := map[string]bool{}
	for _, route := range r.router.Routes() {
		forms[route.Path] = forms[route.Path] || route.Method == http.MethodPost
	}
	for _, route := range r.router.Routes() {
		// A form's address may only redirect a GET, so sending the form will do.
		name := route.Method + " " + route.Path
		if !wordless.MatchString(name) && !r.taken[name] && (route.Method == http.MethodPost || !forms[route.Path]) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// noting records each request's route, redirects included.
type noting struct {
	http.RoundTripper
	routes *routeMap
}

func (n noting) RoundTrip(request *http.Request) (*http.Response, error) {
	n.routes.mu.Lock()
	n.routes.taken[n.routes.of(request.Method, request.URL.Path)] = true
	n.routes.mu.Unlock()
	return n.RoundTripper.RoundTrip(request)
}

// walk reads a server's pages and mails in the pseudo-language. All that its
// people type has an accent, so every word without one is ours.
type walk struct {
	postal
	t      *testing.T
	routes *routeMap
	faults map[string]bool
}

func (w *walk) visitor() *apptest.Visitor { return w.adopt(w.Visitor()) }

func (w *walk) adopt(v *apptest.Visitor) *apptest.Visitor {
	v.HTTP.Transport = noting{v.HTTP.Transport, w.routes}
	v.Open(paths.WithLanguage(paths.Home, msg.Pseudo.Tag()))
	return v
}

func (w *walk) check(where string, texts ...string) {
	w.t.Helper()
	for _, text := range texts {
		if words := unaccented(text); len(words) > 0 && !w.faults[words[0]] {
			w.faults[words[0]] = true
			w.t.Errorf("%s: %q has no accent in %.200q", where, words, strings.TrimSpace(text))
		}
	}
}

// read checks a page, and returns it.
func (w *walk) read(page *apptest.Page) *apptest.Page {
	w.t.Helper()
	if page.Status >= http.StatusInternalServerError {
		w.t.Errorf("%s answered %d", page.URL.Path, page.Status)
	}
	if strings.HasPrefix(page.Header.Get("Content-Type"), "text/html") {
		w.check(page.URL.RequestURI(), readable(page.Document)...)
		if language := page.Find("html").AttrOr("lang", ""); language != msg.Pseudo.Tag() {
			w.t.Errorf("%s says that it is in %q", page.URL.Path, language)
		}
	}
	return page
}

// readMail checks all the mail to an address.
func (w *walk) readMail(address string) {
	w.t.Helper()
	w.AwaitEmptyOutbox()
	for _, mail := range w.office.Inbox(address, "") {
		page, err := goquery.NewDocumentFromReader(strings.NewReader(mail.HTML))
		must(w.t, err)
		w.check("the mail "+mail.Subject, append(readable(page), mail.Subject, mail.Text)...)
	}
}

// tour is one visitor's way through all that a page leads to.
type tour struct {
	*walk
	visitor *apptest.Visitor
	// met holds the kinds of link and button, so that one of each is tried.
	met   map[string]bool
	forms []*apptest.Form
}

// look reads a page, and one page of each kind that its links lead to.
func (w *walk) look(v *apptest.Visitor, page *apptest.Page) *tour {
	w.t.Helper()
	tour := &tour{walk: w, visitor: v, met: map[string]bool{}}
	tour.follow(page)
	return tour
}

// walkedApart matches what the home page would lead every tour through, and has a walk of its own.
var walkedApart = regexp.MustCompile(`^/(puzzles|solo|leagues|leaders)`)

func (t *tour) follow(page *apptest.Page) {
	t.t.Helper()
	t.read(page)
	t.collectForms(page)
	for _, link := range page.Values("a[href^='/']:not(.languages a)", "href") {
		if !walkedApart.MatchString(link) && t.isNew(http.MethodGet, link, "") {
			t.follow(t.visitor.Get(link))
		}
	}
}

func (t *tour) isNew(method, address, button string) bool {
	parsed, err := url.Parse(address)
	must(t.t, err)
	kind := t.routes.of(method, parsed.Path) + " " + button + strings.Join(slices.Sorted(maps.Keys(parsed.Query())), ",")
	isNew := !t.met[kind]
	t.met[kind] = true
	return isNew
}

// typed is what a tour puts into a field that is empty.
var typed = map[string]string{"name": "Renée", "address": "renee@example.org", "message": "Olé", "text": "Zoë\nJosé", "minutes": "5"}

// collectForms fills in each button's form twice: as it stands, and with its empty fields typed in.
func (t *tour) collectForms(page *apptest.Page) {
	const pressing = "data-pressed-by-the-test"
	for _, button := range page.Find("form button, button[form]").Not("[type=button], [disabled]").EachIter() {
		button.SetAttr(pressing, "")
		bare, filled := page.Form("["+pressing+"]"), page.Form("["+pressing+"]")
		button.RemoveAttr(pressing)
		name := button.AttrOr("name", "")
		if name != "move" {
			name += button.AttrOr("value", "")
		}
		if !t.isNew(bare.Method, bare.Action, name) {
			continue
		}
		for field, value := range typed {
			if filled.Fields.Has(field) && filled.Fields.Get(field) == "" {
				filled.Fields.Set(field, value)
			}
		}
		t.forms = append(t.forms, bare, filled)
	}
}

// final matches the forms that take something away, and so must wait for the others.
var final = regexp.MustCompile(`/(resign|cancel|decline|leave|end|release|revoke|reissue|delete|sign-out)(\?|$)`)

// press sends every form that the tour has met or then meets, and follows each answer.
func (t *tour) press() {
	t.t.Helper()
	for len(t.forms) > 0 {
		next := slices.IndexFunc(t.forms, func(form *apptest.Form) bool { return !final.MatchString(form.Action) })
		if next < 0 {
			next = max(slices.IndexFunc(t.forms, func(form *apptest.Form) bool { return !strings.Contains(form.Action, paths.Profile+"/") }), 0)
		}
		form := t.forms[next]
		t.forms = slices.Delete(t.forms, next, next+1)
		t.follow(form.Send())
	}
}
