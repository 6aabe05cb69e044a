package e2e

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

func TestALinkWithStrayCharactersLeadsToItsPage(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	match, n, browser := duel(p.Server), hostNight(t, p.Server), p.Visitor()
	signIn := p.askToSignIn(browser, annAt)
	p.API().Create(mailedDuel(blackBones))
	unsubscribe := p.office.Await(bobAt, invited, 1).StopLink()
	for _, link := range []string{
		"/", "/m/" + match.ID, match.Seats[0].URL, n.Join, n.Host, n.Projector, "/n/" + n.Code, signIn, unsubscribe,
		"/rules/" + blackBones, "/learn/" + blackBones + "/2", "/m/" + match.ID + "/replay?move=0&view=0", "/j?code=" + n.Code,
	} {
		want := browser.Open(link).URL
		shouted := *want
		if !strings.HasPrefix(want.Path, "/u/") && want.RawQuery == "" && strings.Count(want.Path, "/") == 2 {
			shouted.Path = strings.ToUpper(want.Path)
		}
		brought := []string{shouted.String()}
		for _, stray := range []string{"/", ".", ")", ").", "/.", ",", "!", "%20", "%29%2E", "%3E", "%22", "*", "%E3%80%82", "%E2%80%8B", "%0D%0A"} {
			if link != "/" || stray[0] != '/' {
				brought = append(brought, link+stray)
			}
		}
		for _, address := range brought {
			if page := browser.Get(address); page.Status != http.StatusOK || page.URL.String() != want.String() {
				t.Errorf("%s led to %s with status %d, want %s", address, page.URL, page.Status, want)
			}
		}
	}
	if !p.Visitor().Open(match.Seats[0].URL + ").").Has(endTurn) {
		t.Error("a mended seat link gave no seat")
	}
	if secret := match.Token(0)[len(match.ID):]; strings.Contains(p.Log(), secret) {
		t.Error("the log holds a token")
	}
}

func TestOnlyLinksToPagesAreMendedAndNoneLeadsAway(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match, client := duel(server), server.Visitor()
	client.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	base := "http://" + server.Addr()
	for _, path := range []string{
		"//example.org/", "//example.org/.", "/%2Fexample.org/", "/%5Cexample.org/", "/%09/example.org/", "/./example.org/",
		"/api/v1/games/", "/API/v1/games", "/api/v1/matches/" + match.ID + ".", "/static/app.css.",
	} {
		if answer := client.Do(http.MethodGet, base+path, ""); answer.Status != http.StatusNotFound {
			t.Errorf("%s answered %d, leading to %q", path, answer.Status, answer.Header.Get("Location"))
		}
	}
	if answer := client.Do(http.MethodPost, "/play/"+blackBones+".", ""); answer.Status != http.StatusNotFound {
		t.Errorf("a form with a stray full stop answered %d", answer.Status)
	}
	link, err := url.Parse(match.Seats[0].URL)
	must(t, err)
	header := client.Do(http.MethodGet, link.Path+".", "").Header
	if header.Get("Location") != link.Path || header.Get("Cache-Control") != "no-store" || header.Get("Referrer-Policy") != "no-referrer" {
		t.Errorf("a mended seat link came with %v", header)
	}
}
