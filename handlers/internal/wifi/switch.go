package wifi

import (
	"sync/atomic"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/secret"
)

// Switch is the right to open the server to the local network. It goes to the
// first browser that brings its secret: behind a proxy, everyone is loopback.
type Switch struct {
	open    func() error
	secret  string
	claimed atomic.Bool
	// pass is kept in that browser's cookie, and lasts until the program stops.
	pass string
}

// NewSwitch takes the function that opens the server.
func NewSwitch(open func() error) *Switch {
	return &Switch{open: open, secret: secret.Text(), pass: secret.Text()}
}

// Path is where to send the one browser.
func (s *Switch) Path() string { return paths.ClaimWifi(s.secret) }

// PassOf is what the switch's browser holds, or "" if there is no switch.
func PassOf(s *Switch) string {
	if s == nil {
		return ""
	}
	return s.pass
}
