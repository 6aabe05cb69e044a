package mail

import (
	"testing"

	gomail "github.com/wneessen/go-mail"
)

func TestOnlyLoopbackIsSparedTheCheckedEncryption(t *testing.T) {
	for url, want := range map[string]struct {
		policy    gomail.TLSPolicy
		unchecked bool
		port      int
	}{
		"smtp://mail.example.org":                 {gomail.TLSMandatory, false, 587},
		"smtps://mail.example.org":                {gomail.TLSMandatory, false, 465},
		"smtp://mail.example.org:25?starttls=off": {gomail.NoTLS, false, 25},
		"smtp://localhost:25":                     {gomail.TLSOpportunistic, true, 25},
		"smtp://[::1]:25?starttls=required":       {gomail.TLSMandatory, true, 25},
	} {
		server, err := NewServer(url, "games@example.org")
		if err != nil {
			t.Fatal(err)
		}
		if server.startTLS != want.policy || server.tls.InsecureSkipVerify != want.unchecked || server.port != want.port {
			t.Errorf("%s: policy %v, unchecked %v, port %d", url, server.startTLS, server.tls.InsecureSkipVerify, server.port)
		}
	}
}
