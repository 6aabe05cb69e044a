package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/pgtest"
)

const (
	pushPage     = "/me/push"
	pushedDevice = "#devices li"
)

// slowDuel is duel in mail pace, with no addresses.
func slowDuel(server *apptest.Server) *apptest.Match {
	return server.API().Create(apptest.NewMatch{Game: blackBones, Pace: "mail", Seats: []apptest.Seat{ann, bob}})
}

func bySeatLink(server *apptest.Server, link string) *apptest.Visitor {
	browser := server.Visitor()
	browser.Open(link).OK()
	return browser
}

// wantTries counts the requests for each device, once the outbox is empty.
func wantTries(t *testing.T, server *apptest.Server, want int, devices ...*apptest.PushDevice) {
	t.Helper()
	server.AwaitEmptyOutbox()
	for i, device := range devices {
		if got := device.Tries(); got != want {
			t.Errorf("device %d was posted to %d times, want %d", i, got, want)
		}
	}
}

func wantDevices(t *testing.T, browser *apptest.Visitor, want int) {
	t.Helper()
	if got := browser.Open(pushPage).OK().Find(pushedDevice).Length(); got != want {
		t.Errorf("%d devices are listed, want %d", got, want)
	}
}

func TestATurnIsPushedOnceWithNoSecretAndNoMailServer(t *testing.T) {
	t.Parallel()
	service := apptest.StartPushService(t)
	server := apptest.Start(t, service.Flags()...)
	// Bob subscribes before he has any seat, and his answer is lost.
	bobs := server.Visitor()
	bobs.Header.Set("Accept-Language", pseudo)
	device := service.Subscribe(bobs)
	bobs.PostPush(device.JSON)
	match, live := slowDuel(server), duel(server)
	anns := bySeatLink(server, match.Seats[0].URL)
	table := anns.Open(match.URL)
	wantWords(t, table.Words("#mail-notes"), "tell each other")
	if table.Has("#push") || bobs.Open(live.Seats[1].URL).Has("#push-setup") {
		t.Error("pushes are offered before a move, or in a live match")
	}
	if bobs.Open(match.Seats[1].URL).Has("#push-setup") {
		t.Error("a subscribed device loads the offer")
	}
	wantWords(t, table.Reload().Words("#mail-notes"), "you get no notification")

	live.Play(0, "end")
	table = table.Submit(endTurn).OK()
	wantWords(t, table.Words("#push"), "Tell me when it is my turn")
	push := device.Await(1)
	if push.URL != "/m/"+match.ID || push.Lang != pseudo || push.Title == yourTurn || !strings.Contains(push.Body, "Ann") {
		t.Errorf("got %s", push.Payload)
	}
	if push.Signer != table.Value("#push-setup", "data-key") {
		t.Error("the page's key is not the one that signs")
	}
	if token := match.Token(1); strings.Contains(push.Payload, token[len(token)-20:]) || strings.Contains(fmt.Sprint(push.Header), match.ID[:20]) {
		t.Errorf("a secret is in %s or %v", push.Payload, push.Header)
	}

	table.Submit(`form[action*="/undo"] button`).OK().Submit(endTurn).OK()
	wantTries(t, server, 1, device)

	// Bob makes the first of his next two moves within the delay.
	server.Restart("--mail-delay", "1500ms")
	match.Play(1, "end")
	match.Play(0, "end")
	match.Play(1, "end")
	match.Play(0, "end")
	wantTries(t, server, 2, device)
	if device.Await(2).Signer != push.Signer {
		t.Error("a restart changed the key")
	}
}

