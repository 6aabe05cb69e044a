package server

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"

	"quarterdeck/handlers"
	"quarterdeck/internal/msg"
)

// reach is where the server can be reached now. It widens when the Wi-Fi is let in.
type reach struct {
	web  *http.Server
	port int
	out  io.Writer
	// addresses lists this computer's own on its networks.
	addresses func() []net.IP

	mu     sync.RWMutex
	place  place
	opened bool
}

func (r *reach) baseURL() string {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.place.base
}

// open listens on the likeliest Wi-Fi too. Pages that are open on loopback never notice.
func (r *reach) open() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.opened {
		return nil
	}
	addresses := r.addresses()
	if len(addresses) == 0 {
		return msg.Error("web.wifi.no-network")
	}
	host := addresses[0].String()
	listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(r.port)))
	if err != nil {
		slog.Error("opening the local network", "error", err)
		return msg.Error("web.wifi.blocked")
	}
	go func() {
		if err := r.web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			slog.Error("serving the local network", "error", err)
		}
	}()
	r.opened, r.place.base, r.place.shared = true, httpURL(host, r.port), true
	r.place.announce(r.out)
	return nil
}

// wifiSwitch is nil unless a browser will be opened, on a server that only this computer reaches.
func (r *reach) wifiSwitch(config Config) *handlers.WifiSwitch {
	if config.Browse == nil || r.place.shared || config.BaseURL != "" {
		return nil
	}
	return handlers.NewWifiSwitch(r.open)
}

// browse opens the desktop's browser. If that fails, a person can follow the same address.
func browse(config Config, address string, wifiSwitch *handlers.WifiSwitch, out io.Writer) {
	if wifiSwitch != nil {
		address += wifiSwitch.Path()
	}
	// A closed terminal must not stop the server.
	_, _ = fmt.Fprintln(out, "Keep this window open while you play. Close it to stop.")
	if config.Browse(address) != nil {
		_, _ = fmt.Fprintln(out, "No browser could be started. Open", address)
	}
}
