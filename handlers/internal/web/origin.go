package web

import (
	"net"
	"net/url"

	"quarterdeck/views/forms"
)

// Origin gives the start of every link that leaves the browser. It has no final slash.
type Origin func() string

// Link makes an address for another device. It never trusts the Host header.
func (o Origin) Link(path string) forms.Link {
	base, err := url.Parse(o())
	// An origin that does not parse is no loopback address.
	localOnly := err == nil && (base.Hostname() == "localhost" || net.ParseIP(base.Hostname()).IsLoopback())
	return forms.Link{URL: o() + path, LocalOnly: localOnly}
}
