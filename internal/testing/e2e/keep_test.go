package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/models"
	"quarterdeck/rules"
)

var (
	keep     = flag.String("keep", "", "save a database as testdata/NAME.json.gz, and match files in testdata/NAME")
	keepFrom = flag.String("keep-from", "", "the full path of the binary that makes them; by default, a build of these sources")
)

// Without -keep, this shows that the next release's set can still be made.
func TestKeepASet(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	kept := keepDatabase(t)
	upgrade(t, kept, "").check(t)
	if *keep == "" {
		return
	}
	var file bytes.Buffer
	packed := gzip.NewWriter(&file)
	must(t, errors.Join(json.NewEncoder(packed).Encode(kept), packed.Close()))
	must(t, os.WriteFile(filepath.Join("testdata", *keep+".json.gz"), file.Bytes(), 0o644))
	keepMatchFiles(t, filepath.Join("testdata", *keep))
}

func keepMatchFiles(t *testing.T, folder string) {
	t.Helper()
	must(t, os.MkdirAll(folder, 0o755))
	server := apptest.StartBinary(t, *keepFrom)
	for _, g := range rules.Games {
		match := server.API().Create(apptest.NewMatch{Game: g.ID, Seats: []apptest.Seat{{Bot: "easy"}, {Bot: "easy"}}})
		apptest.Eventually(t, "the match to end", func() bool { return match.View(apptest.Spectator).Status == "over" })
		must(t, os.WriteFile(filepath.Join(folder, g.ID+".json"), []byte(export(server, match).Body), 0o644))
	}
}

// keeper uses a server as its visitors would, and notes what they come to hold.
// It never opens the database, which this version would migrate.
type keeper struct {
	postal
	*keptSite
	t        *testing.T
	browsers browsers
}

const (
	annsLaptop = "Ann's laptop"
	annsPhone  = "Ann's phone"
	bobsLaptop = "Bob's laptop"
	gus        = "Gus Gray"
	hal        = "Hal Hart"
)

func keepDatabase(t *testing.T) *keptDatabase {
	t.Helper()
	office := apptest.StartPostOffice(t)
	server := apptest.StartBinary(t, *keepFrom, append(office.Flags(), "--rate-limit", "off")...)
	k := keeper{postal{server, office}, &keptSite{Cookies: map[string][]*http.Cookie{}}, t, browsersWith(server, nil)}
	kept := &keptDatabase{Site: k.keptSite}
	k.signInAnnAndBob()
	for _, g := range rules.Games {
		kept.Matches = append(kept.Matches, k.playByAPI(g.ID))
		k.playByPages(g.ID)
	}
	k.setOtherTables()
	k.runNight()
	k.runLeague()
	k.deleteANightAndAProfile()
	k.inviteByMail()

	for who, browser := range k.browsers.named {
		// Only the session's cookie lasts until an upgrade.
		k.Cookies[who] = slices.DeleteFunc(browser.HTTP.Jar.Cookies(k.browsers.site()), func(c *http.Cookie) bool { return c.Name != "quarterdeck" })
	}
	server.Terminate() // which leaves no write-ahead log behind
	var err error
	kept.File, err = os.ReadFile(filepath.Join(server.Data, models.FileName))
	must(t, err)
	// Following a link changes the database, so the looking comes after the copy.
	server.Restart()
	for i, s := range k.Sights {
		k.Sights[i].Facts = k.look(k.browsers.of(s.Who), s.Path)
	}
	return kept
}

func (k keeper) see(who string, paths ...string) {
	for _, path := range paths {
		k.Sights = append(k.Sights, sight{Who: who, Path: pathOf(path)})
	}
}

// typed notes words, so that a page that shows them must go on showing them.
func (k keeper) typed(words string) string {
	k.Words = append(k.Words, words)
	return words
}

func (k keeper) signIn(who, address, name string) {
	browser := k.browsers.of(who)
	browser.Open(k.askToSignIn(browser, address)).Submit(signInButton).OK()
	browser.Open("/me").Submit("main form button", "name", name).OK()
}

func (k keeper) signInAnnAndBob() {
	name := k.typed("Ann Ångström")
	k.signIn(signedOut, k.typed(annAt), name)
	k.signIn(annsLaptop, annAt, name)
	k.browsers.of(annsLaptop).Open("/me").Submit(`button:contains("Sign out everywhere")`).OK()
	k.signIn(annsLaptop, annAt, name)
	k.signIn(annsPhone, annAt, name)
	k.signIn(bobsLaptop, k.typed(bobAt), k.typed("Bob O'Neil"))
	for _, guest := range []string{gus, hal} {
		k.browsers.of(guest).Open("/me").Submit("main form button", "name", k.typed(guest)).OK()
	}
	for _, who := range []string{annsLaptop, annsPhone, bobsLaptop, gus, hal} {
		k.see(who, "/", "/me", "/me/data.json")
	}
}

