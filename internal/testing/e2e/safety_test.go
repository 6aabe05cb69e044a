package e2e

import (
	"net/http"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

func TestFormsWorkFromOurPagesAndFromNoOtherSite(t *testing.T) {
	server := apptest.Start(t)
	for name, c := range map[string]struct {
		origin, site string
		accepted     bool
	}{
		"a browser on HTTPS":        {server.URL, "same-origin", true},
		"a browser on plain HTTP":   {server.URL, "", true},
		"an old browser":            {"", "", true},
		"another site":              {"https://elsewhere.example", "cross-site", false},
		"another port or subdomain": {"http://127.0.0.1:1", "same-site", false},
		"another site, plain HTTP":  {"http://elsewhere.example", "", false},
		"a sandboxed frame":         {"null", "", false},
	} {
		match := duel(server)
		page := server.Visitor().Open(match.Seats[0].URL).Form(endTurn).Send("Origin", c.origin, "Sec-Fetch-Site", c.site)
		if moved := match.View(0).Version == 1; moved != c.accepted || (page.Status == http.StatusForbidden) == c.accepted {
			t.Errorf("%s: status %d, moved: %t", name, page.Status, moved)
		}
	}
}

func TestEveryPageCarriesAStrictPolicy(t *testing.T) {
	server := apptest.Start(t)
	for _, path := range []string{"/", "/me", "/new/" + blackBones, "/rules/" + blackBones, duel(server).Seats[0].URL, "/missing"} {
		header := server.Visitor().Get(path).Header
		policy := header.Get("Content-Security-Policy")
		wantWords(t, policy, "default-src 'self'", "frame-ancestors 'none'", "base-uri 'none'", "form-action 'self'")
		if strings.Contains(policy, "unsafe") || header.Get("X-Content-Type-Options") != "nosniff" || header.Get("Referrer-Policy") != "same-origin" {
			t.Errorf("%s has the headers %v", path, header)
		}
	}
}

func TestATokenStaysOutOfAddressesPagesAndTheLog(t *testing.T) {
	server := apptest.Start(t)
	match := duel(server)
	secret := strings.TrimPrefix(match.Token(0), match.ID)
	page := server.Visitor().Open(match.Seats[0].URL)
	server.Visitor().Get(match.Seats[0].URL + "x")
	match.Post(0, 7, "dance")
	shown := map[string]string{"the address": page.URL.String(), "the page": page.Body, "the view": asJSON(t, match.View(0))}
	shown["a rival's links"] = server.Visitor().Open(match.Seats[1].URL).Follow(`a[href$="/links"]`).Body
	shown["a spectator's links"] = server.Visitor().Open(match.URL + "/links?as=0").Body
	match.Play(0, "resign")
	shown["the export"] = export(server, match).Body
	server.Terminate()
	shown["the log"] = server.Log()
	for place, text := range shown {
		if strings.Contains(text, secret) {
			t.Errorf("the token is in %s", place)
		}
	}
}

func TestTheCookieSuitsPlainHTTPAndIsSecureOnHTTPS(t *testing.T) {
	server := apptest.Start(t)
	link := "/s/" + duel(server).Token(0)
	for _, secure := range []bool{false, true} {
		if secure {
			server.Restart("--base-url", "https://games.example")
		}
		client := apptest.NewClient(t, server.URL)
		client.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		cookie, err := http.ParseSetCookie(client.Do(http.MethodGet, link, "").Header.Get("Set-Cookie"))
		if err != nil || cookie.Secure != secure || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge < 300*24*3600 {
			t.Errorf("on HTTPS: %t; the cookie is %v (%v)", secure, cookie, err)
		}
	}
}

func TestACookieFromAnotherKeyGivesAFreshSession(t *testing.T) {
	visitor := apptest.Start(t).Visitor()
	visitor.Open("/me").Submit("main form button", "name", "Ann").OK()
	visitor.Base = apptest.Start(t).URL // Cookies do not tell ports apart.
	home := visitor.Open("/")
	wantWords(t, home.Words("header"), "Guest")
	if page := home.Submit(`form[action^="/play/"] button`).OK().Reload(); !page.Has(endTurn) {
		t.Errorf("the new session has no seat: %s", page.Words("main"))
	}
}

func TestANameStaysText(t *testing.T) {
	const name = `"><i id=x>{1}</i>%s&amp;`
	server := apptest.Start(t)
	match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{{Name: name}, bob}})
	rival := server.Visitor()
	form := rival.Open(match.Seats[1].URL).Form("#typed-move button", "typed", name)
	pages := []*apptest.Page{form.Send(), rival.Open("/")}
	match.Play(0, "end")
	pages = append(pages, rival.Open(match.URL+"/log"), server.Visitor().Open("/me").Submit("main form button", "name", name))
	match.Play(1, "resign")
	for _, page := range append(pages, rival.Open(match.URL)) {
		if page.Has("#x") || !strings.Contains(page.Words("body"), name) {
			t.Errorf("%s shows %s", page.URL.Path, page.Words("body"))
		}
	}
}

func TestABadFormNamesTheCauseAndKeepsWhatWasTyped(t *testing.T) {
	server := apptest.Start(t)
	visitor := server.Visitor()
	for _, c := range [][3]string{
		{"name", " ", "name is empty"},
		{"name", strings.Repeat("n", 41), "40"},
		{"seat-1", "none", "2–4"},
		{"seat-1", "me", "one seat"},
		{"seat-1", "bot-genius", "genius"},
		{"option-map", "moon", "moon"},
		{"first", "3", "start"},
	} {
		page := visitor.Open("/new/"+blackBones).Submit("main form button", "name-3", "Cy", c[0], c[1])
		wantWords(t, page.Words("#notice"), c[2])
		if page.Status != http.StatusUnprocessableEntity || page.Value("[name=name-3]", "value") != "Cy" {
			t.Errorf("%s=%q: status %d, or the form lost its text", c[0], c[1], page.Status)
		}
	}

	board := visitor.Open(duel(server).Seats[0].URL)
	for status, page := range map[int]*apptest.Page{
		http.StatusRequestEntityTooLarge: board.Submit(endTurn, "move", strings.Repeat("a", 100<<10)),
		http.StatusUnprocessableEntity:   board.Submit(endTurn, "version", "soon"),
		http.StatusNotFound:              visitor.Get("/new/chess"),
	} {
		if page.Status != status {
			t.Errorf("%s answered %d, want %d: %s", page.URL.Path, page.Status, status, page.Words("main"))
		}
	}
	if answer := visitor.Do(http.MethodPost, "/me", "name=%zz", "Content-Type", "application/x-www-form-urlencoded"); answer.Status != http.StatusBadRequest {
		t.Errorf("a malformed form was answered %d", answer.Status)
	}
	if version := board.Reload().Value("#board", "data-version"); version != "0" {
		t.Errorf("the match is at version %s", version)
	}
}