func TestAPushIsRetriedThroughAKillButFollowsNoRedirectAndADeadOneEnds(t *testing.T) {
	t.Parallel()
	service, stranger := apptest.StartPushService(t), apptest.StartPushService(t)
	server := apptest.Start(t, service.Flags()...)
	match := slowDuel(server)
	bobs, elsewhere := bySeatLink(server, match.Seats[1].URL), stranger.Device()
	unusable := service.Device()
	for _, body := range []string{elsewhere.JSON, strings.Replace(unusable.JSON, `"p256dh":"B`, `"p256dh":"A`, 1), strings.Replace(unusable.JSON, unusable.Auth, "", 1), "{", "null"} {
		if answer := bobs.PostPush(body); answer.Status/100 != 4 || !strings.Contains(answer.Body, `"error"`) {
			t.Errorf("%s gives %d %s", body, answer.Status, answer.Body)
		}
	}
	busy := service.Subscribe(bobs)
	moved, gone, missing := service.Subscribe(pairedWith(bobs, server.Visitor())), service.Subscribe(pairedWith(bobs, server.Visitor())), service.Subscribe(pairedWith(bobs, server.Visitor()))
	busy.Answer(http.StatusServiceUnavailable, "Retry-After", "300")
	moved.Answer(http.StatusTemporaryRedirect, "Location", elsewhere.Endpoint)
	gone.Answer(http.StatusGone)
	missing.Answer(http.StatusNotFound)
	match.Play(0, "end")
	apptest.Eventually(t, "one push left, which has failed", func() bool {
		push := server.OutboxHealth().Push
		return push.Queued == 1 && push.Failing == 1
	})
	health := server.OutboxHealth()
	wantWords(t, health.Push.LastFault, "127.0.0.1 answered")
	if health.Push.LastFaultAt == 0 || health.Mail.LastFault != "" || strings.Contains(health.Push.LastFault+server.Log(), "/send/") {
		t.Errorf("got %+v and the log %s", health, server.Log())
	}
	busy.Answer(http.StatusCreated)
	server.Restart()
	wantTries(t, server, 2, busy)
	wantTries(t, server, 1, moved, gone, missing)
	wantTries(t, server, 0, elsewhere)
	wantDevices(t, bobs, 2)
}

func TestAPlayerChoosesPushOrMailAndMailResumesWhenPushEnds(t *testing.T) {
	t.Parallel()
	service := apptest.StartPushService(t)
	p := startPostal(t, service.Flags()...)
	match, links := p.confirmed(mailedDuel(blackBones))
	bobs := bySeatLink(p.Server, links[1])
	device := service.Subscribe(bobs)
	choose := func(browser *apptest.Visitor, by string) {
		wantWords(t, browser.Open(pushPage).Submit("#choice button", "by", by).OK().Words("#done"), "saved")
	}
	round := func(pushes, mails int) {
		t.Helper()
		p.moveByLink(links[0], "end")
		wantTries(t, p.Server, pushes, device)
		p.wantMails(t, bobAt, yourTurn, mails)
		p.moveByLink(links[1], "end")
	}
	// Someone who borrowed Bob's link cannot stop his mail.
	borrower := bySeatLink(p.Server, bobs.Open(match.URL+"/links").Value(`input[value*="/s/"]`, "value"))
	service.Subscribe(borrower)
	choose(borrower, "push")
	round(1, 1)
	choose(bobs, "mail")
	round(1, 2)
	choose(bobs, "push")
	round(2, 2)
	wantWords(t, bobs.Open("/m/"+match.ID+"/settings").Words("main"), "only when a notification cannot be sent")
	device.Answer(http.StatusGone)
	round(3, 3)
	round(3, 4)
	wantWords(t, bobs.Open(pushPage).Words("#choice"), "None of your devices")
}

func TestNeitherMailNorPushWaitsForTheOther(t *testing.T) {
	t.Parallel()
	service := apptest.StartPushService(t)
	p := startPostal(t, service.Flags()...)
	_, links := p.confirmed(mailedDuel(blackBones))
	anns, bobs := service.Subscribe(bySeatLink(p.Server, links[0])), service.Subscribe(bySeatLink(p.Server, links[1]))
	bobs.Answer(http.StatusInternalServerError)
	p.moveByLink(links[0], "end")
	p.office.Await(bobAt, yourTurn, 1)
	apptest.Eventually(t, "a failed push", func() bool { return p.OutboxHealth().Push.Failing == 1 })
	if table := p.Visitor().Open(links[0]); table.Has("#mail-notes") {
		t.Errorf("the table says %q", table.Words("#mail-notes"))
	}
	p.office.Shut()
	bobs.Answer(http.StatusCreated)
	p.moveByLink(links[1], "end")
	anns.Await(1)
	apptest.Eventually(t, "a failed mail", func() bool { return p.OutboxHealth().Mail.LastFault != "" })
	p.moveByLink(links[0], "end")
	bobs.Await(1)
	if fault := p.OutboxHealth().Mail.LastFault; strings.Contains(fault, "@") {
		t.Errorf("the last fault is %q", fault)
	}
}

