package server

import (
	"net"
	"net/netip"
)

// Machine is the computer's networking. Tests pretend one, and so stay on loopback.
type Machine interface {
	// Networks lists every address of every interface that is running.
	Networks() ([]Network, error)
	Listen(hostAndPort string) (net.Listener, error)
}

// Network is one address of one interface.
type Network struct {
	Interface net.Interface
	IP        netip.Addr
}

type thisMachine struct{}

func (thisMachine) Listen(hostAndPort string) (net.Listener, error) {
	return net.Listen("tcp", hostAndPort)
}

// Networks sends nothing, so it works with no internet.
func (thisMachine) Networks() ([]Network, error) {
	interfaces, err := net.Interfaces()
	var networks []Network
	for _, device := range interfaces {
		if device.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := device.Addrs() // One that cannot be read is passed over like one with no address.
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				networks = append(networks, Network{device, prefix.Addr()})
			}
		}
	}
	return networks, err
}
