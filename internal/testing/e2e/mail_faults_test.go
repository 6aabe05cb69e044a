package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
)

func awaitNote(t *testing.T, page *apptest.Page, words string) {
	t.Helper()
	apptest.Eventually(t, "the table to say "+words, func() bool { return strings.Contains(page.Reload().Body, words) })
}

func TestAClockWaitsForItsTurnMailThroughAFaultAndARestart(t *testing.T) {
	t.Parallel()
	for _, database := range []string{"SQLite", "PostgreSQL"} {
		t.Run(database, func(t *testing.T) {
			t.Parallel()
			if database == "PostgreSQL" {
				apptest.UsePostgres(t)
			}
			p := startPostal(t)
			_, links := p.confirmed(mailedDuel(blackBones))
			p.office.SetFault(apptest.OverQuota)
			table := p.moveByLink(links[0], "end")
			awaitNote(t, table, "is held up")
			if database == "SQLite" { // On PostgreSQL a killed server's claim would have to run out.
				p.Restart()
			}
			if table = table.Reload(); table.Has(".countdown") {
				t.Error("Bob's clock runs")
			}
			wantWords(t, table.Words("#mail-notes"), "Mail to Bob is held up", "clock does not run for Bob")

			p.office.SetFault(apptest.NoMailFault)
			wantWords(t, p.office.Await(bobAt, yourTurn, 1).Text, "in 3 days")
			apptest.Eventually(t, "Bob's clock", func() bool { return table.Reload().Has(".countdown") })
			if table.Reload().Has("#mail-notes") {
				t.Errorf("the table still says %q", table.Reload().Words("#mail-notes"))
			}
		})
	}
}

func TestNobodyForfeitsBeforeTheirInvitationHasGone(t *testing.T) {
	needs.Time(t)
	t.Parallel()
	p, request := startPostal(t), mailedDuel(blackBones)
	p.office.SetFault(apptest.RelayDenied)
	request.DecisionSeconds, request.OnTimeout = 1, "forfeit"
	match := p.API().Create(request)
	apptest.Eventually(t, "three seconds of failure", func() bool { return strings.Count(p.Log(), "does not relay") >= 4 })
	if status := match.View(apptest.Spectator).Status; status != "playing" {
		t.Fatalf("the match is %s", status)
	}
	p.office.SetFault(apptest.NoMailFault)
	p.Restart()
	wantWords(t, p.office.Await(bobAt, invited, 1).Text, "time limit is 1 second for each decision", "you forfeit")
	apptest.Eventually(t, "the forfeit", func() bool { return match.View(apptest.Spectator).Status == "over" })
}

func TestTheTableSaysWhoGetsNoMail(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	wantWords(t, inviteBob(p.Visitor(), bobAt).OK().Words("#no-address"), "no address")
	invitation := p.office.Await(bobAt, invited, 1)
	wantWords(t, invitation.Text, "time limit is 3 days", "a bot plays for you")
	wantWords(t, p.Visitor().Open(invitation.Link()).Words("#mail-notes"), "Ann has no address")

	p.Unsubscribe(invitation.StopLink())
	wantWords(t, p.Visitor().Open(invitation.StopLink()).Words("#done"), "No more mail")
	wantWords(t, inviteBob(p.Visitor(), bobAt).OK().Words("#mail-notes"), "will not be sent", "stopped all mail")
	p.wantMails(t, bobAt, invited, 1)
}

func TestTheAPISaysWhichInvitationsWillNotBeSent(t *testing.T) {
	t.Parallel()
	wantInvitations := func(api *apptest.API, request apptest.NewMatch, want ...string) {
		t.Helper()
		for seat, created := range api.Create(request).Seats {
			if created.Invitation != want[seat] {
				t.Errorf("the invitation of seat %d is %q, want %q", seat, created.Invitation, want[seat])
			}
		}
	}
	p, duel := startPostal(t), mailedDuel(blackBones)
	wantInvitations(p.API(), duel, "queued", "queued")
	p.Unsubscribe(p.office.Await(bobAt, invited, 1).StopLink())
	wantInvitations(p.API(), duel, "queued", "address-stopped")
	p.wantMails(t, annAt, invited, 2)
	p.wantMails(t, bobAt, invited, 1)

	duel.Seats[0] = ann
	wantInvitations(apptest.Start(t).API(), duel, "", "no-mail-server")
}

