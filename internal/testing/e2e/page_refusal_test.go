package e2e

import (
	"maps"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/rules"
)

// jargon is a field's path or key, a code point, an offset or a library's error.
var jargon = regexp.MustCompile(`(?i)\b(options?|seats|pace|seating|mime|multipart|strconv|json)[.:] ?(?-i:[a-z])|^(options|seats|pace|seating):|\w\[\d+\]|[a-z]_[a-z]|U\+|UTF|\bbytes?\b|\bEOF\b|invalid|%!|\{\d\}|version \d`)

func TestAPageAndTheAPIEachHaveTheirWordsForARefusal(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t, "--rate-limit=off")
	const seats = `"seats":[{"name":"Ann"},{"name":"Bob"}]`
	for _, c := range []struct {
		game            string
		fields          []string
		page, body, api string
	}{
		{"skyrose", []string{"option-kingdoms-0", "red", "option-kingdoms-1", "red"}, "Red: Baskul's Fire Jackals is chosen twice; give each seat a different kingdom",
			seats + `,"options":{"kingdoms":["red","red"]}`, `options.kingdoms: "red" is chosen twice`},
		{"skyrose", []string{"option-rounds", "0"}, "For “Rounds”, give a whole number from 1 to 100",
			seats + `,"options":{"rounds":0}`, `options.rounds: "0" is not a whole number from 1 to 100`},
		{blackBones, []string{"seat-1", "none"}, "Black Bones is for 2–4 players, not 1",
			`"seats":[{"name":"Ann"}]`, "seats: Black Bones is for 2–4 players, not 1"},
		{blackBones, []string{"seat-3", "local", "name-3", "A\tB"}, "Seat 4: the name holds a character that cannot be printed; try typing it",
			`"seats":[{"name":"Ann"},{"name":"A\tB"}]`, "seats[1]: the name holds a character that cannot be printed (U+0009)"},
		{blackBones, []string{"seconds", "-1"}, "Choose a time for each decision of up to 30 days",
			seats + `,"decision_seconds":-1`, "decision_seconds: a decision's time is from 0 (no limit) to 2592000 seconds"},
		{blackBones, []string{"timeout", "sink"}, "Choose what happens when time runs out",
			seats + `,"on_timeout":"sink"`, `on_timeout: "sink" is neither bot nor forfeit`},
	} {
		page := server.Visitor().Open("/new/"+c.game).Submit("main form button", c.fields...)
		if notice := page.Words("#notice"); page.Status != http.StatusUnprocessableEntity || !strings.HasPrefix(notice, c.page) {
			t.Errorf("%v answered %d %q, want %q", c.fields, page.Status, notice, c.page)
		}
		wantRefusal(t, server.API().Call(http.MethodPost, "/matches", "", `{"game":"`+c.game+`",`+c.body+`}`), http.StatusUnprocessableEntity, c.api)
	}
}

// spoil sends a form with each of its fields wrong in turn, and then damaged, and reads the refusals.
func spoil(t *testing.T, browser *apptest.Visitor, fresh func() *apptest.Form) {
	t.Helper()
	refusals := 0
	read := func(page *apptest.Page) {
		if page.Status < http.StatusBadRequest {
			return
		}
		refusals++
		words := page.Words("main")
		if page.Has("#notice") {
			words = page.Words("#notice")
		}
		if page.Status >= http.StatusInternalServerError || words == "" || jargon.MatchString(words) {
			t.Errorf("%s answered %d %q", page.URL.Path, page.Status, words)
		}
	}
	form := fresh()
	for field := range maps.Clone(form.Fields) {
		for _, bad := range []string{"-7", "\xff"} {
			good := form.Fields[field]
			form.Fields.Set(field, bad)
			page := form.Send()
			form.Fields[field] = good
			if read(page); page.Status < http.StatusBadRequest {
				form = fresh()
			}
		}
	}
	for kind, body := range map[string]string{"application/x-www-form-urlencoded": "name=%zz", "multipart/form-data; boundary=x": "--x\r\nbroken", "text/": "a"} {
		read(browser.Parse(browser.Do(http.MethodPost, form.Action, body, "Content-Type", kind)))
	}
	if refusals <= 3 {
		t.Errorf("%s refused no field", form.Action)
	}
}

func TestEveryRefusalOfAFormIsInAPlayersWords(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	server := apptest.Start(t, "--rate-limit=off")
	browser, n := server.Visitor(), hostNight(t, server)
	console := browser.Open(n.Host).URL.Path
	n.crowd(2)
	formAt := func(address, control string, fields ...string) func() *apptest.Form {
		return func() *apptest.Form { return browser.Open(address).Form(control, fields...) }
	}
	for _, g := range rules.Games {
		spoil(t, browser, formAt("/new/"+g.ID, "main form button", "seat-1", "local"))
		spoil(t, browser, func() *apptest.Form {
			server.API().Call(http.MethodPost, "/nights/"+n.Code+"/rounds/end", n.Token, "")
			return browser.Open(console + "/round/" + g.ID).Form("[name=seating]")
		})
		guest := server.Visitor()
		spoil(t, guest, func() *apptest.Form {
			lobby := browser.Open("/new/" + g.ID).Submit("main form button").OK()
			return guest.Open(lobby.URL.Path).Form(`form[action$="/join"] button`)
		})
		spoil(t, browser, func() *apptest.Form {
			match := server.API().Create(apptest.NewMatch{Game: g.ID, Rules: g.Revision, Seats: []apptest.Seat{ann, bob}})
			return browser.Open(match.Seats[0].URL).Form("input[name=typed]")
		})
	}
	spoil(t, browser, formAt("/me", "#name"))
	spoil(t, browser, formAt("/host", "#name"))

	match := duel(server)
	match.Play(0, "end")
	match.Play(0, "resign")
	spoil(t, browser, formAt("/m/"+match.ID+"/replay?move=1", `form[action$="/play-on"] button`))
}
