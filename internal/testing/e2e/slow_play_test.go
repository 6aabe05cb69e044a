package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

// seated opens each seat's link in a browser of its own.
func seated(server *apptest.Server, match *apptest.Match) (first, second *apptest.Page) {
	return server.Visitor().Open(match.Seats[0].URL), server.Visitor().Open(match.Seats[1].URL)
}

func settingsOf(page *apptest.Page) *apptest.Page {
	return page.Reload().Follow(`a:contains("Table settings")`)
}

// skipAhead moves the table clock on, so that a test need not race a short deadline.
func (p postal) skipAhead(t *testing.T, by time.Duration) {
	t.Helper()
	p.AwaitEmptyOutbox() // A mail under way would be sent again.
	editDatabase(t, p.Server, "UPDATE clocks SET down = down - ?", by.Milliseconds())
	p.Restart()
}

func TestASilentPlayerIsRemindedOnceThenABotPlaysUntilTheyReturn(t *testing.T) {
	t.Parallel()
	p, request := startPostal(t), mailedDuel(blackBones)
	request.DecisionSeconds = 3600
	match, links := p.confirmed(request)
	p.skipAhead(t, 45*time.Minute)
	wantWords(t, p.office.Await(annAt, "Time is running out", 1).Text, "a bot plays for you")
	p.skipAhead(t, 15*time.Minute)
	link := p.office.Await(annAt, "A bot is playing for you", 1).Link()
	p.office.Await(bobAt, yourTurn, 1)
	wantWords(t, p.Visitor().Open(links[1]).Words(".seats"), "played by a bot")

	p.Visitor().Open(link).Submit(`button:contains("Take my seat back")`).OK()
	p.moveByLink(links[1], "end")
	p.office.Await(annAt, yourTurn, 1)
	if waiting := match.View(apptest.Spectator).Waiting; waiting[0] != 0 {
		t.Errorf("the table waits for %v, not for Ann", waiting)
	}
	p.wantMails(t, annAt, "Time is running out", 1)
}

func TestAClockSurvivesAKillAndCanForfeitTheMatch(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := server.API().Create(apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob}, DecisionSeconds: 2, OnTimeout: "forfeit"})
	server.Restart()
	apptest.Eventually(t, "the forfeit", func() bool { return match.View(1).Status == "over" })
	wantWords(t, asJSON(t, match.View(1).Winners), "[1]")
	wantWords(t, server.API().Call(http.MethodGet, "/matches/"+match.ID+"/export", "", nil).Body, `[0,"forfeit"]`)
	loser, winner := seated(server, match)
	wantWords(t, loser.Words("#prompt")+winner.Words("#prompt"), "You ran out of time. Bob wins.", "You win on time! Ann ran out of time.")
}

func TestAStandingOrderAnswersEveryHitAndTellsNobody(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	annsPage, bobsPage := seated(server, match)
	before := annsPage.Words("#table")
	settingsOf(bobsPage).Submit(`button:contains("Save orders")`, "order-defend", "armor").OK()
	if after := annsPage.Reload().Words("#table"); after != before {
		t.Errorf("Bob's order changed Ann's page to %q", after)
	}
	for view := match.View(0); view.Status != "over"; {
		seat := view.Waiting[0]
		if seat == 1 && strings.Contains(string(view.View), `"phase":"defend"`) {
			t.Fatal("the table waits for Bob's defence")
		}
		move := "end" // Bob sits still, and is sunk.
		if seat == 0 {
			move = server.Advice(match.ID)
		}
		view = match.Play(seat, move)
	}
	wantWords(t, server.API().Call(http.MethodGet, "/matches/"+match.ID+"/export", "", nil).Body, `[1,"take"]`)
}

func TestInMailPaceTheServerRollsForAPlayer(t *testing.T) {
	t.Parallel()
	match := apptest.Start(t).API().Create(apptest.NewMatch{Game: "bone-town", Seats: []apptest.Seat{ann, bob}, Pace: "mail"})
	if moves := match.View(0).Moves; asJSON(t, moves) != `["forward"]` {
		t.Errorf("Ann's first moves are %v", moves)
	}
}