func (k keeper) playByAPI(gameID string) keptMatch {
	match := k.API().Create(apptest.NewMatch{Game: gameID, Seats: []apptest.Seat{ann, bob}})
	for range 10 {
		seat := match.View(apptest.Spectator).Waiting[0]
		match.Play(seat, match.View(seat).Moves[0])
	}
	return keptMatch{*match, match.View(0).Version}
}

// newTable sets a table at which the host starts.
func (k keeper) newTable(host, gameID string, fields ...string) *apptest.Page {
	return k.browsers.of(host).Open("/new/"+gameID).Submit("main form button", append([]string{"first", "0"}, fields...)...).OK()
}

func (k keeper) seatLink(who, table string) string {
	return pathOf(k.browsers.of(who).Open(table+"/links").Value("#seat-link", "value"))
}

// meet has two people talk and make some moves, and returns their table and the next move.
func (k keeper) meet(gameID, host, friend string) (table string, next keptTurn) {
	table = k.newTable(host, gameID, "seat-1", "friend").URL.Path
	k.browsers.of(friend).Open(table).Submit("#join button").OK()
	links := map[string]string{}
	for _, who := range []string{host, friend} {
		k.browsers.of(who).Open(table).Submit("#say button", "message", k.typed("Ahoy <b>"+idIn(table)+"</b> from "+who)).OK()
		links[who] = k.seatLink(who, table)
		k.see(who, table, table+"/links", table+"/chat")
		k.see("", links[who])
	}
	for moves := 0; moves < 6; moves++ {
		if moves > 0 {
			k.browsers.of(next.Who).Open(table).Submit("#typed-move button", "typed", next.Move).OK()
		}
		for who, link := range links {
			view := apptest.Decode[apptest.View](k.t, k.API().Call(http.MethodGet, "/matches/"+idIn(table), idIn(link), nil), http.StatusOK)
			if len(view.Moves) > 0 {
				next = keptTurn{who, table, view.Moves[0]}
			}
		}
	}
	k.see("", "/api/v1/matches/"+idIn(table))
	return table, next
}

// playByPages leaves a rated result, and a match under way between a member and a guest.
func (k keeper) playByPages(gameID string) {
	finished, _ := k.meet(gameID, annsLaptop, bobsLaptop)
	resign(k.browsers.of(bobsLaptop).Open(finished))
	k.see("", "/api/v1/matches/"+idIn(finished)+"/export", finished+"/replay")

	table, next := k.meet(gameID, annsPhone, gus)
	k.see(annsLaptop, table, table+"/links")
	k.see(signedOut, table, table+"/links")
	k.Turns = append(k.Turns, next)
}

func (k keeper) setOtherTables() {
	guests, _ := k.meet(blackBones, gus, hal)
	resign(k.browsers.of(gus).Open(guests))

	bot := k.newTable(hal, blackBones, "seat-1", "bot-easy").URL.Path
	k.browsers.of("Hal's tablet").Open(k.seatLink(hal, bot))
	k.see("Hal's tablet", "/", bot, bot+"/links")
	k.Turns = append(k.Turns, keptTurn{"Hal's tablet", bot, "end"})

	k.Lobby = k.newTable(gus, blackBones, "seat-1", "friend", "seat-2", "friend").URL.Path
	k.browsers.of(hal).Open(k.Lobby).Submit("#join button").OK()
	k.see(gus, k.Lobby)
	k.see(hal, k.Lobby)

	// The host's home page lists the shared device's match. Its table is behind a curtain.
	shared := k.newTable(hal, blackBones, "seat-1", "local", "name-1", k.typed("Little Sister")).URL.Path
	k.see("", shared, "/api/v1/matches/"+idIn(shared))
}

func (k keeper) runNight() {
	pupils := []string{"Zoë Müller", "José Núñez", "Mei Chen", "Sam Okafor", "李明", "Priya Patel"}
	k.Absent = k.typed("Noah Lindqvist")
	console := k.browsers.of("teacher").Open("/host").Submit("main form button", "name", k.typed("Class 7B")).OK()
	console.Follow(`a:contains("Class list")`).Submit("#class-list button", "text", strings.Join(append(pupils, k.Absent), "\n")).Submit("#preview button").OK()
	code, settings := idIn(console.URL.Path), console.Follow(`a:contains("Settings")`)
	n := &k.Night
	*n = gameNight{Code: code, Join: "/j/" + code, t: k.t, server: k.Server}
	n.Host, n.Projector = pathOf(settings.Value(`input[value*="/h/"]`, "value")), pathOf(console.Value(`a[href*="/p/"]`, "href"))
	n.Token = idIn(n.Host)
	for _, name := range pupils {
		k.browsers.of(name).Open(n.Join).Submit(`[value="` + k.typed(name) + `"]`).OK()
		k.see(name, "/", n.Join)
	}
	n.startRound("bone-town")
	n.call(http.MethodPost, "/rounds/end", "", http.StatusOK)
	n.startRound(blackBones)
	for _, table := range n.view().Tables {
		k.Turns = append(k.Turns, keptTurn{table.People[0], n.Join, "end"})
	}
	k.see("teacher", "/", console.URL.Path, console.URL.Path+"/results.csv")
	k.see("", n.Host, n.Projector, n.Join)
}

