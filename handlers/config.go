package handlers

import (
	"net"

	"quarterdeck/handlers/internal/wifi"
	"quarterdeck/internal/night"
	"quarterdeck/internal/review"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/hints"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/internal/table/origins"
	"quarterdeck/internal/table/rematch"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// Config is what the handlers are given.
type Config struct {
	Store   *models.Store
	Tables  *table.Service
	Reviews *review.Service
	Nights  *night.Service
	// These are the table's other clients.
	Seating   *seating.Service
	Clocks    *clocks.Service
	Mail      *mailing.Service
	Rematches *rematch.Service
	Origins   *origins.Service
	Hints     *hints.Service
	// BaseURL starts every link that leaves the browser. It has no final slash.
	BaseURL func() string
	// Desk is nil unless the program opened a browser that may let the Wi-Fi in.
	Desk      *WifiSwitch
	RateLimit bool
	// TrustedProxies may say, in X-Forwarded-For, whom a request came from.
	TrustedProxies []*net.IPNet
}

// WifiSwitch is the right to open the server to the local network. It goes to
// the first browser that follows its Path.
type WifiSwitch = wifi.Switch

// NewWifiSwitch takes the function that opens the server.
func NewWifiSwitch(open func() error) *WifiSwitch { return wifi.NewSwitch(open) }
