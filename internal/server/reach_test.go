package server

import (
	"errors"
	"net"
	"net/http"
	"strings"
	"testing"
)

// listedMachine has the networks that it is given, and listens on loopback for each.
type listedMachine struct {
	networks   []Network
	unreadable error
	busy       string
	listens    int
}

func (m *listedMachine) Networks() ([]Network, error) { return m.networks, m.unreadable }

func (m *listedMachine) Listen(address string) (net.Listener, error) {
	if address == m.busy {
		return nil, errors.New("in use")
	}
	m.listens++
	return net.Listen("tcp", "127.0.0.1:0")
}

func opened(t *testing.T, machine *listedMachine, everywhere bool) *reach {
	web := &http.Server{}
	t.Cleanup(func() { _ = web.Close() })
	r := newReach(place{local: "http://127.0.0.1:80", port: 80, everywhere: everywhere}, machine, web)
	r.open()
	return r
}

func wantBase(t *testing.T, r *reach, when, ip string) {
	t.Helper()
	r.look()
	if got := r.baseURL(); got != httpURL(ip, 80) {
		t.Errorf("%s, links use %s and not %s", when, got, ip)
	}
}

var wireless, cable = network("wlan0", "192.168.1.5"), network("eth0", "10.1.1.9")

func TestAChoiceFollowsItsInterfaceAndOutlastsItsAbsence(t *testing.T) {
	machine := &listedMachine{networks: []Network{cable, wireless}}
	r := opened(t, machine, false)
	if r.Choose("http://elsewhere.example") || !r.Choose("http://10.1.1.9:80") {
		t.Fatal("the choice is not among the machine's addresses")
	}
	wantBase(t, r, "after the choice", "10.1.1.9")
	machine.networks = []Network{wireless}
	wantBase(t, r, "with the cable out", "192.168.1.5")
	machine.networks = []Network{wireless, network("eth0", "10.1.1.77")}
	wantBase(t, r, "with a new address on the cable", "10.1.1.77")
	machine.networks, machine.unreadable = nil, errors.New("busy")
	wantBase(t, r, "with no list to read", "10.1.1.77")
	machine.unreadable = nil
	wantBase(t, r, "with no network", "127.0.0.1")
}

func TestAnAddressThatRefusesAListenerIsNotUsedUntilItTakesOne(t *testing.T) {
	machine := &listedMachine{networks: []Network{cable, wireless}, busy: "192.168.1.5:80"}
	r := opened(t, machine, false)
	wantBase(t, r, "with the Wi-Fi's port taken", "10.1.1.9")
	if !r.Networks().Addresses[0].Blocked || r.Choose("http://192.168.1.5:80") || strings.Contains(r.directions(), "192.168.1.5") {
		t.Errorf("the Wi-Fi is on offer: %+v", r.Networks())
	}
	machine.busy = ""
	wantBase(t, r, "with the port free", "192.168.1.5")
	if machine.listens != 2 {
		t.Errorf("two networks got %d listeners", machine.listens)
	}
}

func TestAServerThatListensEverywhereFollowsWithNoMoreListeners(t *testing.T) {
	machine := &listedMachine{}
	r := opened(t, machine, true)
	if told := r.directions(); !strings.Contains(told, "on no network") {
		t.Errorf("with no network, the terminal is told %q", told)
	}
	machine.networks = []Network{cable, wireless}
	wantBase(t, r, "with two networks", "192.168.1.5")
	if told := r.directions(); machine.listens != 0 || !strings.Contains(told, "On eth0, they open http://10.1.1.9:80") {
		t.Errorf("it made %d listeners, and the terminal is told %q", machine.listens, told)
	}
}