func TestADeadlineIsInItsReadersZone(t *testing.T) {
	t.Parallel()
	p := startPostal(t)
	_, links := p.confirmed(mailedDuel(blackBones))
	p.moveByLink(links[0], "end")
	for turn, zone := range []struct{ cookie, want string }{{"../etc/passwd", " UTC, in 3 days"}, {"Asia/Tokyo", " JST (Asia/Tokyo), in 3 days"}} {
		p.office.Await(bobAt, yourTurn, turn+1)
		bob := p.Visitor()
		bob.Header.Set("Cookie", "zone="+zone.cookie)
		bob.Open(links[1]).Submit("#typed-move button", "typed", "end").OK()
		wantWords(t, p.office.Await(annAt, yourTurn, turn+1).Text, " UTC, in 3 days")
		p.moveByLink(links[0], "end")
		wantWords(t, p.office.Await(bobAt, yourTurn, turn+2).Text, zone.want)
	}
}

func TestMailTestNamesEachFaultOfAProvider(t *testing.T) {
	t.Parallel()
	office := apptest.StartPostOffice(t)
	for fault, advice := range map[apptest.MailFault]string{
		apptest.OverQuota: "sending quota", apptest.SenderRefused: "--mail-from", apptest.RelayDenied: "does not relay", apptest.WrongPassword: "user name or password",
	} {
		office.SetFault(fault)
		wantWords(t, apptest.Run(t, "", append([]string{"mail-test", annAt}, office.Flags()...)...).Stderr, advice)
	}
}

// tokenIssuer is a provider's token endpoint, which retires each refresh token that it is given.
type tokenIssuer struct {
	office *apptest.PostOffice
	mu     sync.Mutex
	issued int
}

func (i *tokenIssuer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	i.mu.Lock()
	defer i.mu.Unlock()
	answer := map[string]any{"error": "invalid_grant", "error_description": "bad " + r.FormValue("refresh_token")}
	w.Header().Set("Content-Type", "application/json")
	if r.FormValue("client_secret") == "hush-client" && r.FormValue("refresh_token") == fmt.Sprint("hush-refresh-", i.issued) {
		i.issued++
		access := fmt.Sprint("hush-access-", i.issued)
		i.office.TakeToken(access)
		answer = map[string]any{"access_token": access, "refresh_token": fmt.Sprint("hush-refresh-", i.issued), "expires_in": 3600}
	} else {
		w.WriteHeader(http.StatusBadRequest)
	}
	_ = json.NewEncoder(w).Encode(answer)
}

func (i *tokenIssuer) count() int {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.issued
}

func TestXOAUTH2KeepsItsAccessTokenAndFollowsAReplacedRefreshToken(t *testing.T) {
	t.Parallel()
	issuer := &tokenIssuer{office: apptest.StartPostOffice(t)}
	endpoint := httptest.NewServer(issuer)
	defer endpoint.Close()
	flags := func(refresh string) []string {
		return []string{
			"--smtp", "smtp://deck@" + issuer.office.Addr, "--mail-from", "games@example.org", "--smtp-oauth-token-url", endpoint.URL,
			"--smtp-oauth-client-id", "deck", "--smtp-oauth-client-secret", "hush-client", "--smtp-oauth-refresh-token", refresh,
		}
	}
	test := append([]string{"mail-test", annAt}, flags("hush-refresh-0")...)
	taken, refused := apptest.Run(t, "", test...), apptest.Run(t, "", test...)
	wantWords(t, taken.Stdout, "took a test mail", "new refresh token")
	wantWords(t, refused.Stderr, "refused the refresh token")

	p, sent := postal{apptest.Start(t, flags("hush-refresh-1")...), issuer.office}, 0
	invite := func(tokens int) {
		t.Helper()
		inviteBob(p.Visitor(), bobAt).OK()
		sent++
		if p.wantMails(t, bobAt, invited, sent); issuer.count() != tokens {
			t.Fatalf("after %d mails, %d tokens were issued, want %d", sent, issuer.count(), tokens)
		}
	}
	invite(2)
	invite(2)
	p.Restart()
	invite(3)
	issuer.office.TakeToken("revoked")
	issuer.office.Shut() // This ends any connection that is logged in.
	issuer.office.Open()
	invite(4)
	if printed := p.Log() + taken.Stdout + refused.Stderr; strings.Contains(printed, "hush") {
		t.Errorf("a secret was printed:\n%s", printed)
	}
}