func TestASubscriptionBelongsToItsDeviceAndItsSeats(t *testing.T) {
	t.Parallel()
	service := apptest.StartPushService(t)
	p := startPostal(t, service.Flags()...)
	match := slowDuel(p.Server)
	anns, bobs, borrower := bySeatLink(p.Server, match.Seats[0].URL), bySeatLink(p.Server, match.Seats[1].URL), bySeatLink(p.Server, match.Seats[1].URL)
	wantWords(t, anns.Open(match.URL).Words("#mail-notes"), "Bob has no address", "tell them")
	followed, revoked := service.Subscribe(bobs), service.Subscribe(borrower)
	if anns.Open(match.URL).Has("#mail-notes") || bobs.Open(match.URL).Has("#no-address") {
		t.Error("the table says that nothing tells Bob")
	}
	bobs.Open(p.askToSignIn(bobs, bobAt)).Submit(signInButton).OK()
	second, third, fourth := pairedWith(bobs, p.Visitor()), pairedWith(bobs, p.Visitor()), pairedWith(bobs, p.Visitor())
	signedOut, switched, removed := service.Subscribe(second), service.Subscribe(third), service.Subscribe(fourth)
	match.Play(0, "end")
	wantTries(t, p.Server, 1, followed, revoked, signedOut, switched, removed)

	bobs.Open(match.URL).Submit(endTurn).OK()
	bobs.Open("/me").Submit(`form[action="/me/revoke"] button`).OK()
	oldPage := second.Open(pushPage)
	second.Open("/me").Submit(`button:contains("Sign out")`).OK()
	third.Open(p.askToSignIn(p.Visitor(), "cy@example.org")).Submit(signInButton).OK()
	wantDevices(t, third, 0)
	remove := fourth.Open(pushPage).Form(`#devices li:contains("This device") button`)
	wantWords(t, remove.Send().Words("#done"), "no more notifications")
	wantWords(t, remove.Send().Words("#done"), "no longer on your list")
	if answer := second.Do(http.MethodPost, oldPage.Value("#push-setup", "data-action"), signedOut.JSON); answer.Status != http.StatusConflict {
		t.Errorf("a page from before signing out subscribes with %d", answer.Status)
	}
	match.Play(0, "end")
	wantTries(t, p.Server, 2, followed)
	wantTries(t, p.Server, 1, revoked, signedOut, switched, removed)

	if data := bobs.Get("/me/data.json").Words("body"); !strings.Contains(data, followed.Endpoint) || strings.Contains(data, followed.Auth) {
		t.Errorf("the download is %s", data)
	}
	for range 10 {
		service.Subscribe(pairedWith(bobs, p.Visitor()))
	}
	wantDevices(t, bobs, 10)
	if bobs.Open(pushPage).Has("[data-subscribed]") {
		t.Error("the oldest device has stayed")
	}
	last := service.Subscribe(bobs)
	bobs.Open("/me").Submit(`form[action="/me/delete"] button`).OK()
	p.AwaitErased(last.Endpoint, last.Auth, followed.Endpoint, removed.Endpoint)
}

func TestAPushThatWaitsIsDroppedOnceItsSeatIsTakenBack(t *testing.T) {
	t.Parallel()
	service := apptest.StartPushService(t)
	server := apptest.Start(t, service.Flags()...)
	match := slowDuel(server)
	anns, borrower := bySeatLink(server, match.Seats[0].URL), bySeatLink(server, match.Seats[0].URL)
	anns.Open(match.URL).Submit(endTurn).OK()
	device := service.Subscribe(borrower)
	device.Answer(http.StatusTooManyRequests, "Retry-After", "300")
	match.Play(1, "end")
	apptest.Eventually(t, "a failed push", func() bool { return server.OutboxHealth().Push.Failing == 1 })
	anns.Open("/me").Submit(`form[action="/me/revoke"] button`).OK()
	server.Restart()
	wantTries(t, server, 1, device)
}

func TestTwoServersSendEachPushOnce(t *testing.T) {
	t.Parallel()
	service, db := apptest.StartPushService(t), pgtest.Database(t)
	first, second := apptest.StartOn(t, db, service.Flags()...), apptest.StartOn(t, db, service.Flags()...)
	bobs, matches := first.Visitor(), make([]*apptest.Match, 20)
	device := service.Subscribe(bobs)
	for i := range matches {
		matches[i] = slowDuel([]*apptest.Server{first, second}[i%2])
		bobs.Open(matches[i].Seats[1].URL).OK()
	}
	together(len(matches), func(i int) { matches[i].Play(0, "end") })
	wantTries(t, first, len(matches), device)
	for _, push := range device.Pushes() {
		if push.Signer != device.Await(1).Signer {
			t.Fatal("the servers have different keys")
		}
	}
}
