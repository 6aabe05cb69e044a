package model

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"quarterdeck/internal/testing/apptest"
)

type browser struct {
	*apptest.Visitor
	name   string
	person *person
	// device counts the times that it has been signed out.
	device       int
	subscription *apptest.PushDevice
	// shown holds what the model expected of each page when that was last checked.
	shown map[string]string
}

// The ways in which a form reaches the server.
const (
	once       = "once"
	twice      = "twice in a row"
	together   = "twice at once"
	lost       = "with its answer lost"
	lostResent = "again after a lost answer"
)

var deliveries = []string{once, once, twice, together, lost, lostResent}

// send delivers a form in one of those ways, and returns the answers that came back.
// However it goes, the model expects the form to be carried out exactly once.
func (r *run) send(b *browser, form *apptest.Form) []*apptest.Page {
	return r.deliver(b, form, pick(r, deliveries))
}

func (r *run) deliver(b *browser, form *apptest.Form, way string) (answers []*apptest.Page) {
	r.note("  POST %s %s", strings.TrimPrefix(form.Action, r.server.URL), way)
	r.counts[way]++
	if way == lost || way == lostResent {
		r.sendUnheard(b, form)
	}
	switch way {
	case once, lostResent:
		answers = append(answers, form.Send())
	case twice:
		answers = append(answers, form.Send(), form.Send())
	case together:
		answers = make([]*apptest.Page, 2)
		var both sync.WaitGroup
		for i := range answers {
			both.Go(func() { answers[i] = form.Send() })
		}
		both.Wait()
	}
	// A move names its version, so its repeat is turned down. Any other gets the first one's answer.
	versioned := form.Fields.Has("version")
	for _, answer := range answers {
		if answer.Status != http.StatusOK && (!versioned || answer.Status != http.StatusConflict || way == once) {
			r.fail("the form was answered %d: %.300s", answer.Status, answer.Words("main"))
		}
		if answer.URL.Path != answers[0].URL.Path && !versioned {
			r.fail("the form led to both %s and %s", answers[0].URL.Path, answer.URL.Path)
		}
	}
	return answers
}

// sendUnheard posts with the browser's cookies, and lets nothing of the answer reach it.
func (r *run) sendUnheard(b *browser, form *apptest.Form) {
	action, err := url.Parse(form.Action)
	if err != nil {
		r.fail("%v", err)
	}
	deaf := apptest.NewClient(r.t, r.server.URL)
	defer deaf.HTTP.CloseIdleConnections()
	deaf.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for _, cookie := range b.HTTP.Jar.Cookies(action) {
		deaf.Header.Add("Cookie", cookie.String())
	}
	if answer := deaf.Do(http.MethodPost, form.Action, form.Fields.Encode(), "Content-Type", "application/x-www-form-urlencoded"); answer.Status >= http.StatusBadRequest {
		r.fail("the form was answered %d: %.300s", answer.Status, b.Parse(answer).Words("main"))
	}
}

// refused sends a form that must be forbidden, with these words.
func (r *run) refused(form *apptest.Form, words string) {
	r.note("  POST %s, to be refused", strings.TrimPrefix(form.Action, r.server.URL))
	if answer := form.Send(); answer.Status != http.StatusForbidden || !strings.Contains(answer.Words("main"), words) {
		r.fail("the form was answered %d, want a refusal with %q: %.300s", answer.Status, words, answer.Words("main"))
	}
}

// changed reports whether the model expects something else of a page than when it was last asked.
// Pages that few steps can change are loaded only then, which keeps the test short.
func (b *browser) changed(page string, want ...any) bool {
	was := b.shown[page]
	b.shown[page] = fmt.Sprint(want...)
	return was != b.shown[page]
}

// claims checks the success that the answers report: each must say one of these things.
func (r *run) claims(answers []*apptest.Page, words ...string) {
	for _, answer := range answers {
		if said := answer.Words("#done"); !slices.Contains(words, said) {
			r.fail("the page says %q, want one of %q", said, words)
		}
	}
}

func button(words string) string { return `button:contains("` + words + `")` }
