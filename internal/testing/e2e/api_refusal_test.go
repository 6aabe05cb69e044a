package e2e

import (
	"net/http"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

// wantRefusal checks for an API error that holds the words. A status of 0 stands
// for any 4xx.
func wantRefusal(t *testing.T, response *apptest.Response, status int, words string) {
	t.Helper()
	if status == 0 {
		status = min(max(response.Status, 400), 499)
	}
	if reason := apptest.Decode[struct{ Error string }](t, response, status).Error; reason == "" || !strings.Contains(reason, words) {
		t.Errorf("%s was refused with %q, want the words %q", response.URL.Path, reason, words)
	}
}

func TestARefusedMoveChangesNothingAndSaysWhy(t *testing.T) {
	server := apptest.Start(t)
	match, other := duel(server), duel(server)
	match.Play(0, "end")
	match.Play(1, "end")
	before := match.View(0)
	own, path := match.Token(0), "/matches/"+match.ID+"/moves"
	for name, c := range map[string]struct {
		token, body string
		status      int
		words       string
	}{
		"no token":              {"", `{"version":2,"move":"end"}`, 401, "token"},
		"a made-up token":       {"x", `{"version":2,"move":"end"}`, 401, "token"},
		"the match's id":        {match.ID, `{"version":2,"move":"end"}`, 401, "token"},
		"another match's token": {other.Token(0), `{"version":2,"move":"end"}`, 401, "token"},
		"out of turn":           {match.Token(1), `{"version":2,"move":"end"}`, 409, "Ann"},
		"an old version":        {own, `{"version":0,"move":"end"}`, 409, "moved on"},
		"a future version":      {own, `{"version":9,"move":"end"}`, 409, "version"},
		"an illegal move":       {own, `{"version":2,"move":"fire n"}`, 422, "ball"},
		"no such square":        {own, `{"version":2,"move":"sail z9"}`, 422, "z9"},
		"an empty move":         {own, `{"version":2,"move":""}`, 422, "empty"},
		"the host's move":       {own, `{"version":2,"move":"stop"}`, 422, "stop"},
		"a long move":           {own, `{"version":2,"move":"` + strings.Repeat("a", 400) + `"}`, 422, "at most"},
		"no version":            {own, `{"move":"end"}`, 0, "version"},
		"a version as text":     {own, `{"version":"2","move":"end"}`, 0, "version"},
		"half a body":           {own, `{"version":2,`, 0, "JSON"},
		"no body":               {own, ``, 0, "JSON"},
		"a huge body":           {own, `{"version":2,"move":"` + strings.Repeat("a", 200<<10) + `"}`, 413, "limit"},
	} {
		t.Run(name, func(t *testing.T) {
			wantRefusal(t, server.API().Call(http.MethodPost, path, c.token, c.body), c.status, c.words)
		})
	}
	if after := match.View(0); asJSON(t, after) != asJSON(t, before) {
		t.Errorf("the match changed from %s to %s", asJSON(t, before), asJSON(t, after))
	}
}

func TestABadRequestForAMatchNamesTheCause(t *testing.T) {
	api := apptest.Start(t).API()
	const game, seats = `{"game":"black-bones",`, `"seats":[{"name":"Ann"},{"bot":"easy"}]`
	withSeat := func(seat string) string { return game + `"seats":[{"name":"Ann"},` + seat + `]}` }
	for _, c := range [][2]string{
		{`game=black-bones`, "JSON"},
		{`null`, "game"},
		{`{"game":"chess",` + seats + `}`, "chess"},
		{game + `"seats":[]}`, "2–4"},
		{game + `"seats":[{"name":"Ann"}]}`, "2–4"},
		{game + `"seats":2}`, "seats"},
		{game + seats + `,"options":{"tide":1}}`, "tide"},
		{game + seats + `,"options":{"map":"moon"}}`, "moon"},
		{game + seats + `,"pace":"brisk"}`, "pace"},
		{withSeat(`{"bot":"genius"}`), "genius"},
		{withSeat(`{}`), "seats[1]"},
		{withSeat(`null`), "seats[1]"},
		{withSeat(`{"name":"  "}`), "name"},
		{withSeat(`{"name":"a\nb"}`), "name"},
		{withSeat(`{"name":"` + strings.Repeat("é", 41) + `"}`), "40"},
	} {
		wantRefusal(t, api.Call(http.MethodPost, "/matches", "", c[0]), 0, c[1])
	}
	api.Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{{Name: strings.Repeat("é", 40)}, {Name: "李"}}})
}

func TestUnknownAddressesAreNotFound(t *testing.T) {
	server := apptest.Start(t)
	match := duel(server)
	missing := match.ID[:len(match.ID)-6] + "000000"
	for _, path := range []string{missing, missing + "/events", missing + "/export", "x", "%27%20OR%201=1", "%00"} {
		wantRefusal(t, server.API().Call(http.MethodGet, "/matches/"+path, "", nil), http.StatusNotFound, "match")
	}
	wantRefusal(t, server.API().Call(http.MethodGet, "/treasure", "", nil), http.StatusNotFound, "")
	wantRefusal(t, server.API().Call(http.MethodGet, "/matches/"+match.ID+"/moves", match.Token(0), nil), 0, "")
	wantRefusal(t, server.API().Call(http.MethodGet, "/matches/"+match.ID, "wrong", nil), http.StatusUnauthorized, "token")

	for path, words := range map[string]string{"/m/" + missing: "no match", "/s/" + match.ID: "seat link", "/treasure": "nothing"} {
		if page := server.Visitor().Get(path); page.Status != http.StatusNotFound || !strings.Contains(page.Words("main"), words) || !page.Has(`a[href="/"]`) {
			t.Errorf("%s answered %d: %s", path, page.Status, page.Words("main"))
		}
	}
}
