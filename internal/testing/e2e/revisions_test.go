package e2e

import (
	"net/http"
	"path"
	"strconv"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/rules"
)

var revised = []string{blackBones, "skyrose", "rattle-battle"}

func revisionOf(server *apptest.Server, address string) int {
	return server.Secrets(idIn(address)).Setup.Revision
}

func TestProgramsGetTheFirstRevisionUnlessTheyAskAndPagesGetTheLatest(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	type listing struct {
		Games []struct {
			ID    string `json:"id"`
			Rules int    `json:"rules"`
		} `json:"games"`
	}
	listed := apptest.Decode[listing](t, server.API().Call(http.MethodGet, "/games", "", nil), http.StatusOK).Games
	for i, g := range rules.Games {
		if listed[i].ID != g.ID || listed[i].Rules != g.Revision {
			t.Errorf("%s is listed as %+v", g.ID, listed[i])
		}
	}
	for _, id := range revised {
		create := func(revision int) string {
			return server.API().Create(apptest.NewMatch{Game: id, Rules: revision, Seats: []apptest.Seat{ann, bob}}).ID
		}
		open := func(field string) string {
			return path.Dir(upload(server.Visitor(), "/open", `{"format":1,"game":"`+id+`","seats":2`+field+`}`).OK().URL.Path)
		}
		for way, c := range map[string]struct {
			address string
			want    int
		}{
			"a call without rules": {create(0), 1},
			"a call for 1":         {create(1), 1},
			"a call for 2":         {create(2), 2},
			"a file without rules": {open(""), 1},
			"a file of 2":          {open(`,"rules":2`), 2},
			"Play now":             {server.Visitor().Open("/rules/" + id).Submit(`form[action^="/play/"] button`).OK().URL.Path, 2},
			"a table that was set": {server.Visitor().Open("/new/"+id).Submit("main form button", "seat-1", "local").OK().URL.Path, 2},
		} {
			if got := revisionOf(server, c.address); got != c.want {
				t.Errorf("%s: %s deals revision %d, want %d", id, way, got, c.want)
			}
		}
	}
	for given, words := range map[string]string{"0": "revisions 1 to 2 of Skyrose, not 0", "3": "not 3", "-1": "not -1", `"2"`: "rules", "1.5": "rules"} {
		answer := server.API().Call(http.MethodPost, "/matches", "", `{"game":"skyrose","rules":`+given+`,"seats":[{"name":"Ann"}]}`)
		if wantWords(t, answer.Body, words); answer.Status/100 != 4 {
			t.Errorf("rules %s gives status %d", given, answer.Status)
		}
	}
}

func TestAnOlderMatchKeepsItsRulesEverywhereAndItsRematchHasTheLatest(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	for _, id := range revised {
		match, player := server.API().Create(apptest.NewMatch{Game: id, Seats: []apptest.Seat{ann, {Bot: "easy"}}}), server.Visitor()
		board := player.Open(match.Seats[0].URL)
		older := board.Follow(`.masthead a[href^="/rules/"]`)
		latest := older.Follow("#older-rules a")
		if latest.Has("#older-rules") || older.Has(`a[href^="/learn/"]`) || board.Has(`a[href^="/learn/"]`) {
			t.Errorf("%s: the latest rules are marked as older, or an older match offers the latest lesson", id)
		}
		if older.Words(".prose section") == latest.Words(".prose section") {
			t.Errorf("%s: both revisions have the same rules page", id)
		}
		if back := older.Follow(`a:contains("Back to the match")`); idIn(back.URL.Path) != match.ID {
			t.Errorf("%s: the older rules lead back to %s", id, back.URL)
		}

		match.Play(0, "resign")
		playedOn := player.Open(match.URL+"/replay?move=0").Submit("#play-on button", "seat", "0").OK()
		rematch := board.Reload().Submit(`form[action$="/rematch"] button`).OK()
		got := []int{exported(t, server, match.ID).Rules, revisionOf(server, playedOn.URL.Path), revisionOf(server, rematch.URL.Path)}
		if asJSON(t, got) != "[1,1,2]" {
			t.Errorf("%s: the file, the match played on and the rematch have the revisions %v", id, got)
		}
	}
}

func TestWarIsDeclaredOutOfTurnOnceAndDisturbsNobody(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	seats := []apptest.Seat{ann, bob, {Name: "Cat"}}
	first := server.API().Create(apptest.NewMatch{Game: "skyrose", Seats: seats})
	wantRefusal(t, first.Post(1, 0, "war 0"), http.StatusConflict, "Ann")

	match := server.API().Create(apptest.NewMatch{Game: "skyrose", Rules: 2, Seats: seats})
	annsMove := server.Advice(match.ID, 0)
	if view := apptest.Decode[apptest.View](t, match.Post(1, 0, "war 0"), http.StatusOK); len(view.Moves) > 0 || asJSON(t, view.Waiting) != "[0]" {
		t.Errorf("after Bob's war he is offered %q, and the match waits for %v", view.Moves, view.Waiting)
	}
	wantRefusal(t, match.Post(1, 0, "war 0"), http.StatusConflict, "moved on")
	wantRefusal(t, match.Post(1, 1, "war 0"), http.StatusUnprocessableEntity, "war")
	wantRefusal(t, match.Post(1, 1, "end"), http.StatusConflict, "Ann")
	wantRefusal(t, match.Post(apptest.Spectator, 1, "war 0"), http.StatusUnauthorized, "token")

	// Ann and Cat chose their moves before Bob's came in.
	apptest.Decode[apptest.View](t, match.Post(0, 0, annsMove), http.StatusOK)
	page := server.Visitor().Open(match.Seats[2].URL)
	page.Submit("#typed-move button", "version", "0", "typed", "war 1").OK()
	match.Play(2, "resign")
	wantRefusal(t, match.Post(2, 4, "war 0"), http.StatusConflict, "left")
	match.Play(1, "resign")

	file := exported(t, server, match.ID)
	if got := asJSON(t, file.Moves[:3]); got != `[[1,"war 0"],[0,`+strconv.Quote(annsMove)+`],[2,"war 1"]]` {
		t.Errorf("the file begins %s", got)
	}
	wantVerified(t, file)
}
