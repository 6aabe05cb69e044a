package server

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"
)

// place is where the server listens from its start.
type place struct {
	// local is the address for this computer.
	local string
	// fixed is the address for links, unless they follow the networks.
	fixed string
	port  int
	// everywhere is set when one listener takes every network.
	everywhere bool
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
	listener, err := config.Machine.Listen(net.JoinHostPort(host, port))
	if err != nil && config.Browse != nil {
		// After a double click, nobody is there to choose another port.
		listener, err = config.Machine.Listen(net.JoinHostPort(host, "0"))
	}
	if err != nil {
		if cause, ok := errors.AsType[*os.SyscallError](err); ok {
			err = cause.Err
		}
		return nil, place{}, fmt.Errorf("cannot listen on %s: %w; choose another port with --addr", config.Addr, err)
	}
	bound := listener.Addr().(*net.TCPAddr)
	at := place{local: httpURL(host, bound.Port), fixed: base, port: bound.Port, everywhere: bound.IP.IsUnspecified()}
	switch {
	case at.everywhere:
		at.local = httpURL("127.0.0.1", bound.Port)
	case base == "" && !bound.IP.IsLoopback():
		at.fixed = at.local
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
