package e2e

import (
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

func reading(browser *apptest.Visitor, acceptLanguage string) *apptest.Visitor {
	browser.Header.Set("Accept-Language", acceptLanguage)
	return browser
}

func wantIn(t *testing.T, page *apptest.Page, want, what string) {
	t.Helper()
	if tag := page.Value("html", "lang"); tag != want {
		t.Errorf("%s is in %s, want %s", what, tag, want)
	}
}

func switchLink(tag string) string { return `.languages a[lang="` + tag + `"]` }

func switchTo(page *apptest.Page, tag string) *apptest.Page {
	return page.Follow(switchLink(tag))
}

func TestABrowsersRegionFindsItsLanguage(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	for header, want := range map[string]string{"es-MX,es;q=0.9": "es", "pt-PT": "pt-BR", "de-CH,en;q=0.5": "de", "it,fr;q=0.8,en;q=0.5": "fr", "ja": "en"} {
		wantIn(t, reading(server.Visitor(), header).Open("/"), want, header)
	}
	wantIn(t, server.Visitor().Open("/?lang=pt"), "pt-BR", "?lang=pt")
}

func TestTheSwitchLeadsToTheSamePageInEachLanguage(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	browser, match := server.Visitor(), duel(server)
	for _, address := range []string{"/", "/nowhere", match.URL, paths.LessonStep(blackBones, 2), "/j?code=GONE"} {
		first := browser.Get(address)
		page := first
		for _, language := range msg.Offered() {
			page = browser.Get(page.Resolve(page.Value(switchLink(language.Tag()), "href")))
			wantIn(t, page, language.Tag(), address)
			if page.URL.Path != first.URL.Path || page.URL.Query().Get("code") != first.URL.Query().Get("code") || len(page.URL.Query()["lang"]) != 1 {
				t.Errorf("the switch leads from %s to %s", first.URL, page.URL)
			}
			wantWords(t, page.Find(".languages").Text(), language.T("layout.language.model-made"))
		}
	}
	// The answer to a refused form has no address of its own.
	refused := browser.Open(paths.NewMatch(blackBones)).Form("main form button", "name", strings.Repeat("x", 99))
	if page := switchTo(refused.Send("Referer", server.URL+paths.NewMatch(blackBones)), "fr").OK(); page.URL.Path != paths.NewMatch(blackBones) {
		t.Errorf("the switch leads from a refused form to %s", page.URL)
	}
	for _, from := range []string{"https://example.org/x", server.URL + "//example.org/x"} {
		if link := refused.Send("Referer", from).Value(switchLink("fr"), "href"); link != "/?lang=fr" {
			t.Errorf("after a form from %s, the switch leads to %s", from, link)
		}
	}
}

func TestPupilsFollowTheNightsLanguageUnlessTheyChoose(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	n := hostNight(t, server)
	host, follower, chooser := reading(server.Visitor(), "fr"), reading(server.Visitor(), "de"), reading(server.Visitor(), "de")
	wantIn(t, follower.Open(n.Join), "de", "the door of a night with no language")
	wantWords(t, n.call(http.MethodPatch, "", `{"lang":"tlh"}`, http.StatusUnprocessableEntity).Body, "lang: ", "pt-BR")
	wantWords(t, n.call(http.MethodPatch, "", `{"lang":"es-MX"}`, http.StatusOK).Body, `"lang":"es"`)

	door := follower.Open(n.Join)
	wantIn(t, door, "es", "the door")
	wantIn(t, follower.Open(paths.WithShownLanguage(n.Join, "fr")), "fr", "a door whose address names a language")
	door.Submit("#join button", "name", "Ana").OK()
	switchTo(chooser.Open(n.Join), "en").Submit("#join button", "name", "Bob").OK()
	n.startRound(blackBones)
	host.Open(n.Host + "?lang=fr")
	for _, language := range []string{"es", "pt-BR"} {
		wantIn(t, host.Open(paths.Console(n.Code).Settings()).Submit("#night-language button", "language", language), "fr", "the console")
		wantIn(t, host.Open(n.Projector), language, "the projector on the host's laptop")
		table := follower.Open(n.Join)
		wantIn(t, table, language, "a pupil's table")
		wantIn(t, follower.Open(paths.Rules(blackBones)), language, "a pupil's rules")
		wantIn(t, chooser.Open(table.URL.Path), "en", "the table of a pupil who chose")
	}
	own := switchTo(host.Open(n.Projector), "de")
	wantIn(t, own, "de", "a projector whose address names a language")
	wantWords(t, host.Stream(own.Value("#board", "data-stream")).Next(), `lang="de"`)

	n.call(http.MethodDelete, "", "", http.StatusNoContent)
	wantIn(t, follower.Open("/"), "de", "a pupil's home page after the night")
}

func TestWhatTheConsoleShowsTheRoomIsInTheRoomsLanguage(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	n.call(http.MethodPatch, "", `{"lang":"es"}`, http.StatusOK)
	console := switchTo(n.console(), "fr")
	puzzle := console.Follow("#puzzle")
	wantIn(t, puzzle.Submit(`form:has([name=typed]) button`, "typed", "end"), "es", "the puzzle after a move")
	wantIn(t, puzzle.Follow("#start-again"), "es", "the puzzle begun again")
	card := console.Follow("#teach").Follow(`a[href*="/card"]`)
	wantIn(t, card, "es", "the rules card")
	wantIn(t, console.Reload(), "fr", "the console afterwards")
	wantNoWords(t, card.Value(switchLink("de"), "href"), "in=")
}

func TestANightTakesItsHostsLanguageAndMakesUpNamesInIt(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	host, pupil := reading(server.Visitor(), "de"), server.Visitor()
	code := idIn(host.Open(paths.NewNight).Submit("main form button").OK().URL.Path)
	switchTo(pupil.Open(paths.Room(code)), "en").Submit("#join button", "name", "Ann").OK()
	switchTo(host.Open(paths.Console(code).Round(blackBones)), "fr").Submit("main form button.btn-primary").OK()
	german, _ := msg.Find("de")
	wantWords(t, pupil.Open(paths.Room(code)).Words("main"), strings.Fields(german.T("name.invented.crew"))[0])
	wantWords(t, pupil.Open(paths.NewNight).Submit("main form button", "language", "de").Words("h1"), german.T("web.night.offered-name"))
}

func TestOpenPagesFollowAChangeOfLanguage(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	n := hostNight(t, server)
	wall, phone := browsertest.Open(t, browsertest.Laptop, n.Projector), browsertest.Open(t, browsertest.Phone, n.Join)
	phone.Fill("#join input[name=name]", "Ann")
	phone.Loads(func() { phone.Tap("#join button") })
	n.startRound(blackBones)
	phone.Wait(".match")
	phone.Until(`performance.getEntriesByType("resource").some(r => r.name.includes("` + paths.Presence + `"))`)
	n.call(http.MethodPatch, "", `{"lang":"fr"}`, http.StatusOK)
	wall.Wait(`html[lang=fr] #board[lang=fr]`)
	phone.Wait(`html[lang=fr] #board[lang=fr]`)

	phone.Until(`document.readyState === "complete"`) // Until then a reload may scroll the page.
	phone.Tap(".languages.below summary")
	// The switch ends the page, so it must open upwards.
	phone.Until(`document.querySelector(".languages.below[open] div")?.offsetTop < 0`)
	phone.Loads(func() { phone.Tap(`.languages.below a[lang=de]`) })
	phone.Wait(`html[lang=de] .match`)
	if strings.Contains(phone.URL(), "lang=") {
		t.Errorf("the choice stays in the address %s", phone.URL())
	}
}

func TestALivePageDropsALanguageThatOnlyItsAddressNames(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	n.call(http.MethodPatch, "", `{"lang":"es"}`, http.StatusOK)
	wall := browsertest.Open(t, browsertest.Laptop, paths.WithShownLanguage(n.Projector, "de"))
	n.join("Ann")
	wall.Wait(`html[lang=es] #board[lang=es]`)
	wantNoWords(t, wall.URL(), "in=")
}

func TestAnInvitedFriendIsMailedInTheirOwnLanguageOnceTheyAnswer(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	wantMail := func(address string, n int, want string) *apptest.Mail {
		t.Helper()
		mail := p.office.Await(address, "", n)
		if got := mail.Header.Get("Content-Language"); got != want {
			t.Errorf("mail %d to %s is in %s, want %s: %s", n, address, got, want, mail.Subject)
		}
		return mail
	}
	const confirm = `form[action$="/confirm"] button`
	ann, bob := reading(p.Visitor(), "fr"), reading(p.Visitor(), "es")
	table := inviteBob(ann, bobAt, "pace", "mail").OK()
	seat := bob.Open(wantMail(bobAt, 1, "fr").Link()).Submit(confirm).OK()
	wantWords(t, seat.Words("#mail-confirmed"), "confirmada")
	table.Reload().Submit(endTurn).OK()
	wantMail(bobAt, 2, "es")
	switchTo(seat.Reload(), "de").Submit(endTurn).OK()
	table.Reload().Submit(endTurn).OK()
	wantMail(bobAt, 3, "de")

	// A program's word stands, whatever the browser asks for.
	const cyAt = "cy@example.org"
	match := p.API().Adopt(apptest.Decode[apptest.Match](t, p.API().Call(http.MethodPost, "/matches", "", map[string]any{
		"game": blackBones, "pace": "mail", "seats": []map[string]string{{"name": "Ann"}, {"email": cyAt, "lang": "pt-BR"}},
	}), http.StatusCreated))
	reading(p.Visitor(), "en").Open(wantMail(cyAt, 1, "pt-BR").Link()).Submit(confirm).OK()
	match.Play(0, "end")
	wantMail(cyAt, 2, "pt-BR")
}

func TestALeagueMailsEachInTheirLanguageAndOutlivesADeletedProfile(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	league, people := gather(p.Server, "Dimitra")
	host, leaver, id := people[0], reading(people[1], "fr"), idIn(league)
	const cyAt = "cy@example.org"
	host.Open(league).Submit("#invite", "invited", bobAt+", "+cyAt).OK()
	var tokens []string
	for address, language := range map[string]string{cyAt: "es", bobAt: "fr"} {
		link := p.office.Await(address, "You are invited", 1).Link()
		tokens = append(tokens, idIn(link))
		page := reading(p.Visitor(), language).Open(link).Submit("#join button").OK()
		if address == bobAt {
			switchTo(page, "de")
		}
	}
	host.Open(league).Submit("#start").OK()
	leaver.Open(paths.Profile).Submit(`form[action="` + paths.DeleteProfile + `"] button`).OK()
	apptest.Eventually(t, "the league's end", func() bool {
		for _, token := range tokens {
			resignAll(t, p.Server, id, token)
		}
		return readLeague(t, p.Server, id, "").Status == "over"
	})
	p.AwaitEmptyOutbox()
	for address, want := range map[string]string{cyAt: "es", bobAt: "de"} {
		language, _ := msg.Find(want)
		result := p.office.Await(address, language.T("mail.league.result-subject", "League", "Winter Cup"), 1)
		page := p.Visitor().Open(paths.WithLanguage(league, want)).Words("main")
		wantWords(t, page, language.T("name.invented.former"))
		wantNoWords(t, result.Text+page, "Dimitra", "Former player", "Ex-membre")
		wantWords(t, result.Text, language.T("mail.league.row-withdrawn", "Name", language.T("name.invented.former")))
	}
}

func TestTheDisplayFontHasEveryLetterOfEveryLanguage(t *testing.T) {
	t.Parallel()
	letters := map[rune]bool{}
	must(t, filepath.WalkDir(apptest.Root(), func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Base(filepath.Dir(name)) != msg.Folder {
			return err
		}
		text, err := os.ReadFile(name)
		for _, letter := range string(text) {
			if unicode.IsLetter(letter) || unicode.In(letter, unicode.Pi, unicode.Pf, unicode.Ps, unicode.Po, unicode.Zs) {
				letters[letter] = true
			}
		}
		return err
	}))
	// A letter that the font lacks takes the width of whichever font comes next. Polish shows that this is noticed.
	page := browsertest.Open(t, browsertest.Phone, apptest.Start(t).URL)
	lacking := browsertest.Eval[string](page, `document.fonts.load("700 99px Grenze").then(() => {
		const pen = document.createElement("canvas").getContext("2d");
		const width = (letter, next) => (pen.font = "700 99px Grenze, " + next, pen.measureText(letter).width);
		return [...`+asJSON(t, string(slices.Sorted(maps.Keys(letters)))+"ż")+`].filter(letter => width(letter, "monospace") != width(letter, "serif")).join("");
	})`)
	if lacking != "ż" {
		t.Errorf("the font lacks %q, want only the Polish letter", lacking)
	}
}
