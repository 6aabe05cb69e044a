package e2e

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

// gameNight is a night as the API makes it.
type gameNight struct {
	Code      string `json:"code"`
	Token     string `json:"token"`
	Host      string `json:"host_url"`
	Join      string `json:"join_url"`
	Projector string `json:"projector_url"`

	t      testing.TB
	server *apptest.Server
}

type nightView struct {
	People []struct{ Name string }
	Tables []struct {
		Match  string
		People []string
	}
	Standings []struct {
		Name         string
		Rank, Points int
	}
}

func hostNight(t testing.TB, server *apptest.Server) *gameNight {
	n := apptest.Decode[gameNight](t, server.API().Call(http.MethodPost, "/nights", "", `{"name":"Class 7B"}`), http.StatusCreated)
	n.t, n.server = t, server
	return &n
}

func (n *gameNight) call(method, path, body string, status int) *apptest.Response {
	n.t.Helper()
	response := n.server.API().Call(method, "/nights/"+strings.ToLower(n.Code)+path, n.Token, body)
	if response.Status != status {
		n.t.Fatalf("%s %s answered %d, want %d: %s", method, path, response.Status, status, response.Body)
	}
	return response
}

func (n *gameNight) view() nightView {
	n.t.Helper()
	return apptest.Decode[nightView](n.t, n.call(http.MethodGet, "", "", http.StatusOK), http.StatusOK)
}

func (n *gameNight) startRound(gameID string) {
	n.t.Helper()
	n.call(http.MethodPost, "/rounds", `{"game":"`+gameID+`"}`, http.StatusCreated)
}

// join gives the page that a new device reaches with a name.
func (n *gameNight) join(name string) *apptest.Page {
	return n.server.Visitor().Open(n.Join).Submit("#join button", "name", name)
}

func (n *gameNight) console() *apptest.Page { return n.server.Visitor().Open(n.Host) }

// crowd has people join at the same moment, and gives each one's device by name.
func (n *gameNight) crowd(size int) map[string]*apptest.Visitor {
	firsts := strings.Fields("Zoë José Sam Mei Amara Oliver Priya Noah Fatima Lucas Ingrid Kwame Sofia Yusuf Hana Mateo Chloe Dmitri Aisha")
	lasts := strings.Fields("Müller Núñez O'Neil Chen Okafor Smith Patel Lindqvist Haddad Silva Kowalski Tanaka Rossi Dubois Mensah Novak Yilmaz")
	names, forms, devices := make([]string, size), make([]*apptest.Form, size), map[string]*apptest.Visitor{}
	for i := range size {
		names[i] = firsts[i%len(firsts)] + " " + lasts[i%len(lasts)]
		devices[names[i]] = n.server.Visitor()
		forms[i] = devices[names[i]].Open(n.Join).Form("#join button", "name", names[i])
	}
	together(size, func(i int) {
		if page := forms[i].Send(); page.Words("#you") != names[i] {
			n.t.Errorf("%s got %d: %s", names[i], page.Status, page.Words("main"))
		}
	})
	return devices
}

func personPage(console *apptest.Page, name string) *apptest.Page {
	return console.Reload().Follow(fmt.Sprintf("#people a:contains(%q)", name))
}

func wantPage(t *testing.T, page *apptest.Page, status int, words ...string) {
	t.Helper()
	if page.Status != status {
		t.Errorf("%s answered %d, want %d: %.200s", page.URL.Path, page.Status, status, page.Words("main"))
	}
	wantWords(t, page.Words("main"), words...)
}

func TestAClassJoinsAtOnceIsSeatedEvenlyAndPlays(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	n := hostNight(t, server)
	devices := n.crowd(35)
	n.startRound(blackBones)
	n.call(http.MethodPost, "/rounds", `{"game":"black-bones"}`, http.StatusConflict)

	var sizes []int
	for _, table := range n.view().Tables {
		sizes = append(sizes, len(table.People))
		for _, name := range table.People {
			if page := devices[name].Open(n.Join); idIn(page.URL.Path) != table.Match || page.Has("#chat") {
				t.Errorf("%s is at %s, with chat: %v", name, page.URL.Path, page.Has("#chat"))
			}
		}
		devices[table.People[0]].Open(n.Join).Submit(endTurn).OK()
	}
	if !slices.Equal(sizes, []int{4, 4, 4, 4, 4, 4, 4, 4, 3}) {
		t.Errorf("the tables seat %v", sizes)
	}
	if home := server.Visitor().Open("/"); strings.Contains(home.Body, n.Code) || strings.Contains(home.Body, "/m/") {
		t.Error("a stranger's home page shows the night")
	}
}

