package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/internal/testing/pgtest"
)

func TestEveryKeptDatabaseOpensAndPlaysOn(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	for name, kept := range keptDatabases(t) {
		t.Run(name, func(t *testing.T) {
			server := apptest.StartIn(t, kept.unpack(t))
			for _, old := range kept.Matches {
				match := server.API().Adopt(old.Match)
				if view := match.View(0); view.Version != old.Version || !server.Visitor().Open("/s/"+match.Token(0)).Has("#board") {
					t.Errorf("%s was left at version %d, and is at %d", view.Game, old.Version, view.Version)
				}
				finishAndReplay(t, server, match)
			}
		})
	}
}

func TestEveryKeptCookieAndLinkGivesWhatItGave(t *testing.T) {
	t.Parallel()
	sites := 0
	for name, kept := range keptDatabases(t) {
		if kept.Site == nil {
			continue // The earliest hold only matches of the API.
		}
		sites++
		t.Run(name, func(t *testing.T) { upgrade(t, kept, "").check(t) })
		t.Run(name+" moved to PostgreSQL", func(t *testing.T) { upgrade(t, kept, pgtest.Database(t)).check(t) })
	}
	if sites == 0 {
		t.Fatal("no kept database has cookies")
	}
}

// The first release noted nowhere whether anyone had signed in at an address.
func TestAnInviteeOfTheFirstReleaseIsDeletedWhole(t *testing.T) {
	t.Parallel()
	u := upgrade(t, keptDatabases(t)["76914d2"], "")
	u.browsers.of("Dev").Open("/me").Submit(button("Delete for good")).OK()
	u.AwaitErased("Dev Rao", "dev@example.org", "Sent from my link")
	if unclaimed := countRows(t, u.Server, "profiles WHERE unclaimed AND address <> 'cleo@example.org'"); unclaimed != 0 {
		t.Errorf("%d profiles that were signed in to are taken for unclaimed", unclaimed)
	}
}

// upgraded is this version, serving what an earlier one left to the browsers that used it.
type upgraded struct {
	postal
	*keptSite
	browsers browsers
}

func upgrade(t *testing.T, kept *keptDatabase, db string) upgraded {
	t.Helper()
	office, folder := apptest.StartPostOffice(t), kept.unpack(t)
	cookies, flags := kept.cookies(t, folder), append(office.Flags(), "--rate-limit", "off")
	u := upgraded{postal: postal{office: office}, keptSite: kept.Site}
	if db == "" {
		u.Server = apptest.StartIn(t, folder, flags...)
	} else {
		moved := apptest.Run(t, "", "move-to-postgres", "--data", folder, "--db", db)
		wantWords(t, moved.Stdout+moved.Stderr, "Copied")
		u.Server = apptest.StartOn(t, db, flags...)
	}
	u.browsers = browsersWith(u.Server, cookies)
	return u
}

func (u upgraded) check(t *testing.T) {
	t.Helper()
	u.checkSights(t)
	u.checkMail(t)
	u.checkPlay(t)
	u.checkSigningIn(t)
	u.checkNight(t)
}

func (u upgraded) checkSights(t *testing.T) {
	t.Helper()
	for _, then := range u.Sights {
		now := u.look(u.browsers.of(then.Who), then.Path)
		if lost := slices.DeleteFunc(slices.Clone(then.Facts), func(fact string) bool { return slices.Contains(now, fact) }); len(lost) > 0 {
			t.Errorf("%s no longer gives the browser %q\n%.80q\nbut\n%.80q", then.Path, then.Who, lost, now[:min(len(now), 20)])
		}
	}
}

func (u upgraded) checkMail(t *testing.T) {
	t.Helper()
	if link := u.office.Await(u.Owed.Address, yourTurn, 1).Link(); link != u.URL+u.Owed.Link {
		t.Errorf("the mail from the outbox leads to %s, want %s", link, u.Owed.Link)
	}
	for _, link := range u.StopLinks {
		u.Unsubscribe(link)
	}
}

func (u upgraded) checkPlay(t *testing.T) {
	t.Helper()
	for _, turn := range u.Turns {
		before := u.browsers.of(turn.Who).Open(turn.Path)
		after := before.Submit("#typed-move button", "typed", turn.Move).OK()
		if version := before.Value("#board", "data-version"); after.Value("#board", "data-version") == version {
			t.Errorf("%+v left the match at version %s", turn, version)
		}
	}
	joined := u.Visitor().Open(u.Lobby).Submit("#join button", "name", "Newcomer").OK()
	if status := joined.Value("#board", "data-status"); status != "playing" {
		t.Errorf("with its last seat taken, the lobby is %s", status)
	}
}

func (u upgraded) checkSigningIn(t *testing.T) {
	t.Helper()
	if dead := u.browsers.of(signedOut); strings.Contains(dead.Get("/me").Body+dead.Get("/me/data.json").Body, annAt) || dead.Open("/").Has(`main a[href^="/m/"]`) {
		t.Error("a cookie that was signed out works again")
	}
	asker := u.browsers.of(u.SignIn.Who)
	asker.Open(u.SignIn.Link).Submit(signInButton).OK()
	wantWords(t, asker.Open("/me/data.json").Body, u.SignIn.Address, u.SignIn.Match)
}

func (u upgraded) checkNight(t *testing.T) {
	t.Helper()
	n := u.Night
	n.t, n.server = t, u.Server
	wantPage(t, u.Visitor().Open(n.Join).Submit(`[value="`+u.Absent+`"]`), http.StatusOK, "You are "+u.Absent)
	n.call(http.MethodPost, "/rounds/end", "", http.StatusOK)
	n.startRound("bone-town")
	for _, table := range n.view().Tables {
		for _, name := range table.People {
			if name != u.Absent && idIn(u.browsers.of(name).Open(n.Join).URL.Path) != table.Match {
				t.Errorf("%s is not led to their table in the next round", name)
			}
		}
	}
}

// An exported file records its winners, so a later version must reach the same end.
func TestEveryKeptMatchFileReplaysToItsEndAndVerifies(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*/*.json")
	if len(paths) == 0 {
		t.Fatal("no match file is kept")
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		must(t, err)
		winners := regexp.MustCompile(`"winners":\[[\d,]*\]`).Find(file)
		if winners == nil {
			t.Fatalf("%s names no winners", path)
		}
		result := apptest.Run(t, string(file), "replay", "-")
		wantWords(t, strings.Join(strings.Fields(result.Stderr+result.Stdout), ""), `"status":"over"`, string(winners))
		// Verifying compares the log word for word, so its sentences are kept too.
		if verified := apptest.Run(t, string(file), "verify", "-"); verified.Stderr != "" {
			t.Errorf("%s: %s", path, verified.Stderr)
		}
	}
}
