package apptest

import (
	"crypto/tls"
	"errors"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// The account on every test mail server. The password needs escaping in a URL.
const (
	smtpUser     = "deck"
	smtpPassword = "p@ss/word"
)

// PostOffice is a real SMTP server on loopback that insists on STARTTLS and a
// password. It refuses for good any address that starts with "nobody", and
// the content of any mail to one that starts with "spam". It has no SMTPUTF8.
type PostOffice struct {
	Addr string
	// Keep is how many mails it holds on to. It counts the rest.
	Keep int

	t        testing.TB
	server   *smtp.Server
	mu       sync.Mutex
	received []*Mail
	count    int
	fault    MailFault
	logins   int
	// accessToken is the one that XOAUTH2 takes.
	accessToken string
}

// MailFault is a way for a provider to refuse every mail.
type MailFault string

// The faults, in the words of real providers.
const (
	NoMailFault   MailFault = ""
	OverQuota     MailFault = "over quota"
	SenderRefused MailFault = "sender refused"
	RelayDenied   MailFault = "relay denied"
	WrongPassword MailFault = "wrong password"
)

// MailFaults lists every fault.
var MailFaults = []MailFault{OverQuota, SenderRefused, RelayDenied, WrongPassword}

// SetFault lasts until the next call, which with NoMailFault ends it.
func (p *PostOffice) SetFault(fault MailFault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fault = fault
}

func (p *PostOffice) has(fault MailFault) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.fault == fault
}

// TakeToken names the one access token that logs the account in by XOAUTH2.
func (p *PostOffice) TakeToken(token string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.accessToken = token
}

// Logins is the number of tries to sign in.
func (p *PostOffice) Logins() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.logins
}

// StartPostOffice serves until the test ends.
func StartPostOffice(t testing.TB) *PostOffice {
	office := &PostOffice{t: t, Addr: "127.0.0.1:0", Keep: 1000}
	office.Open()
	t.Cleanup(office.Shut)
	return office
}

// Flags make a server send through this one, with no delay.
func (p *PostOffice) Flags() []string {
	return []string{"--smtp", "smtp://deck:p%40ss%2Fword@" + p.Addr, "--mail-from", "games@example.org", "--mail-delay", "0"}
}

// Open starts serving, on the same port as before.
func (p *PostOffice) Open() {
	var listener net.Listener
	var err error
	if !Poll(func() bool { listener, err = net.Listen("tcp", p.Addr); return err == nil }) {
		p.t.Fatal(err)
	}
	p.Addr = listener.Addr().String()
	p.server = smtp.NewServer(smtp.BackendFunc(p.greet))
	p.server.ErrorLog = log.New(io.Discard, "", 0) // A killed client is no news.
	p.server.TLSConfig = loopbackCertificate()
	go func(server *smtp.Server) { _ = server.Serve(listener) }(p.server) // If it fails to serve, the wait below does too.
	Eventually(p.t, "the mail server's greeting", func() bool {
		client, err := smtp.Dial(p.Addr)
		return err == nil && errors.Join(client.Noop(), client.Close()) == nil
	})
}

// greet refuses a bare host name, as many providers do. The library's own client says localhost.
func (p *PostOffice) greet(line *smtp.Conn) (smtp.Session, error) {
	if _, encrypted := line.TLSConnectionState(); encrypted && !strings.Contains(line.Hostname(), ".") {
		return nil, &smtp.SMTPError{Code: 504, Message: "Helo command rejected: need fully-qualified hostname"}
	}
	return &mailSession{office: p}, nil
}

// Shut is an outage.
func (p *PostOffice) Shut() { _ = p.server.Close() } // It may be shut already.

var loopbackCertificate = sync.OnceValue(func() *tls.Config {
	web := httptest.NewTLSServer(nil)
	defer web.Close()
	return &tls.Config{Certificates: web.TLS.Certificates}
})

// Count is the number of mails taken.
func (p *PostOffice) Count() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.count
}

// Inbox lists an address's mails whose subject holds the words, oldest first.
func (p *PostOffice) Inbox(address, subject string) []*Mail {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(p.received), func(m *Mail) bool { return m.To != address || !strings.Contains(m.Subject, subject) })
}

// Await waits for an address's n-th mail, from 1, with these words in its subject.
func (p *PostOffice) Await(address, subject string, n int) *Mail {
	p.t.Helper()
	Eventually(p.t, "a mail to "+address+" about "+subject, func() bool { return len(p.Inbox(address, subject)) >= n })
	return p.Inbox(address, subject)[n-1]
}

type mailSession struct {
	office   *PostOffice
	signedIn bool
	to       string
}

func (s *mailSession) AuthMechanisms() []string { return []string{sasl.Plain, "XOAUTH2"} }
func (s *mailSession) Reset()                   {}
func (s *mailSession) Logout() error            { return nil }

func (s *mailSession) Auth(mechanism string) (sasl.Server, error) {
	if mechanism != sasl.Plain {
		return s, nil
	}
	return sasl.NewPlainServer(func(_, user, password string) error {
		s.office.mu.Lock()
		defer s.office.mu.Unlock()
		s.office.logins++
		if s.signedIn = user == smtpUser && password == smtpPassword && s.office.fault != WrongPassword; !s.signedIn {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

// Next is XOAUTH2, which answers a bad token with a challenge before it refuses.
func (s *mailSession) Next(response []byte) (challenge []byte, done bool, err error) {
	if len(response) == 0 {
		return nil, true, smtp.ErrAuthFailed
	}
	s.office.mu.Lock()
	defer s.office.mu.Unlock()
	s.office.logins++
	if s.signedIn = string(response) == "user="+smtpUser+"\x01auth=Bearer "+s.office.accessToken+"\x01\x01"; s.signedIn {
		return nil, true, nil
	}
	return []byte(`{"status":"401"}`), false, nil
}

func (s *mailSession) Mail(string, *smtp.MailOptions) error {
	if !s.signedIn {
		return &smtp.SMTPError{Code: 530, Message: "Authentication required"}
	}
	return nil
}

func (s *mailSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	if s.office.has(RelayDenied) {
		return &smtp.SMTPError{Code: 554, EnhancedCode: smtp.EnhancedCode{5, 7, 1}, Message: "<" + to + ">: Relay access denied"}
	}
	if s.to = to; strings.HasPrefix(to, "nobody") {
		return &smtp.SMTPError{Code: 550, Message: "No such user " + to}
	}
	return nil
}

func (s *mailSession) Data(body io.Reader) error {
	switch {
	case strings.HasPrefix(s.to, "spam"):
		return &smtp.SMTPError{Code: 554, EnhancedCode: smtp.EnhancedCode{5, 7, 1}, Message: "Message rejected"}
	case s.office.has(OverQuota):
		return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 4, 5}, Message: "Daily user sending limit exceeded"}
	case s.office.has(SenderRefused):
		return &smtp.SMTPError{Code: 554, EnhancedCode: smtp.EnhancedCode{5, 2, 252}, Message: "SendAsDenied; not allowed to send as games@example.org"}
	}
	var mail *Mail
	if s.office.Count() < s.office.Keep {
		var err error
		if mail, err = readMail(s.to, body); err != nil {
			return err
		}
	}
	if _, err := io.Copy(io.Discard, body); err != nil {
		return err
	}
	s.office.mu.Lock()
	defer s.office.mu.Unlock()
	if s.office.count++; mail != nil {
		s.office.received = append(s.office.received, mail)
	}
	return nil
}
