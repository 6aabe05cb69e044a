package e2e

import (
	"fmt"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/rules"
)

func TestEveryKindOfPageIsAccessibleInBothThemes(t *testing.T) {
	for _, device := range []browsertest.Device{browsertest.Phone, browsertest.Laptop, browsertest.Zoomed} {
		t.Run(fmt.Sprint(device.Width), func(t *testing.T) {
			t.Parallel()
			server := apptest.Start(t)
			server.Restart("--base-url", onPlainHTTP(server.URL)) // so that there are QR codes
			base := onPlainHTTP(server.URL)
			page := browsertest.Open(t, device, base+"/new/"+blackBones)
			page.Forgive("404", "422")
			visit := func(name, address string) {
				page.Go(address)
				page.Audit(name)
			}

			page.TapText("summary", "Options")
			page.Audit("new-match")
			page.Loads(func() { page.TapText("button", "Set the table") })
			page.Audit("lobby")
			visit("invitation", base+setTable(server.Visitor(), "friend").URL.Path)

			// The widest name there can be must not push a page sideways.
			match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, {Name: strings.Repeat("W", 40)}}})
			visit("watching", match.URL)
			page.Go(match.Seats[0].URL)
			page.TapText("summary", "Type a move")
			page.Fill("input[name=typed]", "dance")
			page.Tap("#typed-move button")
			page.Wait("#notice")
			page.Audit("refusal")
			page.Go(match.URL)
			page.Audit("board")
			page.Player(nil).Pick("end")
			page.Audit("pick")
			for _, side := range []string{"links", "log", "resign"} {
				visit(side, match.URL+"/"+side)
			}
			match.Play(0, "resign")
			visit("ending", match.URL)

			visit("home", base)
			visit("rules", base+"/rules/"+blackBones)
			visit("profile", base+"/me")
			visit("not-found", base+"/missing")
		})
	}
}

// shortest are the options that bring each long game soonest to its end.
var shortest = map[string]map[string]any{"skyrose": {"rounds": 4}, "rattle-battle": {"length": "short"}}

func TestEveryGamePlaysToItsEndByKeyboardAtDoubleZoomWithoutMotion(t *testing.T) {
	for _, g := range rules.Games {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			server := apptest.Start(t)
			match := server.API().Create(apptest.NewMatch{Game: g.ID, Rules: g.Revision, Seats: []apptest.Seat{ann, {Bot: "easy"}}, Options: shortest[g.ID]})
			player := advised(server, browsertest.Open(t, browsertest.Zoomed, match.Seats[0].URL))
			player.Keyboard = true
			player.Ready()
			player.Audit(g.ID + "-zoomed")
			player.StopPainting()
			player.Move()
			// The accessibility tree is slow to read, so a prompt is heard only the first time.
			heard := map[string]bool{}
			browsertest.PlayUntil(func(b browsertest.Board) bool {
				switch {
				case player.Has("body:not(:has(:focus))"):
					t.Fatalf("the focus is lost under %q", b.Prompt)
				case browsertest.Eval[int](player.Page, "document.getAnimations().length") > 0:
					t.Fatalf("something moves under %q", b.Prompt)
				case b.Asked && !heard[b.Prompt] && len(player.Unnamed()) > 0:
					t.Fatalf("under %q a screen reader has no name for %q", b.Prompt, player.Unnamed())
				}
				heard[b.Prompt] = heard[b.Prompt] || b.Asked
				return b.Status == "over"
			}, player)
			player.WaitText("#announcer", player.Text("#prompt h2")+" "+player.Text("#prompt p"))
			player.Audit(g.ID + "-zoomed-ending")
			player.TabTo(`form[action$="/rematch"] button`)
		})
	}
}
