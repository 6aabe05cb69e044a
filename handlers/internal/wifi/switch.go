package wifi

import (
	"sync"

	"quarterdeck/internal/secret"
)

// Switch is the right to open the server to the local network. It goes to the
// first browser that brings each ticket: behind a proxy, everyone is loopback.
type Switch struct {
	open  func() error
	key   Key
	path  string
	spent sync.Map
	// pass is kept in those browsers' cookies, and lasts until the program stops.
	pass string
}

// NewSwitch takes the function that opens the server. With nil, its tickets give no right.
func NewSwitch(open func() error) *Switch {
	s := &Switch{open: open, key: Key(secret.Text())}
	s.path = s.key.NewPath()
	if open != nil {
		s.pass = secret.Text()
	}
	return s
}

// Path is where to send one browser.
func (s *Switch) Path() string { return s.path }

// Key makes the paths for more browsers.
func (s *Switch) Key() Key { return s.key }

// spend reports whether a ticket is good, which it is only once.
func (s *Switch) spend(ticket string) bool {
	if !s.key.made(ticket) {
		return false
	}
	_, spent := s.spent.LoadOrStore(ticket, true)
	return !spent
}

// PassOf is what the switch's browsers hold, or "" if no browser may open the server.
func PassOf(s *Switch) string {
	if s == nil {
		return ""
	}
	return s.pass
}
