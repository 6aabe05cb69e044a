package e2e

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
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
		"picks":                fragment(visitor, match.URL+"/picks").Body,
		"scene":                fragment(visitor, match.URL+"/scene?v="+page.Value("#board", "data-version")).Body,
		"API's stream":         match.Events(seat).Next(),
	}
	for _, href := range page.Values("a[data-pick]", "href") {
		shown[href] = visitor.Open(href).Body
	}
	return shown
}

// twinOf is a state that shows the seat the same view, or nil if nothing is hidden from it.
func twinOf(t *testing.T, truth *game.Match, seat game.Seat) []byte {
	t.Helper()
	twin := truth.Ask(seat, nil).Sample(game.Stream("", "twin", truth.Ply()))
	if asJSON(t, twin.View(game.AllSeeing)) == asJSON(t, truth.View(game.AllSeeing)) {
		return nil
	}
	state, err := twin.Save()
	must(t, err)
	return state
}

// step answers for the first seat that is waited for, so that sealed answers lie open for a while.
// Those are not the easy bot's, which a twin would guess rightly.
func step(server *apptest.Server, match *apptest.Match) *game.Match {
	waiting := match.View(apptest.Spectator).Waiting
	move := server.Advice(match.ID, waiting[0])
	if len(waiting) > 1 {
		if others := slices.DeleteFunc(match.View(waiting[0]).Moves, func(m string) bool { return m == move }); len(others) > 0 {
			move = others[0]
		}
	}
	match.Play(waiting[0], move)
	return server.Secrets(match.ID)
}

func TestChangingTheSecretsChangesNoByteThatOthersAreSent(t *testing.T) {
	needs.Time(t)
	server := apptest.Start(t)
	for _, g := range rules.Games {
		if !g.Secrets {
			continue
		}
		match := server.API().Create(apptest.NewMatch{Game: g.ID, Rules: g.Revision, Seats: []apptest.Seat{ann, bob}})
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
		// At the first few moments that have a secret.
		for checked, truth := 0, server.Secrets(match.ID); checked < 3; truth = step(server, match) {
			if truth.Over() {
				t.Fatalf("%s had a secret only %d times", g.ID, checked)
			}
			twin := twinOf(t, truth, 1)
			if twin == nil {
				continue
			}
			checked++
			before := look()
			editDatabase(t, server, "UPDATE moves SET state = ? WHERE match_id = ? AND version = ?", models.Pack(twin), match.ID, truth.Ply())
			server.Restart()
			if after := look(); !maps.Equal(before, after) {
				maps.DeleteFunc(before, func(what, text string) bool { return after[what] == text })
				for what := range before {
					t.Fatalf("%s: %s changed: %s", g.ID, what, firstDifference(before[what], after[what]))
				}
			}
		}
	}
}

func firstDifference(before, after string) string {
	at := 0
	for at < min(len(before), len(after)) && before[at] == after[at] {
		at++
	}
	at = max(at-100, 0)
	return fmt.Sprintf("\n was …%.300s\n now …%.300s", before[at:], after[at:])
}
