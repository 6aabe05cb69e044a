package e2e

import (
	"bytes"
	"image/png"
	"net/url"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
	"quarterdeck/rules"
)

const (
	annAt = "ann@example.org"
	bobAt = "bob@example.org"

	invited  = "You are invited"
	yourTurn = "Your turn"
	mailMe   = `button:contains("Mail me my turns")`
)

var addressOf = []string{annAt, bobAt}

// postal is a server with a mail server behind it.
type postal struct {
	*apptest.Server
	office *apptest.PostOffice
}

func startPostal(t testing.TB, flags ...string) postal {
	office := apptest.StartPostOffice(t)
	return postal{apptest.Start(t, append(office.Flags(), flags...)...), office}
}

func mailedDuel(gameID string) apptest.NewMatch {
	return apptest.NewMatch{Game: gameID, Rules: latestRules(gameID), Pace: "mail", Seats: []apptest.Seat{{Name: "Ann", Email: annAt}, {Name: "Bob", Email: bobAt}}}
}

// confirmed starts a match in which Ann and Bob have both asked for their turns, and returns their links.
func (p postal) confirmed(request apptest.NewMatch) (*apptest.Match, []string) {
	earlier := []int{len(p.office.Inbox(annAt, invited)), len(p.office.Inbox(bobAt, invited))}
	match, links := p.API().Create(request), []string{}
	for seat, address := range addressOf {
		links = append(links, p.office.Await(address, invited, earlier[seat]+1).Link())
		p.Visitor().Open(links[seat]).Submit(mailMe).OK()
	}
	return match, links
}

// moveByLink opens a link with no cookies, and makes one move from its page.
func (p postal) moveByLink(link, move string) *apptest.Page {
	return p.Visitor().Open(link).Submit("#typed-move button", "typed", move).OK()
}

// playByMail makes each decision from the latest mail to its seat, and checks
// that each new wait brings exactly one. It calls between before every move.
func (p postal) playByMail(t *testing.T, gameID string, decisions int, between func(decision int) (undo func())) *apptest.Match {
	t.Helper()
	match, links := p.confirmed(mailedDuel(gameID))
	owed := []int{0, 0}
	view := match.View(apptest.Spectator)
	for decision := 0; decision < decisions && view.Status != "over"; decision++ {
		mover, before := view.Waiting[0], view.Waiting
		undo := between(decision)
		p.moveByLink(links[mover], p.Advice(match.ID, mover))
		undo()
		view = match.View(apptest.Spectator)
		for _, seat := range view.Waiting {
			if seat != mover && !slices.Contains(before, seat) {
				owed[seat]++
				links[seat] = p.office.Await(addressOf[seat], yourTurn, owed[seat]).Link()
			}
		}
	}
	p.AwaitEmptyOutbox()
	for seat, address := range addressOf {
		// A kill between the mail server's "yes" and our note of it repeats a Message-ID.
		ids := map[string]bool{}
		for _, mail := range p.office.Inbox(address, yourTurn) {
			ids[mail.Header.Get("Message-Id")] = true
		}
		if len(ids) != owed[seat] {
			t.Errorf("%s got %d turn mails for %d waits", address, len(ids), owed[seat])
		}
	}
	return match
}

func TestAWholeMatchIsPlayedByMailThroughAnOutageAndAKill(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	p, hit := startPostal(t), 0
	match := p.playByMail(t, blackBones, 5000, func(decision int) func() {
		if decision == 0 || hit == 2 {
			return func() {}
		}
		p.AwaitEmptyOutbox()
		p.office.Shut()
		return func() {
			if p.Outbox() > 0 {
				hit++
				apptest.Eventually(t, "a failed try", func() bool { return strings.Count(p.Log(), "a mail did not go") >= hit })
				if hit%2 == 1 {
					p.Restart()
				}
			}
			p.office.Open()
		}
	})
	if status := match.View(apptest.Spectator).Status; status != "over" || hit < 2 {
		t.Fatalf("the match is %s, and the outage caught %d mails", status, hit)
	}
	for _, address := range addressOf {
		wantWords(t, p.office.Await(address, "Result", 1).Text, "last ship afloat")
	}
	if strings.Contains(p.Log(), "@example.org") {
		t.Errorf("the log holds an address:\n%s", p.Log())
	}
}

func TestEveryGameIsPlayedByMailWithItsBoardInEachMail(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	for _, g := range rules.Games {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			p := startPostal(t)
			p.playByMail(t, g.ID, 14, func(int) func() { return func() {} })
			mails := append(p.office.Inbox(annAt, yourTurn), p.office.Inbox(bobAt, yourTurn)...)
			if len(mails) == 0 {
				t.Fatal("no turn mail went out")
			}
			picture, err := png.Decode(bytes.NewReader(mails[0].Picture))
			must(t, err)
			if picture.Bounds().Dx() != 480 {
				t.Errorf("the board is %v", picture.Bounds())
			}
		})
	}
}

