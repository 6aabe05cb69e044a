package handlers

import (
	"net"
	"net/http"

	"github.com/labstack/echo/v4"
)

// callerAddress says whom a limit counts. One IPv6 subscriber has a whole /64.
func callerAddress(proxies []*net.IPNet) echo.IPExtractor {
	trusted := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		trusted = append(trusted, echo.TrustIPRange(proxy))
	}
	extract := echo.ExtractIPFromXFFHeader(trusted...)
	return func(request *http.Request) string {
		address := extract(request)
		if ip := net.ParseIP(address); ip != nil && ip.To4() == nil && !ip.IsLoopback() {
			return ip.Mask(net.CIDRMask(64, 128)).String()
		}
		return address
	}
}
