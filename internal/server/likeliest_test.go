package server

import (
	"net"
	"net/netip"
	"slices"
	"testing"
)

func network(name, ip string) Network {
	return Network{net.Interface{Name: name}, netip.MustParseAddr(ip)}
}

func TestTheLikeliestNetworkComesFirstOnEachSystem(t *testing.T) {
	loopback, tunnel, hostOnly := network("lo", "10.255.255.254"), network("gpd0", "10.9.0.2"), network("Ethernet 2", "192.168.56.1")
	loopback.Interface.Flags, tunnel.Interface.Flags = net.FlagLoopback, net.FlagPointToPoint
	hostOnly.Interface.HardwareAddr = net.HardwareAddr{0x0a, 0x00, 0x27, 0, 0, 4}
	for system, c := range map[string]struct {
		networks []Network
		want     []string
	}{
		"Windows": {
			[]Network{
				network("vEthernet (WSL)", "172.20.0.1"), hostOnly, network("ProtonVPN", "10.2.0.2"), network("Ethernet", "10.1.1.9"),
				network("WLAN", "192.168.1.5"), network("Local Area Connection* 10", "192.168.137.1"), network("Ethernet 3", "169.254.7.7"),
			},
			[]string{"Local Area Connection* 10", "WLAN", "Ethernet", "vEthernet (WSL)", "Ethernet 2", "ProtonVPN"},
		},
		"macOS": {
			[]Network{
				network("utun4", "100.64.0.3"), network("en7", "10.1.1.9"), network("en0", "fd00::5"), network("en0", "192.168.1.5"),
				network("bridge100", "192.168.64.1"), network("bridge101", "192.168.2.1"),
			},
			[]string{"bridge101", "en0", "en7", "utun4", "bridge100"},
		},
		"Linux": {
			[]Network{
				loopback, network("docker0", "172.17.0.1"), tunnel, network("enp0s31f6", "10.1.1.9"), network("br0", "10.1.1.9"),
				network("wlp2s0", "192.168.1.5"), network("wlan1", "10.42.0.1"),
			},
			[]string{"wlan1", "wlp2s0", "enp0s31f6", "docker0", "gpd0"},
		},
	} {
		var got []string
		for _, n := range likeliestFirst(c.networks) {
			got = append(got, n.Interface.Name)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", system, got, c.want)
		}
	}
}