func TestTheDoorOfANight(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	n := hostNight(t, server)
	console := n.console()
	wantPage(t, n.join("李明"), http.StatusOK, "You are 李明")
	n.join("Ann").OK()
	wantPage(t, n.join(" ANN "), http.StatusConflict, "already taken", "nickname")
	wantPage(t, server.Visitor().Open("/").Submit("#code", "code", strings.ToLower(n.Code[:3]+" "+n.Code[3:])), http.StatusOK, "Class 7B")

	form := console.Follow(`a:contains("Class list")`)
	wantPage(t, form.Submit("#class-list button", "text", "Lee\tBob\nKim\tCy"), http.StatusUnprocessableEntity, "not clear which")
	preview := form.Submit("#class-list button", "text", "Lee\tBob\nKim\tCy\nKim\tCy", "order", "last-first")
	if server.Visitor().Open(n.Join).Has("#pick-name") {
		t.Error("a list was used before the host agreed")
	}
	preview.Submit("#preview button").OK()
	wantPage(t, server.Visitor().Open(n.Join).Submit(`[value="Bob Lee"]`), http.StatusOK, "You are Bob Lee")
	door := server.Visitor().Open(n.Join)
	if left := door.Values("#pick-name button", "value"); !slices.Equal(left, []string{"Cy Kim", "Cy Kim 2"}) {
		t.Errorf("the names on offer are %q", left)
	}

	console.Submit("[name=locked]").OK()
	if late := door.Submit(`[value="Cy Kim"]`); late.Status != http.StatusForbidden || strings.Contains(late.Body, "Kim") {
		t.Errorf("a locked room answered %d: %s", late.Status, late.Words("main"))
	}
	personPage(console, "Ann").Submit("[value=release]").OK()
	wantPage(t, n.join("ann"), http.StatusOK, "You are Ann")

	n.call(http.MethodPatch, "", `{"locked":false,"generated_names":true}`, http.StatusOK)
	if name := n.join("Rude").OK().Words("#you"); name == "Rude" || name == "" {
		t.Errorf("the generated name is %q", name)
	}
}

func TestPupilsFindTheirNamesInAlphabeticalOrder(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	n := hostNight(t, server)
	n.call(http.MethodPost, "/roster", "Zoë Abel\nÉmile Roy\nben Fox\nFay Orr", http.StatusOK)
	if offered := server.Visitor().Open(n.Join).Values("#pick-name button", "value"); !slices.Equal(offered, []string{"ben Fox", "Émile Roy", "Fay Orr", "Zoë Abel"}) {
		t.Errorf("the names on offer are %q", offered)
	}
}

func TestOnlyTheHostHasPowersOverANight(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	n, other := hostNight(t, server), hostNight(t, server)
	devices := n.crowd(2)
	n.startRound(blackBones)
	table := n.view().Tables[0]
	for _, token := range []string{"", other.Token, idIn(n.Projector)} {
		if status := server.API().Call(http.MethodGet, "/nights/"+n.Code, token, nil).Status; status != http.StatusUnauthorized {
			t.Errorf("the token %q gave %d", token, status)
		}
	}
	pupil := devices[table.People[0]]
	for path, status := range map[string]int{
		"/n/" + n.Code + "/end": http.StatusNotFound, "/n/" + n.Code + "/delete": http.StatusNotFound,
		"/m/" + table.Match + "/pause": http.StatusForbidden, "/m/" + table.Match + "/pace": http.StatusForbidden,
		"/m/" + table.Match + "/rematch": http.StatusForbidden, "/m/" + table.Match + "/chat": http.StatusForbidden,
	} {
		if got := pupil.Do(http.MethodPost, path, "").Status; got != status {
			t.Errorf("a player's POST to %s gave %d, want %d", path, got, status)
		}
	}
	wantPage(t, pupil.Get("/h/"+idIn(n.Projector)), http.StatusNotFound)
	projector := pupil.Open(n.Projector)
	for _, secret := range []string{n.Token[25:], table.Match, "<form", "<button", "/s/"} {
		if strings.Contains(projector.Body, secret) {
			t.Errorf("the projector's page holds %q", secret)
		}
	}
	if watcher := server.Visitor().Open("/m/" + table.Match).Follow("#to-room"); strings.Contains(watcher.Body, n.Code) {
		t.Error("a spectator was told the code")
	}
}

func TestGuessingCodesIsSlowedButNotForThoseInside(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	n := hostNight(t, server)
	inside, guesser := n.join("Ann"), server.Visitor()
	guesses := 0
	for guesses < 300 && guesser.Get("/j/CCCCCC").Status == http.StatusNotFound {
		guesses++
	}
	if guesses < 100 || guesses == 300 {
		t.Errorf("%d guesses were answered", guesses)
	}
	apptest.Eventually(t, "a right code is refused too", func() bool {
		guesser.Get("/j/CCCCCC")
		return guesser.Get(n.Join).Status == http.StatusTooManyRequests
	})
	inside.Reload()
}

