package e2e

import (
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

func TestFriendsPlayFromInvitationToRematchWhileAThirdWatches(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	server.Restart("--base-url", onPlainHTTP(server.URL))

	host := browsertest.Open(t, browsertest.Laptop, onPlainHTTP(server.URL))
	host.Loads(func() { host.Tap(`a[href="/new/` + blackBones + `"]`) })
	host.Fill("#name", "Ann")
	host.Loads(func() { host.TapText("button", "Set the table") })
	if browsertest.Eval[bool](host, `"clipboard" in navigator`) {
		t.Error("the page is trusted, so this is no test of plain HTTP")
	}
	host.Tap("[data-copy]")
	host.WaitText("[data-copy]", "Copied")
	host.Wait(`svg[aria-label*="QR"]`)
	invitation := host.Property("#invite-link", "value")

	guest := browsertest.Open(t, browsertest.Phone, invitation)
	guest.Fill("#name", "Bob")
	guest.Loads(func() { guest.Tap("#join button") })
	host.WaitStatus("playing")
	guest.Reload()
	watcher := browsertest.Open(t, browsertest.Laptop.InDark(), invitation)
	if !guest.Has(".hand") || watcher.Has(".hand") {
		t.Fatal("the guest must hold a hand after a reload, and the watcher none")
	}

	end := browsertest.PlayOut(advised(server, guest), host.Player(nil))
	watcher.WaitVersion(end.Version)
	if winners := server.Secrets(idIn(invitation)).Winners(); len(winners) == 1 {
		verdicts := []string{host.Text("#prompt h2"), guest.Text("#prompt h2")}
		if slices.Sort(verdicts); !slices.Equal(verdicts, []string{"You lose.", "You win!"}) || !strings.HasSuffix(watcher.Text("#prompt h2"), " wins!") {
			t.Errorf("the players are told %q, and the watcher %q", verdicts, watcher.Text("#prompt h2"))
		}
	}

	// Whoever asks stays at the result, within reach of the chat, until there is an answer.
	guest.TapText("button", "Rematch")
	guest.Wait("#rematch-accepted")
	host.WaitText("button", "Join the rematch")
	host.Tap(phraseButton("good-game"))
	guest.WaitText(".bubble", "Good game!")
	host.Loads(func() { host.TapText("button", "Join the rematch") })
	guest.WaitStatus("playing")
	if host.URL() != guest.URL() || host.URL() == invitation || host.Board().Asked == guest.Board().Asked {
		t.Errorf("the rematch is at %s and %s", host.URL(), guest.URL())
	}
}

func TestOneTapStartsAMatchThatCanBeResignedAndPlayedAgain(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	page := browsertest.Open(t, browsertest.Phone.WithMotion(), server.URL)
	page.Loads(func() { page.TapText("button", "Play now") })
	first := page.URL()
	wantWords(t, page.Text("title"), "Your turn")
	browsertest.PlayUntil(func(b browsertest.Board) bool { return b.Version > 5 && b.Asked }, advised(server, page))

	page.Loads(func() { page.TapText("a", "Rules") })
	page.Loads(func() { page.Tap(`a[href="/m/` + idIn(first) + `"]`) })
	page.Loads(func() { page.TapText("a", "Resign") })
	page.Loads(func() { page.TapText("button", "Resign") })
	wantWords(t, page.WaitStatus("over").Prompt, "You resigned.", "wins.")
	page.Loads(func() { page.TapText("button", "Rematch") })
	if page.WaitBoard("a turn", func(b browsertest.Board) bool { return b.Asked }); page.URL() == first {
		t.Error("the rematch is the old match")
	}
}

// againstRandom seats a new user opposite the random bot, whom the advice beats quickly.
func againstRandom(t *testing.T, device browsertest.Device) *browsertest.Player {
	t.Helper()
	server := apptest.Start(t)
	match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, {Bot: "random"}}})
	return advised(server, browsertest.Open(t, device, match.Seats[0].URL))
}

func TestAMatchPlaysToItsEndWithScriptsOff(t *testing.T) {
	t.Parallel()
	player := againstRandom(t, browsertest.Phone.WithoutScripts())
	if browsertest.Eval[bool](player.Page, `"htmx" in window`) {
		t.Fatal("scripts are on")
	}
	browsertest.PlayOut(player)
	player.Loads(func() { player.TapText("button", "Rematch") })
	player.WaitStatus("playing")
}

func TestASharedDeviceHidesEachHandBehindACurtain(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	page := browsertest.Open(t, browsertest.Phone, server.URL+"/new/"+blackBones)
	page.Fill("#name", "Ann")
	page.Choose("#seat-1", "local")
	page.Fill("[name=name-1]", "Bob")
	page.TapText("summary", "Options")
	page.Choose("#first", "0")
	page.Loads(func() { page.TapText("button", "Set the table") })
	page.Audit("curtain")
	player := advised(server, page)
	for turn, name := range []string{"Ann", "Bob", "Ann"} {
		if turn == 2 {
			page.Reload()
		}
		curtained := page.WaitBoard("the curtain", func(b browsertest.Board) bool { return b.Curtain })
		if !strings.Contains(curtained.Prompt, name) || len(curtained.Moves) > 0 || page.Has(".hand") {
			t.Fatalf("before %s's turn the board is %+v", name, curtained)
		}
		if board := player.Ready(); !strings.Contains(board.Prompt, name) || !page.Has(".hand") {
			t.Fatalf("in %s's turn the board is %+v", name, board)
		}
		player.Play("end")
	}
	browsertest.PlayUntil(func(b browsertest.Board) bool { return b.Version > 15 || b.Status == "over" }, player)
}