func TestThePaceChangesOnlyByAgreement(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match := duel(server)
	annsPage, bobsPage := seated(server, match)
	pace := func() string { return server.API().Call(http.MethodGet, "/matches/"+match.ID, "", nil).Body }
	for _, answer := range []struct{ button, pace string }{{"No", "live"}, {"Agree", "mail"}} {
		settingsOf(annsPage).Submit(`button:contains("Propose")`).OK()
		wantWords(t, pace(), `"pace":"live"`)
		bobsPage.Reload().Submit(`.ask button:contains("` + answer.button + `")`).OK()
		wantWords(t, pace(), `"pace":"`+answer.pace+`"`)
	}
	wantWords(t, bobsPage.Reload().Words(".countdown"), "3 d")
}

func TestTakingASeatBackAsksForNoMail(t *testing.T) {
	t.Parallel()
	p, request := startPostal(t), mailedDuel(blackBones)
	request.DecisionSeconds = 3600
	match, ann := p.API().Create(request), p.Visitor()
	ann.Open(p.office.Await(annAt, invited, 1).Link())
	p.skipAhead(t, time.Hour)
	apptest.Eventually(t, "the stand-in's turn", func() bool { return slices.Equal(match.View(apptest.Spectator).Waiting, []int{1}) })
	wantWords(t, ann.Open("/").Words(matchRows), "Bot stands in")
	table := ann.Open(match.URL)
	wantWords(t, table.Words(".ask"), "Your time ran out")
	wantWords(t, table.Words("#log"), "Ann runs out of time, and a bot stands in.")
	if !table.Submit(button("Take my seat back")).OK().Has(mailMe) {
		t.Error("Ann is no longer offered her turns by mail")
	}
	p.moveByLink(p.office.Await(bobAt, invited, 1).Link(), "end")
	p.wantMails(t, annAt, "", 1)
}

func TestNextLeadsToAMatchThatWaitsForMe(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	request := apptest.NewMatch{Game: blackBones, Seats: []apptest.Seat{ann, bob}, Pace: "mail"}
	first, second, me := server.API().Create(request), server.API().Create(request), server.Visitor()
	me.Open(second.Seats[0].URL)
	next := me.Open(first.Seats[0].URL).Submit(endTurn).Follow("#next-match")
	wantWords(t, next.URL.Path, second.ID)
	none := next.Submit(endTurn).Follow("#next-match")
	wantWords(t, none.Words("#no-next"), "No match is waiting")
	exits := me.Open("/matches/" + first.ID)
	exits.Submit(button("Hide this match")).OK()
	first.Play(1, "end")
	wantWords(t, none.Reload().Words("#no-next"), "that you have hidden are waiting")
	exits.Reload().Submit(button("Show it again")).OK()
	wantWords(t, none.Reload().URL.Path, first.ID)
}

func TestChatArrivesWholeStaysTextAndCanBeMuted(t *testing.T) {
	server := apptest.Start(t)
	match := duel(server)
	listener := browsertest.Open(t, browsertest.Phone, match.Seats[1].URL)
	speaker := server.Visitor().Open(match.Seats[0].URL)
	say := func(text string) *apptest.Page { return speaker.Submit("#say button", "message", text) }
	listener.Fill("#message", "half a thought")
	say("<img src=x>\r\n\r\nevent: close\ndata: {0} ahoy").OK()
	listener.WaitText("#chat li", "ahoy")
	if got := listener.Property("#chat li bdi:last-child", "textContent"); got != "<img src=x>\n\nevent: close\ndata: {0} ahoy" {
		t.Errorf("the message arrived as %q", got)
	}
	listener.WaitText("#announcer", "ahoy")
	wantWords(t, listener.Property("#message", "value"), "half a thought")
	listener.Tap("#say button")
	listener.WaitText("#chat li:last-child", "half a thought")
	listener.Audit("chat")

	tooLong := say(strings.Repeat("é", 501))
	wantWords(t, tooLong.Words("#notice"), "501", "500")
	wantWords(t, tooLong.Value("#message", "value"), "éé")
	if strings.Contains(server.Visitor().Open(match.URL).Body, "ahoy") {
		t.Error("a spectator reads the chat")
	}
	if strings.Contains(speaker.Reload().Submit(`button:contains("Mute")`).Body, "half a thought") {
		t.Error("a muted chat is still shown")
	}
}
