package handlers

import (
	"net"

	"quarterdeck/handlers/internal/wifi"
	"quarterdeck/internal/night"
	"quarterdeck/internal/push"
	"quarterdeck/internal/review"
	"quarterdeck/internal/services"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

// Config is what the handlers are given.
type Config struct {
	Store   *models.Store
	Tables  *table.Service
	Reviews *review.Service
	Nights  *night.Service
	Push    *push.Service
	services.Clients
	// BaseURL starts every link that leaves the browser. It has no final slash.
	BaseURL func() string
	// Desk is nil if no browser may let the Wi-Fi in.
	Desk *WifiSwitch
	// Networks, if set, lists the server's addresses for the Wi-Fi page.
	Networks  Networks
	RateLimit bool
	// ByInvitation lets only members create anything.
	ByInvitation bool
	// TrustedProxies may say, in X-Forwarded-For, whom a request came from.
	TrustedProxies []*net.IPNet
}

// WifiSwitch is the right to open the server to the local network. It goes to
// the first browser that follows its Path.
type WifiSwitch = wifi.Switch

// DeskKey makes more paths like a WifiSwitch's own, each for one browser.
type DeskKey = wifi.Key

// Networks knows the server's addresses on this computer's networks, and which one links use.
type Networks = wifi.Reach

// NewWifiSwitch takes the function that opens the server, or nil if it is not to be opened.
func NewWifiSwitch(open func() error) *WifiSwitch { return wifi.NewSwitch(open) }
