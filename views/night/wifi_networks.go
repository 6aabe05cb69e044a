package night

import (
	"fmt"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/secret"
)

// Networks is how other devices can reach the server.
type Networks struct {
	// Open is set while the server follows this computer's networks.
	Open bool
	// Addresses has the likeliest first.
	Addresses []NetworkAddress
	// InUse is the URL that starts every link, or "" if no address works.
	InUse string
}

// Waiting reports whether the server is open, but has no address to give yet.
func (n Networks) Waiting() bool { return n.Open && n.InUse == "" }

// Version differs whenever the networks do.
func (n Networks) Version() string { return secret.Derive(fmt.Sprint(n)) }

// NetworkAddress is the server's address on one network.
type NetworkAddress struct {
	URL string
	// Interface is the system's name for the connection.
	Interface string
	Kind      NetworkKind
	// Blocked is set if the server could not listen there.
	Blocked bool
}

// NetworkKind is a guess at what a network is.
type NetworkKind int

// The kinds, from the likeliest to have phones on it.
const (
	HotspotNetwork NetworkKind = iota
	WirelessNetwork
	OtherNetwork
	// VirtualNetwork is that of a VPN, a container or a virtual machine.
	VirtualNetwork
)

// Message names the kind.
func (k NetworkKind) Message() msg.Msg {
	switch k {
	case HotspotNetwork:
		return msg.New("night.wifi.kind.hotspot")
	case WirelessNetwork:
		return msg.New("night.wifi.kind.wireless")
	case VirtualNetwork:
		return msg.New("night.wifi.kind.virtual")
	}
	return msg.New("night.wifi.kind.cable")
}
