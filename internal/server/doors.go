package server

import (
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
)

// doors has a listener for each network. One listener for them all could not
// share its port with the one on loopback.
type doors struct {
	machine Machine
	port    int
	web     *http.Server
	// listeners holds nil for an address that refused one.
	listeners map[netip.Addr]net.Listener
}

// keepTo listens on these networks and no others. Connections are left open,
// since they resume if the Wi-Fi was lost only for a moment.
func (d *doors) keepTo(networks []Network) {
	for ip, listener := range d.listeners {
		if !slices.ContainsFunc(networks, Network{IP: ip}.sameAddress) {
			delete(d.listeners, ip)
			if listener != nil {
				_ = listener.Close() // Its address has gone in any case.
			}
		}
	}
	for _, n := range networks {
		if d.listeners[n.IP] == nil {
			d.listeners[n.IP] = d.open(n)
		}
	}
}

func (d *doors) open(n Network) net.Listener {
	listener, err := d.machine.Listen(netip.AddrPortFrom(n.IP, uint16(d.port)).String())
	if err != nil {
		if !d.blocked(n) {
			slog.Error("opening a network", "interface", n.Interface.Name, "error", err)
		}
		return nil
	}
	go func() {
		if err := d.web.Serve(listener); !errors.Is(err, http.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
			slog.Error("serving a network", "interface", n.Interface.Name, "error", err)
		}
	}()
	return listener
}

func (d *doors) blocked(n Network) bool {
	listener, tried := d.listeners[n.IP]
	return tried && listener == nil
}
