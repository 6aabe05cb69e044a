package e2e

import (
	"fmt"
	"net/url"
	"slices"
	"testing"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// fullTable has an ordinary name, a pair at one device, and a name as long as any may be.
var fullTable = []apptest.Seat{ann, {Name: "Team Ann & Bob"}, {Name: "Maximiliana Featherstonehaugh-Wolfeschle"}, {Name: "Christopher"}, {Name: "Eve"}}

// auditWidths looks for clipped text on a page in the pseudo-language, whose words are longer than English, and in any others.
// It also reads the page in German on a phone.
func auditWidths(t *testing.T, page *browsertest.Page, name, address string, others ...string) {
	t.Helper()
	parsed, err := url.Parse(address)
	must(t, err)
	openIn := func(language string) {
		query := parsed.Query()
		query.Set("lang", language)
		parsed.RawQuery = query.Encode()
		page.Go(parsed.String())
	}
	openIn("de")
	for _, fault := range page.Clipped() {
		t.Errorf("%s in German: %s", name, fault)
	}
	for _, language := range append(others, "en-XA") {
		openIn(language)
		page.AuditWidths(name + "-" + language)
	}
}

func TestNoTextIsClippedAtAnyWidth(t *testing.T) {
	for _, g := range rules.Games {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			auditMatchWidths(t, g)
		})
	}
	t.Run("pages", func(t *testing.T) {
		t.Parallel()
		server := apptest.Start(t)
		page := browsertest.Open(t, browsertest.Phone, server.URL+"/new/"+blackBones)
		page.Fill("input[name=name]", fullTable[2].Name)
		page.Loads(func() { page.TapText("button", "Set the table") })
		auditWidths(t, page, "lobby", page.URL())
		for _, path := range []string{"/", "/new/skyrose", "/me", "/matches", "/open", "/host", "/j", "/in"} {
			auditWidths(t, page, "page"+path, server.URL+path)
		}
		night := hostNight(t, server)
		auditWidths(t, page, "door", night.Join)
		page.Go(night.Host)
		auditWidths(t, page, "console", page.URL())
	})
}

// auditMatchWidths plays a game at its most seats, and looks at the first few kinds
// of question that Ann is asked, at a hint, and at the pages around the match.
func auditMatchWidths(t *testing.T, g *game.Game) {
	const questions, moves = 3, 150
	server, yes := apptest.Start(t), true
	match := server.API().Create(apptest.NewMatch{Game: g.ID, Rules: g.Revision, Seats: fullTable[:g.MaxSeats], Hints: &yes, Undo: &yes})
	page := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	var seen []string
	// Short words may share a row that long ones would leave, so the first table is also seen in English.
	others := []string{"en"}
	played, hinted := 0, false
	for ; played < moves && len(seen) < questions; played++ {
		prompt, asked := bots.NextPrompt(server.Secrets(match.ID), func(game.Seat) bool { return true })
		if !asked {
			break
		}
		if kind := fmt.Sprint(prompt.Kind); prompt.Seat == 0 && !slices.Contains(seen, kind) {
			seen = append(seen, kind)
			auditWidths(t, page, g.ID+"-"+kind, match.URL, others...)
			others = nil
			if !hinted && page.Has("#hint") {
				hinted = true
				auditWidths(t, page, g.ID+"-hint", page.Property("#hint", "href"))
			}
		}
		match.Play(int(prompt.Seat), server.Advice(match.ID, int(prompt.Seat)))
	}
	for seat := g.MaxSeats - 1; seat >= 0 && match.View(0).Status != "over"; seat-- {
		match.Play(seat, "resign")
	}
	auditWidths(t, page, g.ID+"-ending", match.URL)
	auditWidths(t, page, g.ID+"-replay", fmt.Sprint(match.URL, "/replay?move=", played))
	auditWidths(t, page, g.ID+"-lesson", server.URL+"/learn/"+g.ID)
	auditWidths(t, page, g.ID+"-rules", server.URL+"/rules/"+g.ID)
}
