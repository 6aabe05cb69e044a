package server

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/skip2/go-qrcode"
)

// place is where the server can be reached.
type place struct {
	// local is for this computer, and base for links that leave it.
	local, base string
	// shared is set when the server listens on every network.
	shared bool
}

func listen(config Config) (net.Listener, place, error) {
	base, err := checkBaseURL(config.BaseURL)
	if err != nil {
		return nil, place{}, err
	}
	host, port, err := net.SplitHostPort(config.Addr)
	if err != nil {
		return nil, place{}, fmt.Errorf("--addr %q is not a host and port, such as 127.0.0.1:8080", config.Addr)
	}
	if config.LAN {
		host = ""
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil && config.Browse != nil {
		// After a double click, nobody is there to choose another port.
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		if cause, ok := errors.AsType[*os.SyscallError](err); ok {
			err = cause.Err
		}
		return nil, place{}, fmt.Errorf("cannot listen on %s: %w; choose another port with --addr", config.Addr, err)
	}
	bound := listener.Addr().(*net.TCPAddr)
	at := place{local: httpURL(host, bound.Port), shared: bound.IP.IsUnspecified()}
	if at.shared {
		at.local = httpURL("127.0.0.1", bound.Port)
	}
	switch addresses := lanAddresses(); {
	case base != "":
		at.base = base
	case at.shared && len(addresses) > 0:
		at.base = httpURL(addresses[0].String(), bound.Port)
	default:
		at.base = at.local
	}
	return listener, at, nil
}

func httpURL(host string, port int) string {
	return "http://" + net.JoinHostPort(host, strconv.Itoa(port))
}

func checkBaseURL(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	base, err := url.Parse(strings.TrimRight(text, "/"))
	if err != nil || (base.Scheme != "http" && base.Scheme != "https") || base.Host == "" || base.String() != base.Scheme+"://"+base.Host {
		return "", fmt.Errorf("--base-url %q must be a scheme and a host with no path, such as https://games.example.org", text)
	}
	return base.String(), nil
}

// lanAddresses lists this computer's IPv4 addresses, likeliest Wi-Fi first. It
// sends nothing, so it works with no internet.
func lanAddresses() []net.IP {
	var physical, virtual []net.IP
	interfaces, _ := net.Interfaces() // With none, links stay local and the pages say so.
	for _, network := range interfaces {
		addresses, _ := network.Addrs() // A network that cannot be read is passed over like one with no address.
		for _, address := range addresses {
			ip, ok := address.(*net.IPNet)
			switch {
			case !ok || network.Flags&net.FlagRunning == 0 || ip.IP.To4() == nil || !ip.IP.IsGlobalUnicast():
			case isVirtual(network):
				virtual = append(virtual, ip.IP)
			default:
				physical = append(physical, ip.IP)
			}
		}
	}
	return append(physical, virtual...)
}

// isVirtual guesses at VPNs, containers and virtual machines, which no phone reaches.
func isVirtual(network net.Interface) bool {
	return network.Flags&net.FlagPointToPoint != 0 || slices.ContainsFunc(
		[]string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "tun", "utun", "tailscale", "wg", "zt"},
		func(prefix string) bool { return strings.HasPrefix(strings.ToLower(network.Name), prefix) })
}

func (p place) announce(out io.Writer) {
	text := "Quarterdeck is ready. Open " + p.local + "\n"
	switch {
	case p.base != p.local:
		text += "Other devices open " + p.base + "\n"
		if code, err := qrcode.New(p.base, qrcode.Low); err == nil && p.shared {
			text += code.ToSmallString(false)
			text += "If a phone cannot connect: put it on the same Wi-Fi, turn off its mobile data, and let\nQuarterdeck through this computer's firewall. There is more at " + p.local + "/wifi\n"
		}
	case p.shared:
		text += "This computer is on no network, so no other device can reach it.\n"
	}
	_, _ = io.WriteString(out, text) // The server is of use even if nobody reads this.
}
