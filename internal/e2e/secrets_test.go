package e2e

import (
	"database/sql"
	"maps"
	"net/http"
	"path/filepath"
	"strconv"
	"testing"

	"quarterdeck/internal/apptest"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// everythingShown is all that the server sends one viewer about a match.
func everythingShown(server *apptest.Server, match *apptest.Match, seat int, visitor *apptest.Visitor) map[string]string {
	page := visitor.Open(match.URL)
	shown := map[string]string{
		"page":                 page.Body,
		"page's stream":        visitor.Stream(page.Value("#board", "data-stream")).Next(),
		"log":                  visitor.Open(match.URL + "/log").Body,
		"replay":               visitor.Open(match.URL + "/replay?move=99").Body,
		"page, asked as other": visitor.Open(match.URL + "?as=0&pass=0").Body,
		"view":                 server.API().Call(http.MethodGet, "/matches/"+match.ID, match.Token(seat), nil).Body,
		"API's stream":         match.Events(seat).Next(),
	}
	for _, href := range page.Values("a[data-pick]", "href") {
		shown[href] = visitor.Open(href).Body
	}
	return shown
}

// reshuffle replaces the stored state with another that shows the seat the same view.
func reshuffle(t *testing.T, server *apptest.Server, matchID string, seat game.Seat) {
	t.Helper()
	truth := server.Secrets(matchID)
	twin := truth.Ask(seat, nil).Sample(game.Stream(matchID, "twin", truth.Ply()))
	state, err := twin.Save()
	if err != nil {
		t.Fatal(err)
	}
	db, err := sql.Open("sqlite", filepath.Join(server.Data, models.FileName))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	server.Kill()
	if _, err := db.Exec("UPDATE moves SET state = ? WHERE match_id = ? AND version = ?", models.Pack(state), matchID, truth.Ply()); err != nil {
		t.Fatal(err)
	}
	server.Restart()
	if asJSON(t, server.Secrets(matchID).View(game.AllSeeing)) == asJSON(t, truth.View(game.AllSeeing)) {
		t.Fatal("the secrets did not change, so this proves nothing")
	}
}

func TestChangingTheSecretsChangesNoByteThatOthersAreSent(t *testing.T) {
	server := apptest.Start(t)
	for _, g := range rules.Games {
		if !g.Secrets {
			continue
		}
		match := server.API().Create(apptest.NewMatch{Game: g.ID, Seats: []apptest.Seat{ann, bob}})
		visitors := map[int]*apptest.Visitor{1: server.Visitor(), apptest.Spectator: server.Visitor()}
		visitors[1].Open(match.Seats[1].URL)
		look := func() map[string]string {
			all := map[string]string{}
			for seat, visitor := range visitors {
				for what, text := range everythingShown(server, match, seat, visitor) {
					all["seat "+strconv.Itoa(seat)+"'s "+what] = text
				}
			}
			return all
		}
		// At the deal, and after each of the first moves.
		for range 5 {
			before := look()
			reshuffle(t, server, match.ID, 1)
			if after := look(); !maps.Equal(before, after) {
				maps.DeleteFunc(before, func(what, text string) bool { return after[what] == text })
				for what := range before {
					t.Fatalf("%s: %s changed from\n%s\nto\n%s", g.ID, what, before[what], after[what])
				}
			}
			answerTogether(t, server, match)
		}
	}
}
