package mail

import (
	netmail "net/mail"
	"testing"
)

func TestALetterNamesItsLanguageInItsHeader(t *testing.T) {
	server, err := NewServer("smtp://localhost", "games@example.org")
	must(t, err)
	message, err := server.message(&Letter{ID: "id", To: "ann@example.org", Language: "en-XA", Text: "Hí"})
	must(t, err)
	read, err := netmail.ReadMessage(message.NewReader())
	must(t, err)
	if got := read.Header.Get("Content-Language"); got != "en-XA" {
		t.Errorf("Content-Language is %q", got)
	}
}