// runLeague leaves one with a result, running matches, and a player who came by mail and reads German.
func (k keeper) runLeague() {
	const kim, kimAt = "Kim's phone", "kim@example.org"
	league := k.browsers.of(gus).Open(paths.NewLeague(blackBones)).Submit("#create", "title", k.typed("Winter Cup"), "invited", kimAt).OK().URL.Path
	k.browsers.of(hal).Open(league).Submit("#join button").OK()
	switchTo(k.browsers.of(kim).Open(k.mailed(kimAt, invited)), "de").Submit("#join button", "name", k.typed("Kim Sørensen")).OK()
	k.browsers.of(gus).Open(league).Submit("#start").OK()
	resign(k.browsers.of(hal).Open(league).Follow("[data-own-match]"))
	k.AwaitEmptyOutbox()
	k.see(kim, "/", league, paths.Leagues, "/me/data.json")
	k.see("", league+"/matches", "/api/v1/leagues/"+idIn(league))
}

func (k keeper) deleteANightAndAProfile() {
	k.Deleted = []string{"Quillon Vanished", "Wrenna Erased", "wrenna@example.org", "a message that was deleted"}
	n := hostNight(k.t, k.Server)
	n.call(http.MethodPost, "/roster", strings.Repeat(k.Deleted[0]+"\n", 200), http.StatusOK)
	n.console().Follow(`a:contains("Settings")`).Follow(`a:contains("Delete")`).Submit("main button").OK()

	leaver := k.signedIn(k.Deleted[2])
	table := leaver.Open("/new/"+blackBones).Submit("main form button", "name", k.Deleted[1], "seat-1", "friend").OK()
	k.browsers.of(hal).Open(table.URL.Path).Submit("#join button").OK()
	for range 20 {
		table.Reload().Submit("#say button", "message", strings.Repeat(k.Deleted[3]+". ", 15)).OK()
	}
	resign(table)
	leaver.Open("/me").Submit(`button:contains("Delete for good")`).OK()
	k.see(hal, table.URL.Path)
}

// mailed notes the links in an address's only mail on a subject, and returns its main one.
func (k keeper) mailed(address, subject string) string {
	mail := k.office.Await(address, subject, 1)
	stop := pathOf(mail.StopLink())
	k.StopLinks = append(k.StopLinks, stop)
	k.see("", mail.Link(), stop)
	return pathOf(mail.Link())
}

func (k keeper) invite(host, name, address string, fields ...string) (table, link string) {
	fields = append([]string{"seat-1", "mail", "name-1", k.typed(name), "address-1", address}, fields...)
	table = k.newTable(host, blackBones, fields...).URL.Path
	k.see(host, table)
	return table, k.mailed(address, invited)
}

// inviteByMail comes last, because it ends with the mail server shut.
func (k keeper) inviteByMail() {
	_, unanswered := k.invite(annsLaptop, "Una Quiet", "una@example.org", "first", "1")
	k.Turns = append(k.Turns, keptTurn{"", unanswered, "end"})

	// A guest confirms an address at the table, and her friend plays by link alone.
	table, link := k.invite("Cleo", "Dev Rao", "dev@example.org", "name", k.typed("Cleo Marsh"), "address", "cleo@example.org")
	k.browsers.of("Cleo").Open(k.mailed("cleo@example.org", "Confirm your address")).Submit(mailMe).OK()
	k.browsers.of("Dev").Open(link).Submit(mailMe).OK().Submit("#say button", "message", k.typed("Sent from my link")).OK()
	k.see("Cleo", "/", "/me/data.json")
	k.see("Dev", "/", table, table+"/chat")

	k.SignIn = keptMail{Who: "Ivy", Address: k.typed("ivy@example.org")}
	k.SignIn.Match = idIn(k.newTable("Ivy", blackBones, "seat-1", "bot-easy").URL.Path)
	k.askToSignIn(k.browsers.of("Ivy"), k.SignIn.Address)
	k.SignIn.Link = k.mailed(k.SignIn.Address, "Sign in")

	k.office.Shut()
	k.browsers.of("Cleo").Open(table).Submit(endTurn).OK()
	k.Owed = keptMail{Address: "dev@example.org", Link: link}
	k.Turns = append(k.Turns, keptTurn{"Dev", table, "end"}, keptTurn{"Cleo", table, "end"})
}
