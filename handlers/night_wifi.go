package handlers

import (
	"net/http"
	"net/url"
	"sync/atomic"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	nightview "quarterdeck/views/night"
)

const deskKey = "desk"

// Desk is the right to open the server to the local network. It goes to the
// first browser that brings its secret: behind a proxy, everyone is loopback.
type Desk struct {
	open    func() error
	secret  string
	claimed atomic.Bool
	// pass is kept in that browser's cookie, and lasts until the program stops.
	pass string
}

// NewDesk takes the function that opens the server.
func NewDesk(open func() error) *Desk {
	return &Desk{open: open, secret: secret.Text(), pass: secret.Text()}
}

// Path is where to send the one browser.
func (d *Desk) Path() string { return "/desk/" + d.secret }

func (s *site) atDesk(c echo.Context) bool {
	return s.Desk != nil && secret.Equal(s.sessionText(c, deskKey), s.Desk.pass)
}

// claimDesk leads home in any case, since a restored tab may bring an old secret.
func (s *site) claimDesk(c echo.Context) error {
	d := s.Desk
	if d != nil && c.Request().Method == http.MethodGet && secret.Equal(c.Param("secret"), d.secret) && d.claimed.CompareAndSwap(false, true) {
		if err := s.remember(c, deskKey, d.pass); err != nil {
			return err
		}
	}
	return seeOther(c, "/")
}

func (s *site) showWifi(c echo.Context) error {
	return render(c, http.StatusOK, nightview.Wifi(s.visitor(c), s.link(""), ""))
}

func (s *site) openWifi(c echo.Context) error {
	if !s.atDesk(c) {
		return refusal.Errorf(refusal.Forbidden, "only the browser that Quarterdeck opened at its start can open it to the Wi-Fi")
	}
	if err := s.Desk.open(); err != nil {
		return render(c, http.StatusConflict, nightview.Wifi(s.visitor(c), s.link(""), err.Error()))
	}
	if code := c.FormValue("code"); code != "" {
		return seeOther(c, "/n/"+url.PathEscape(code))
	}
	return seeOther(c, "/wifi")
}
