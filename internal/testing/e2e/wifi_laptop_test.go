package e2e

import (
	"context"
	"errors"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"sync"
	"testing"

	"quarterdeck/internal/server"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/transcript"
)

// laptop runs the server in this process, on pretended networks. Each of its
// listeners is really on loopback.
type laptop struct {
	t *testing.T
	// opened is where the desktop's browser was sent.
	opened   *url.URL
	terminal transcript.Transcript

	mu       sync.Mutex
	networks []server.Network
	// listening has the real address for each pretended host, or for "" if that is all of them.
	listening map[string]string
}

// busyIP is an address on which another program has the port.
const busyIP = "192.0.2.1"

func startLaptop(t *testing.T, config server.Config, namesAndIPs ...string) *laptop {
	l := &laptop{t: t, listening: map[string]string{}}
	l.join(namesAndIPs...)
	opened, ended := make(chan string, 1), make(chan struct{})
	config.Addr, config.Data, config.Machine = "127.0.0.1:0", t.TempDir(), l
	config.Browse = func(address string) error { opened <- address; return nil }
	go func() {
		defer close(ended)
		if err := server.Run(t.Context(), config, &l.terminal); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() { <-ended })
	select {
	case address := <-opened:
		var err error
		l.opened, err = url.Parse(address)
		must(t, err)
	case <-ended:
		t.FailNow()
	}
	return l
}

// join replaces the networks, with pairs of an interface's name and its address.
func (l *laptop) join(namesAndIPs ...string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.networks = nil
	for pair := range slices.Chunk(namesAndIPs, 2) {
		l.networks = append(l.networks, server.Network{Interface: net.Interface{Name: pair[0]}, IP: netip.MustParseAddr(pair[1])})
	}
}

func (l *laptop) Networks() ([]server.Network, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.networks, nil
}

func (l *laptop) Listen(address string) (net.Listener, error) {
	host, _, _ := net.SplitHostPort(address)
	if host == busyIP {
		return nil, errors.New("address already in use")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.listening[host] = listener.Addr().String()
	return laptopListener{listener, l, host}, nil
}

type laptopListener struct {
	net.Listener
	laptop *laptop
	host   string
}

func (l laptopListener) Addr() net.Addr {
	if l.host == "" {
		return &net.TCPAddr{IP: net.IPv6unspecified, Port: l.Listener.Addr().(*net.TCPAddr).Port}
	}
	return l.Listener.Addr()
}

func (l laptopListener) Close() error {
	l.laptop.mu.Lock()
	defer l.laptop.mu.Unlock()
	delete(l.laptop.listening, l.host)
	return l.Listener.Close()
}

// hosts lists where the server listens.
func (l *laptop) hosts() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Sorted(maps.Keys(l.listening))
}

func (l *laptop) url(ip string) string { return "http://" + ip + ":" + l.opened.Port() }

// visitor comes in by one of the laptop's addresses.
func (l *laptop) visitor(ip string) *apptest.Visitor {
	v := apptest.NewVisitor(l.t, l.url(ip))
	v.HTTP.Transport.(*http.Transport).DialContext = func(_ context.Context, _, address string) (net.Conn, error) {
		host, _, _ := net.SplitHostPort(address)
		l.mu.Lock()
		defer l.mu.Unlock()
		for _, taken := range []string{host, ""} {
			if loopback, found := l.listening[taken]; found {
				return net.Dial("tcp", loopback)
			}
		}
		return nil, errors.New("nothing listens on " + address)
	}
	return v
}

// teacher is the browser that the program opened.
func (l *laptop) teacher() *apptest.Visitor {
	v := l.visitor("127.0.0.1")
	v.Open(l.opened.String())
	return v
}