func TestANightSurvivesARestartAndIsDeletedWhole(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	n := hostNight(t, server)
	devices := n.crowd(3)
	n.startRound(blackBones)
	console, table := n.console(), n.view().Tables[0]
	mover := devices[table.People[0]].Open(n.Join)
	console.Submit("#limit button", "minutes", "20").Submit("[name=paused]").OK()
	personPage(console, table.People[1]).Submit("[value=rename]", "name", "=1+1").OK()
	personPage(console, table.People[2]).Submit("[value=remove]").OK()

	server.Restart()
	wantPage(t, mover.Submit(endTurn), http.StatusConflict, "paused", "=1+1", "Rigger", "The round ends in")
	wantPage(t, devices[table.People[2]].Open("/m/"+table.Match), http.StatusOK, "You are watching")
	n.join("Late").OK()
	console.Reload().Submit("#latecomers button").Submit("[name=paused]").OK()
	if tables := n.view().Tables; len(tables) != 1 || !slices.Equal(tables[0].People, []string{table.People[0], "=1+1", "Late"}) {
		t.Errorf("the latecomer did not take the bot's seat: %v", tables)
	}
	mover.Submit(endTurn).OK()
	n.call(http.MethodPost, "/rounds/end", "", http.StatusOK)
	wantWords(t, mover.Reload().Body, "8;url=/m/"+table.Match+"/room")

	results, marked := strings.CutPrefix(n.call(http.MethodGet, "/results.csv", "", http.StatusOK).Body, "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(results)).ReadAll()
	if !marked || err != nil || len(rows) != 4 || !strings.Contains(results, ",'=1+1,") || len(n.view().Standings) != 3 {
		t.Errorf("the results are %q (%v)", results, err)
	}

	console.Follow(`a:contains("Settings")`).Follow("#release").Submit("[name=all]").OK()
	nextWeek := server.Visitor()
	wantPage(t, nextWeek.Open(n.Join).Submit("[value=Late]"), http.StatusOK, "You are Late", "You came")

	console.Follow(`a:contains("Settings")`).Follow(`a:contains("Delete")`).Submit("main button").OK()
	for _, address := range []string{n.Join, n.Host, n.Projector, "/m/" + table.Match} {
		wantPage(t, server.Visitor().Get(address), http.StatusNotFound)
	}
	wantWords(t, nextWeek.Open("/").Words("header"), "Guest")
}

func TestGameNightsOnPostgres(t *testing.T) {
	t.Parallel()
	apptest.UsePostgres(t)
	t.Run("a class", TestAClassJoinsAtOnceIsSeatedEvenlyAndPlays)
	t.Run("a restart", TestANightSurvivesARestartAndIsDeletedWhole)
	t.Run("one device", TestPupilsOnOneDevicePlayOneSeatAndEachGetItsPoints)
	t.Run("a rename", TestARenameOrARemovalReachesEarlierMatchesAndCanBeUndone)
	t.Run("crews", TestTheHostNamesAndCorrectsCrews)
}

func TestTheHostSeatsByHandAndABotStandsIn(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	n := hostNight(t, server)
	n.crowd(6)
	console := n.console()
	form := console.Follow("#next-round").Follow(`a[href$="black-bones"]`)
	seat := func(tables ...string) *apptest.Page {
		fields := []string{"seating", "hand"}
		for i, field := range form.Values(".by-hand input", "name") {
			fields = append(fields, field, tables[i])
		}
		return form.Submit("#round button", fields...)
	}
	wantPage(t, seat("1", "1", "1", "1", "1", "2"), http.StatusUnprocessableEntity, "Table 1 has 5 people")
	wantPage(t, seat("3", "3", "3", "3", "7", ""), http.StatusOK, "Waiting for a seatZoë Müller")
	tables := n.view().Tables
	if len(tables) != 2 || len(tables[0].People) != 4 || !slices.Equal(tables[1].People, []string{"Sam O'Neil"}) {
		t.Fatalf("the tables are %v", tables)
	}
	personPage(console, "Sam").Submit("[value=bot]").OK()
	apptest.Eventually(t, "the bots play on", func() bool { return server.Secrets(tables[1].Match).Ply() > 0 })
}

func TestARosterIsReadThroughTheAPI(t *testing.T) {
	t.Parallel()
	n := hostNight(t, apptest.Start(t))
	read := n.call(http.MethodPost, "/roster", "Last Name;First Name;E-Mail\r\nM\xfcller;Zo\xeb;zoe@example.org\r\n", http.StatusOK)
	wantWords(t, read.Body, `{"people":[{"name":"Zoë Müller","email":"zoe@example.org"}]}`)
	wantWords(t, n.call(http.MethodPost, "/roster", strings.Repeat("x", 1<<20+1), http.StatusRequestEntityTooLarge).Body, "1024 KB")
	wantWords(t, n.call(http.MethodPost, "/roster", strings.Repeat("Ann\n", 501), http.StatusUnprocessableEntity).Body, "500")
	wantWords(t, n.call(http.MethodPost, "/rounds", `{"game":"black-bones"}`, http.StatusConflict).Body, "nobody has joined")
}