func TestATurnMailTellsTheNewsAndThreadsAndKeepsNamesAsText(t *testing.T) {
	t.Parallel()
	p, request := startPostal(t), mailedDuel(blackBones)
	request.Seats[0].Name = "<b>Zoë</b> Bcc: x"
	match, links := p.confirmed(request)
	if match.Seats[0].Token != "" || match.Seats[0].URL != "" {
		t.Errorf("the API returned a mailed seat's link: %+v", match.Seats[0])
	}
	p.Visitor().Stream(match.URL + "/stream").Next() // An idle tab silences nothing.
	p.moveByLink(links[0], "end")

	mail := p.office.Await(bobAt, yourTurn, 1)
	wantWords(t, mail.Subject, "Black Bones with <b>Zoë</b> Bcc: x")
	wantWords(t, mail.Text, "<b>Zoë</b> Bcc: x ends the turn", "Deadline: ", "in 3 days", "You play blue", links[1])
	wantWords(t, mail.HTML, "&lt;b&gt;Zoë", `src="cid:`+strings.Trim(mail.PictureID, "<>")+`"`, links[1])
	wantWords(t, mail.PictureID, "<", ">")
	wantWords(t, mail.Header.Get("References"), p.office.Await(bobAt, invited, 1).Header.Get("Message-Id"))
	wantWords(t, mail.Header.Get("List-Unsubscribe-Post"), "List-Unsubscribe=One-Click")
	if page := p.Visitor().Open(links[0]); strings.Contains(page.Body+mail.Text, annAt) || strings.Contains(page.Body, bobAt) {
		t.Error("an address is shown to a player")
	}

	// A scanner's visit stops nothing, and one click stops all.
	stop := mail.StopLink()
	p.Visitor().Open(stop)
	p.moveByLink(links[1], "end")
	p.moveByLink(links[0], "end")
	p.office.Await(bobAt, yourTurn, 2)
	p.Unsubscribe(stop)
	p.moveByLink(links[1], "end")
	p.moveByLink(links[0], "end")
	p.wantMails(t, bobAt, yourTurn, 2)
}

func (p postal) wantMails(t *testing.T, address, subject string, want int) {
	t.Helper()
	p.AwaitEmptyOutbox()
	if got := len(p.office.Inbox(address, subject)); got != want {
		t.Errorf("%s got %d mails about %q, want %d", address, got, subject, want)
	}
}

func TestAMoveWithinTheDelayDropsTheMail(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	_, links := p.confirmed(mailedDuel(blackBones))
	// With no mail server running, nothing can leave between the two moves.
	p.AwaitEmptyOutbox()
	p.office.Shut()
	p.Restart("--mail-delay", "1s")
	p.moveByLink(links[0], "end")
	p.moveByLink(links[1], "end")
	p.Restart()
	p.office.Open()
	p.wantMails(t, bobAt, yourTurn, 0)
	p.wantMails(t, annAt, yourTurn, 1)
}

func TestMailTestSendsOneMailOrExplainsWhyNot(t *testing.T) {
	t.Parallel()
	office := apptest.StartPostOffice(t)
	if result := apptest.Run(t, "", append([]string{"mail-test", annAt}, office.Flags()...)...); result.Status != 0 || office.Count() != 1 {
		t.Fatalf("%+v", result)
	}
	good := url.UserPassword("deck", "p@ss/word").String() + "@" + office.Addr
	for _, failure := range []struct{ smtp, to, cause string }{
		{"smtp://deck:hunter2@" + office.Addr, annAt, "user name or password"},
		{"smtp://" + office.Addr, annAt, "wants a user name"},
		{"smtps://" + good, annAt, "use smtp://"},
		{"smtp://" + good, "nobody@example.org", "refused the recipient"},
		{"http://deck:hunter2@" + office.Addr, annAt, "must be smtp://"},
		{"smtp://" + good, annAt, "cannot connect"},
	} {
		if failure.cause == "cannot connect" {
			office.Shut()
		}
		result := apptest.Run(t, "", "mail-test", failure.to, "--smtp", failure.smtp, "--mail-from", "games@example.org")
		wantWords(t, result.Stderr, failure.cause)
		if result.Status != 1 || strings.Contains(result.Stderr, "hunter2") {
			t.Errorf("%s: %+v", failure.smtp, result)
		}
	}
}
