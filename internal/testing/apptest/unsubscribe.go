package apptest

import (
	"net/http"
	"strings"
)

// StopLink is the mail's one-click link to unsubscribe.
func (m *Mail) StopLink() string { return strings.Trim(m.Header.Get("List-Unsubscribe"), "<>") }

// Unsubscribe uses a StopLink as a mail program's own button does.
func (s *Server) Unsubscribe(link string) {
	s.t.Helper()
	answer := s.API().Do(http.MethodPost, link, "List-Unsubscribe=One-Click", "Content-Type", "application/x-www-form-urlencoded")
	if answer.Status != http.StatusOK {
		s.t.Fatalf("unsubscribing at %s gave %d", link, answer.Status)
	}
}
