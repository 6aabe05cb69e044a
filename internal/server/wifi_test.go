package server

import (
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
)

func TestOpeningAddsAListenerAndChangesTheBaseURL(t *testing.T) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := free.Addr().(*net.TCPAddr).Port
	_ = free.Close()
	var networks []net.IP
	r := &reach{web: &http.Server{Handler: http.NotFoundHandler()}, port: port, out: io.Discard, addresses: func() []net.IP { return networks }}
	defer r.web.Close()
	if err := r.open(); err == nil || !strings.Contains(err.Error(), "no network") {
		t.Errorf("with no network, opening gave %v", err)
	}
	networks = []net.IP{net.IPv4(127, 0, 0, 1)} // Loopback stands in for the Wi-Fi.
	for range 2 {
		if err := r.open(); err != nil {
			t.Fatal(err)
		}
	}
	response, err := http.Get(r.baseURL())
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusNotFound {
		t.Errorf("the new address answered %d", response.StatusCode)
	}
}
