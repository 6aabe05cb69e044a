package e2e

import (
	"fmt"
	"strings"
	"testing"

	"quarterdeck/internal/apptest"
	"quarterdeck/internal/browsertest"
)

func TestEveryKindOfPageIsAccessibleInBothThemes(t *testing.T) {
	for _, device := range []browsertest.Device{browsertest.Phone, browsertest.Laptop} {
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
