package e2e

import (
	"net/http"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

// wantCurtain checks that no address of a shared device's match shows a hand.
func wantCurtain(t *testing.T, device *apptest.Visitor, path, next string) {
	t.Helper()
	for _, query := range []string{"", "?as=0", "?as=1", "?pass=0&as=0", "/hint?as=0", "/hint?as=1", "/log?as=0", "/replay?as=0&view=0", "/replay?as=1", "/links?as=0"} {
		if page := device.Get(path + query); page.Has(".hand, #seat-link, #play-it") {
			t.Errorf("%s shows a hand", query)
		}
	}
	wantNoWords(t, device.Stream(path+"/stream?as=0").Next(), `class="hand`)
	wantWords(t, device.Open(path).Words(unveil), next)
}

func TestOnlyADeliberatePostUncoversAHand(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	device := server.Visitor()
	curtain := device.Open("/new/"+blackBones).Submit("main form button", "name", "Ann", "first", "0", "seat-1", "local", "name-1", "Bob", "hints", "on").OK()
	path := curtain.URL.Path
	wantCurtain(t, device, path, "Ann")
	if status := curtain.Submit(unveil, "lift", "1").Status; status != http.StatusConflict {
		t.Errorf("lifting the curtain for the wrong seat answered %d", status)
	}

	hand := curtain.Submit(unveil).OK()
	if server.Restart(); hand.URL.RawQuery != "" || !hand.Reload().Has(".hand") {
		t.Errorf("%s does not keep Ann's hand uncovered", hand.URL)
	}
	end := hand.Form(endTurn)
	end.Send().OK()
	if end.Send().Has(".hand") || curtain.Submit(unveil).Has(".hand") {
		t.Error("an old form uncovered a hand")
	}
	wantCurtain(t, device, path, "Bob")
}

func TestUndoOnTheCurtainLeavesItDown(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	device := server.Visitor()
	// Ending a turn draws no card while the hand is full, so it can be taken back.
	curtain := setTable(device, "local").Submit(unveil).Submit(endTurn).OK()
	if curtain.Submit("#undo button").OK().Has(".hand") {
		t.Error("Undo showed a hand")
	}
	wantCurtain(t, device, curtain.URL.Path, "Ann")
}

func TestBackAndReloadNeverShowTheOtherHand(t *testing.T) {
	server := apptest.Start(t)
	for _, device := range []browsertest.Device{browsertest.Phone, browsertest.Phone.WithoutScripts()} {
		page := browsertest.Open(t, device, server.URL+"/new/"+blackBones)
		page.Choose("#seat-1", "local")
		page.Loads(func() { page.TapText("button", "Set the table") })
		page.Tap(unveil)
		page.Wait(".hand")
		page.Loads(func() { page.TapText("a", "Whole log") })
		page.Loads(func() { page.TapText("a", "Back to the match") })
		page.Tap(endTurn)
		page.Wait(unveil)
		for range 2 {
			page.Back()
			page.Until(`!document.querySelector(".hand") && !document.documentElement.hidden`)
		}
	}
}

func TestADeviceIsPassedForAnOfferAndBackBehindTheCurtain(t *testing.T) {
	server := apptest.Start(t)
	page := browsertest.Open(t, browsertest.Phone, server.URL+"/new/skyrose")
	page.Fill("#name", "Ann")
	page.Choose("#seat-1", "local")
	page.TapText("summary", "Options")
	page.Choose("#first", "0")
	page.Loads(func() { page.TapText("button", "Set the table") })
	player, id := page.Player(nil), idIn(page.URL())
	for player.Ready(); server.Secrets(id).Check(0, "ally 1") != nil; player.Ready() {
		player.Play(server.Advice(id))
	}
	page.Tap("#typing summary")
	page.Fill("#typed", "ally 1")
	page.Tap("#typed-move button")
	for _, name := range []string{"Player 2", "Ann"} {
		page.TapText("button[name=pass]", "Pass the device to "+name)
		page.WaitText(unveil, name)
		if page.Reload(); !page.Board().Curtain {
			t.Fatalf("a reload lifted the curtain before %s", name)
		}
		page.Tap(unveil)
		page.WaitText("#prompt", name+":")
	}
}
