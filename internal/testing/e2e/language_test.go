package e2e

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

const pseudo = "en-XA"

// accented reports whether text is in the pseudo-language, which puts an accent on every vowel.
func accented(text string) bool { return strings.ContainsAny(text, "áéíóú") }

// wantLanguage asks for a page that is not there, whose words are certain to be messages.
func wantLanguage(t *testing.T, browser *apptest.Visitor, want, why string) {
	t.Helper()
	page := browser.Get("/nowhere")
	if words := page.Words("main p"); words == "" || accented(words) != (want == pseudo) {
		t.Errorf("%s: the page says %q, want it in %s", why, words, want)
	}
	if tag := browser.Open("/").Value("html", "lang"); tag != want {
		t.Errorf("%s: the home page is in %s, want %s", why, tag, want)
	}
}

// pairedWith signs a new browser in to another's profile.
func pairedWith(owner, browser *apptest.Visitor) *apptest.Visitor {
	link := owner.Open("/me").Submit(`form[action="/me/device"] button`).OK().Value("input[readonly]", "value")
	browser.Open(link).Submit("main form button").OK()
	return browser
}

func TestAPagesLanguageIsTheChoiceThenTheProfilesThenTheBrowsers(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	ann := server.Visitor()
	wantLanguage(t, ann, "en", "nothing asked for")
	ann.Header.Set("Accept-Language", "tlh, x-none;q=0.5")
	wantLanguage(t, ann, "en", "a browser whose languages are not served")
	ann.Header.Set("Accept-Language", "en-XA, en;q=0.5")
	wantLanguage(t, ann, pseudo, "the browser's language")

	ann.Open("/rules/" + blackBones + "?lang=en-GB")
	wantLanguage(t, ann, "en", "a choice, over the browser's language")
	setTable(ann, "friend")
	phone := pairedWith(ann, server.Visitor())
	phone.Header.Set("Accept-Language", pseudo)
	wantLanguage(t, phone, "en", "the choice that a new profile took, over the browser's language")

	phone.Header.Del("Accept-Language")
	tablet := pairedWith(ann, server.Visitor())
	phone.Open("/me?lang=EN-xa")
	wantLanguage(t, tablet, pseudo, "the profile's language, chosen on another device")
	wantLanguage(t, ann, "en", "this browser's own choice, over the profile's")
}

func TestALanguageThatIsNotServedIsNoChoice(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	browser := server.Visitor()
	for _, earlier := range []string{"en", pseudo} {
		browser.Open("/?lang=" + earlier)
		for _, unknown := range []string{"tlh", "", "%22%3E%3Cb%3E", strings.Repeat("x", 5000)} {
			if tag := browser.Open("/?lang="+unknown+"&x=1").Value("html", "lang"); tag != earlier {
				t.Errorf("?lang=%.20s gave a page in %s, want %s", unknown, tag, earlier)
			}
		}
		wantLanguage(t, browser, earlier, "after languages that are not served")
	}
	refused := server.API().Call(http.MethodPost, "/matches", "", `{"game":"black-bones","seats":[{"name":"Ann"},{"name":"Bob","lang":"tlh"}]}`)
	if refused.Status != http.StatusUnprocessableEntity {
		t.Errorf("a seat in an unknown language got %d", refused.Status)
	}
	wantWords(t, refused.Body, `seats[1].lang: \"tlh\" is not a language of this server, which has: en`)
	wantNoWords(t, refused.Body, pseudo)
}

func TestTwoPeopleAtOneMatchEachReadTheirOwnLanguage(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	page := "/m/" + match.ID
	// Spectators differ in nothing but their language, and so do two devices in one seat.
	type reader struct {
		*apptest.Visitor
		language string
		stream   *apptest.Stream
	}
	var readers []reader
	for _, link := range []string{page, match.Seats[0].URL, match.Seats[1].URL} {
		for _, language := range []string{"en", pseudo} {
			browser := server.Visitor()
			browser.Open(link + "?lang=" + language)
			readers = append(readers, reader{browser, language, browser.Stream(page + "/stream")})
		}
	}
	match.Play(match.View(apptest.Spectator).Waiting[0], "end")
	for i, r := range readers {
		pushed := r.stream.Next()
		for !strings.Contains(pushed, `data-version="1"`) {
			pushed = r.stream.Next()
		}
		fragment := r.Do(http.MethodGet, page, "", "HX-Request", "true").Body
		for kind, board := range map[string]string{"stream": pushed, "fragment": fragment, "page": r.Open(page).Body} {
			if log := r.Parse(&apptest.Response{Body: board}).Words("#log"); log == "" || accented(log) != (r.language == pseudo) {
				t.Errorf("reader %d reads %s, and the log of their %s says %q", i, r.language, kind, log)
			}
		}
	}
}

