package server

import (
	"cmp"
	"net"
	"slices"
	"strings"

	nightview "quarterdeck/views/night"
)

var (
	// Windows, NetworkManager and macOS each give their own hotspot one address.
	windowsHotspot, linuxHotspot, macHotspot = "192.168.137.1", "10.42.0.1", "192.168.2.1"

	// en0 is the Wi-Fi of a Mac laptop.
	wirelessNames = []string{"wl", "wi-fi", "wifi", "wireless", "en0"}
	// A Mac's virtual machines are on bridge100 and up, and "veth" also starts Windows's "vEthernet (WSL)".
	virtualNames = []string{
		"docker", "podman", "cni", "lxc", "lxd", "incus", "br-", "bridge1", "veth", "virbr", "vmnet", "vmware", "vnic", "vbox", "virtualbox",
		"tun", "tap", "utun", "ipsec", "ppp", "tailscale", "wg", "wireguard", "zt", "zerotier", "bluetooth",
	}
	// Windows may call these just "Ethernet 2": VirtualBox, VMware, TAP and Cisco's VPN.
	virtualHardware = []string{"0a:00:27", "00:50:56:c0", "00:ff", "00:05:9a:3c"}
)

// likeliestFirst keeps the networks that a phone could use, in the order in which it is likely to.
func likeliestFirst(networks []Network) []Network {
	var usable []Network
	for _, n := range networks {
		if n.IP.Is4() && n.IP.IsGlobalUnicast() && n.Interface.Flags&net.FlagLoopback == 0 && !slices.ContainsFunc(usable, n.sameAddress) {
			usable = append(usable, n)
		}
	}
	slices.SortStableFunc(usable, func(a, b Network) int { return cmp.Compare(a.kind(), b.kind()) })
	return usable
}

func (n Network) sameAddress(other Network) bool { return n.IP == other.IP }

func (n Network) sameInterface(other Network) bool { return n.Interface.Name == other.Interface.Name }

// kind is a guess, since no portable call tells a radio from a cable.
func (n Network) kind() nightview.NetworkKind {
	name, ip := strings.ToLower(n.Interface.Name), n.IP.String()
	switch {
	case ip == macHotspot && strings.HasPrefix(name, "bridge1"):
		return nightview.HotspotNetwork
	case n.Interface.Flags&net.FlagPointToPoint != 0, startsWithAny(name, virtualNames), strings.Contains(name, "vpn"),
		startsWithAny(n.Interface.HardwareAddr.String(), virtualHardware):
		return nightview.VirtualNetwork
	case ip == windowsHotspot, ip == linuxHotspot:
		return nightview.HotspotNetwork
	case startsWithAny(name, wirelessNames):
		return nightview.WirelessNetwork
	}
	return nightview.OtherNetwork
}

func startsWithAny(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}
