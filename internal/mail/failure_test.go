package mail

import (
	"crypto/tls"
	"errors"
	"net/textproto"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serverAt(t *testing.T, url string) *Server {
	t.Helper()
	server, err := NewServer(url, "games@example.org")
	must(t, err)
	return server
}

func sendOne(t *testing.T, server *Server, letter Letter) error {
	connection := server.Connect()
	defer connection.Close()
	return connection.Send(t.Context(), &letter)
}

func TestOnlyAnAnswerToRCPTCondemnsAnAddress(t *testing.T) {
	for _, answer := range []struct {
		at     step
		code   int
		text   string
		want   blame
		advice string
	}{
		{namingRecipient, 550, "5.1.1 <sender@relay.example.org>: User unknown in relay recipient table", badAddress, "check the address"},
		{namingRecipient, 550, "5.2.1 This account is disabled", badAddress, "check the address"},
		{namingRecipient, 550, "No such user quota@example.org", badAddress, "check the address"},
		{namingRecipient, 550, "5.0.0 No such user", badAddress, "check the address"},
		{namingRecipient, 551, "User not local", badAddress, "check the address"},
		{namingRecipient, 553, "Mailbox name not allowed", badAddress, "check the address"},
		{namingRecipient, 552, "5.2.2 Over quota", mailbox, "may be full"},
		{namingRecipient, 450, "4.7.1 Greylisted", mailbox, "for now"},
		{namingRecipient, 451, "4.3.0 Lookup failure", unclear, "try again later"},
		{namingRecipient, 554, "5.7.1 <bob@example.org>: Relay access denied", unclear, "does not relay"},
		{namingRecipient, 454, "4.7.1 Relay access denied", unclear, "does not relay"},
		{namingRecipient, 550, "relay not permitted", unclear, "does not relay"},
		{namingRecipient, 550, "Sender verify failed", unclear, "--mail-from"},
		{namingRecipient, 553, "5.1.8 Domain not found", unclear, "--mail-from"},
		{namingRecipient, 550, "5.1.0 Sender address rejected: User unknown", unclear, "--mail-from"},
		{namingRecipient, 550, "5.4.5 Daily user sending quota exceeded", ourSide, "quota"},
		{namingRecipient, 421, "4.7.0 Closing", ourSide, "try again later"},
		{namingSender, 550, "5.1.1 No such user", ourSide, "--mail-from"},
		{namingSender, 550, "5.4.5 Daily user sending limit exceeded", ourSide, "quota"},
		{namingSender, 530, "5.7.0 Authentication required", ourSide, "wants a user name"},
		{sendingContent, 550, "5.1.1 No such user", unclear, "did not take"},
		{sendingContent, 554, "5.2.0 STOREDRV.Submission.Exception:SendAsDeniedException", unclear, "--mail-from"},
		{sendingContent, 554, "Message rejected: Email address is not verified", unclear, "--mail-from"},
		{loggingIn, 535, "5.7.8 hunter2 in AGRlY2sAaHVudGVyMg== is wrong", ourSide, "user name or password"},
		{loggingIn, 535, "5.7.139 Basic authentication is disabled", ourSide, "XOAUTH2"},
		{loggingIn, 454, "4.7.0 Temporary authentication failure", ourSide, "try again later"},
		{greeting, 554, "No service", ourSide, "refused to talk"},
	} {
		connection := &Connection{server: serverAt(t, "smtp://deck:hunter2@localhost"), step: answer.at, encrypted: true}
		failure := connection.explain(&textproto.Error{Code: answer.code, Msg: answer.text})
		if failure.blame != answer.want || !strings.Contains(failure.advice, answer.advice) {
			t.Errorf("%d %s: blame %d, want %d and %q: %v", answer.code, answer.text, failure.blame, answer.want, answer.advice, failure)
		}
		for _, private := range []string{"@", "hunter2", "AGRlY2s"} {
			if strings.Contains(failure.Error(), private) {
				t.Errorf("%q would be logged", failure)
			}
		}
	}
}

func TestAFaultOfEncryptionIsNotTakenForAWrongPassword(t *testing.T) {
	office := apptest.StartPostOffice(t)
	url := office.Flags()[1]
	selfSigned, otherName := serverAt(t, url), serverAt(t, url)
	selfSigned.tls, otherName.tls = &tls.Config{ServerName: "127.0.0.1"}, &tls.Config{ServerName: "mail.example.org"}
	for advice, server := range map[string]*Server{
		"is self-signed": selfSigned, "is for another name": otherName, "is not encrypted": serverAt(t, url+"?starttls=off"),
	} {
		if err := sendOne(t, server, Letter{ID: "1", To: "ann@example.org"}); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("%q is missing from %v", advice, err)
		}
	}
	if office.Logins() != 0 {
		t.Errorf("the password was sent %d times", office.Logins())
	}
}

func TestAnAddressBeyondASCIINeedsSMTPUTF8AndARefusalCostsNoLogin(t *testing.T) {
	office := apptest.StartPostOffice(t)
	connection := serverAt(t, office.Flags()[1]).Connect()
	defer connection.Close()
	for to, cause := range map[string]string{"zoë@example.org": "SMTPUTF8", "nobody@example.org": "550"} {
		failure, _ := errors.AsType[*Failure](connection.Send(t.Context(), &Letter{ID: "1", To: to}))
		if failure == nil || failure.blame != badAddress || !strings.Contains(failure.Error(), cause) {
			t.Errorf("%s: %v", to, failure)
		}
	}
	must(t, connection.Send(t.Context(), &Letter{ID: "1", To: "zoe@xn--bcher-kva.example"}))
	if office.Count() != 1 || office.Logins() != 1 {
		t.Errorf("%d mails went, on %d logins", office.Count(), office.Logins())
	}
}

func TestTextThatLooksLikeAnEncodedWordStaysText(t *testing.T) {
	office := apptest.StartPostOffice(t)
	const name = "=?utf-8?q?Admin?="
	server := serverAt(t, office.Flags()[1])
	server.from.Name = name
	for _, subject := range []string{"With " + name, strings.Repeat("é", 40) + " " + name + " " + name} {
		must(t, sendOne(t, server, Letter{ID: "1", To: "ann@example.org", Subject: subject}))
		mail := office.Await("ann@example.org", "", office.Count())
		from, err := mail.Header.AddressList("From")
		must(t, err)
		if mail.Subject != subject || from[0].Name != name || strings.Contains(mail.Header.Get("From"), name) {
			t.Errorf("%q arrived as %q, from %q", subject, mail.Subject, mail.Header.Get("From"))
		}
	}
}