func TestTheAPIAnswersInEnglishWhateverTheLanguage(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match, browser := duel(server), server.Visitor()
	browser.Header.Set("Accept-Language", pseudo)
	browser.Open("/?lang=" + pseudo)
	for _, test := range []struct{ method, path, body, want string }{
		{http.MethodGet, "/api/v1/nowhere", "", "there is nothing at this address"},
		{http.MethodPut, "/api/v1/games", "", "this address does not take that kind of request"},
		{http.MethodPost, "/api/v1/matches", strings.Repeat(" ", 70_000), "the request is too large: the limit is 64 KB"},
		{http.MethodPost, "/api/v1/matches/" + match.ID + "/moves", `{"version":0,"move":"fly"}`, match.Post(0, 0, "fly").Body},
	} {
		answer := browser.Do(test.method, test.path+"?lang="+pseudo, test.body, "Authorization", "Bearer "+match.Token(0))
		if answer.Status < http.StatusBadRequest || accented(answer.Body) || !strings.Contains(answer.Body, test.want) {
			t.Errorf("%s %s answered %d %s, want %s", test.method, test.path, answer.Status, answer.Body, test.want)
		}
	}
}

func TestOnlyPagesVaryWithTheLanguage(t *testing.T) {
	t.Parallel()
	browser := apptest.Start(t).Visitor()
	for _, address := range []string{"/", "/nowhere"} {
		wantWords(t, browser.Get(address).Header.Get("Vary"), "Accept-Encoding", "Accept-Language", "Cookie")
	}
	styles := browser.Do(http.MethodGet, "/static/app.css?lang="+pseudo, "")
	if vary, cookie := styles.Header.Get("Vary"), styles.Header.Get("Set-Cookie"); vary != "Accept-Encoding" || cookie != "" {
		t.Errorf("a file that caches may share varies with %q, and sets the cookie %q", vary, cookie)
	}
}

func TestScriptsAndTheManifestGetTheirWordsInThePagesLanguage(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	for _, language := range []string{"en", pseudo} {
		browser := server.Visitor()
		page := browser.Open("/m/" + match.ID + "?lang=" + language)
		var manifest struct{ Description string }
		must(t, json.Unmarshal([]byte(server.Visitor().Open(page.Value("link[rel=manifest]", "href")).Body), &manifest))
		words := []string{manifest.Description, browser.Open("/m/"+match.ID+"/links").Value("[data-copy]", "data-done")}
		for _, name := range []string{"out-of-touch", "no-answer", "failed", "no-move", "move", "days", "hours"} {
			words = append(words, page.Value("#connection", "data-"+name))
		}
		for _, text := range words {
			if text == "" || accented(text) != (language == pseudo) {
				t.Errorf("a page in %s has the words %q", language, text)
			}
		}
	}
}

func TestASeatIsMailedInTheLanguageThatItsAddressCameWith(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	const carolAt = "carol@example.org"
	created := p.API().Call(http.MethodPost, "/matches", "", map[string]any{
		"game": blackBones, "seats": []map[string]string{{"email": annAt, "lang": pseudo}, {"email": bobAt}},
	})
	if created.Status != http.StatusCreated {
		t.Fatalf("creating the match answered %d %s", created.Status, created.Body)
	}
	host := p.Visitor()
	host.Header.Set("Accept-Language", pseudo)
	inviteBob(host, carolAt).OK()
	for address, want := range map[string]bool{annAt: true, bobAt: false, carolAt: true} {
		if text := p.office.Await(address, "", 1).Text; accented(text) != want {
			t.Errorf("the invitation to %s says %q", address, text)
		}
	}
}
