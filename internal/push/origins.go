package push

import (
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// knownHosts are the push services of Apple, Microsoft, Google and Mozilla.
var knownHosts = regexp.MustCompile(`^(([a-z0-9-]+\.)+(push\.apple|notify\.windows)\.com|fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com)$`)

// Origins are the push services that are allowed beside the known ones.
type Origins []string

// ReadOrigins reads the values of --push-origin.
func ReadOrigins(texts []string) (Origins, error) {
	var origins Origins
	for _, text := range texts {
		address, ok := parse(text)
		if !ok || strings.Trim(address.Path, "/")+address.RawQuery != "" {
			return nil, fmt.Errorf("--push-origin %q is not an origin such as https://push.example.org", text)
		}
		if host := address.Hostname(); address.Scheme == "http" && host != "localhost" && !net.ParseIP(host).IsLoopback() {
			return nil, fmt.Errorf("--push-origin %q must be https, unless it is on loopback", text)
		}
		origins = append(origins, originOf(address))
	}
	return origins, nil
}

// Allow reports whether the server may post to an endpoint. A browser names the
// endpoint, so without this any visitor could aim the server at its own network.
func (o Origins) Allow(endpoint string) bool {
	address, ok := parse(endpoint)
	if !ok {
		return false
	}
	origin := originOf(address)
	host, secure := strings.CutPrefix(origin, "https://")
	return slices.Contains(o, origin) || (secure && knownHosts.MatchString(host))
}

// parse takes only printable ASCII, in which no two spellings of a host look alike.
func parse(text string) (*url.URL, bool) {
	address, err := url.Parse(text)
	if err != nil || strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, false
	}
	return address, (address.Scheme == "https" || address.Scheme == "http") && address.Hostname() != "" && address.User == nil
}

func originOf(address *url.URL) string {
	usual := map[string]string{"http": ":80", "https": ":443"}[address.Scheme]
	return address.Scheme + "://" + strings.TrimSuffix(strings.ToLower(address.Host), usual)
}
