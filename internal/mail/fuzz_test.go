package mail

import (
	"net/textproto"
	"strings"
	"testing"
)

// FuzzRefusal checks that no answer of a mail server gets an address or the password
// into the log, and that only a final answer to RCPT condemns an address.
func FuzzRefusal(f *testing.F) {
	f.Add(uint8(namingRecipient), 550, "5.1.1 <", ">: User unknown")
	f.Add(uint8(namingRecipient), 452, "4.2.2 Over quota:", "\nTry later")
	f.Add(uint8(loggingIn), 535, "5.7.8", "is wrong")
	server, err := NewServer("smtp://deck:hunter2@localhost", "games@example.org")
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, at uint8, code int, before, after string) {
		connection, private := &Connection{server: server, step: step(at) % (sendingContent + 1)}, "bob@example.org"
		if connection.step == loggingIn {
			private = "hunter2"
		}
		if strings.Contains(before+after, private) {
			return // Inside a longer word, the password is not told from chance.
		}
		failure := connection.explain(&textproto.Error{Code: code, Msg: before + " " + private + " " + after})
		if strings.Contains(failure.Error(), private) {
			t.Errorf("%q would be logged", failure)
		}
		if failure.blame == badAddress && (connection.step != namingRecipient || code < 500) {
			t.Errorf("%q condemns the address at step %d", failure, connection.step)
		}
	})
}

// FuzzServerURL checks that only loopback is trusted without a certificate, and that no error repeats the password.
func FuzzServerURL(f *testing.F) {
	f.Add("smtp://deck:", "@mail.example.org:2525?starttls=off")
	f.Add("smtps://deck%40example.org:", "%2F@[::1]")
	f.Add("smtp://deck:", "/x@localhost")
	f.Fuzz(func(t *testing.T, before, after string) {
		const password = "hunter2"
		server, err := NewServer(before+password+after, "games@example.org")
		switch {
		case err != nil && strings.Contains(err.Error(), password):
			t.Errorf("%q repeats the password", err)
		case err == nil && (server.host == "" || server.port < 1 || server.port > 65535 || server.tls.InsecureSkipVerify && !isLoopback(server.host)):
			t.Errorf("%q is accepted as %+v", before+password+after, server)
		}
	})
}
