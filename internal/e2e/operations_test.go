package e2e

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/internal/apptest"
)

var metricsFlags = []string{"--metrics-addr", "127.0.0.1:0"}

// metric reads one figure from a server that was started with metricsFlags.
func metric(t testing.TB, server *apptest.Server, name string) float64 {
	t.Helper()
	address := regexp.MustCompile(`Metrics are at (\S+)`).FindStringSubmatch(server.Output())
	line := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + ` (\S+)$`).FindStringSubmatch(server.API().Do(http.MethodGet, "http://"+address[1], "").Body)
	if line == nil {
		t.Fatalf("there is no metric %s", name)
	}
	value, err := strconv.ParseFloat(line[1], 64)
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func TestSpectatorsShareOneRenderingAMoveAndMetricsHaveTheirOwnAddress(t *testing.T) {
	server := apptest.Start(t, metricsFlags...)
	match := duel(server)
	var streams []*apptest.Stream
	for range 30 {
		streams = append(streams, server.Visitor().Stream(match.URL+"/stream"))
	}
	for version := range 3 {
		for _, stream := range streams {
			wantWords(t, stream.Next(), `data-version="`+strconv.Itoa(version)+`"`)
		}
		if version < 2 {
			match.Play(version, "end")
		}
	}
	for name, want := range map[string]float64{"quarterdeck_shared_renders_total": 3, "quarterdeck_streams": 30, `quarterdeck_moves_total{game="black-bones"}`: 3} {
		if got := metric(t, server, name); got != want {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
	if status := server.Visitor().Get("/metrics").Status; status != http.StatusNotFound {
		t.Errorf("the public address answers /metrics with %d", status)
	}
}

func TestAForwardedAddressCountsOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	for proxy, wantLimited := range map[string]bool{"127.0.0.1": false, "127.0.0.2/32": true} {
		p, limited := startPostal(t, "--trusted-proxy", proxy), false
		// The API allows one sender 30 invitations. The header is only text: nothing is sent there.
		for i := range 31 {
			body := `{"game":"black-bones","seats":[{"name":"Ann"},{"name":"Bob","email":"bob` + strconv.Itoa(i) + `@example.org"}]}`
			limited = p.API().Do(http.MethodPost, "/api/v1/matches", body, "X-Forwarded-For", "198.51.100."+strconv.Itoa(i)).Status == http.StatusTooManyRequests
		}
		if limited != wantLimited {
			t.Errorf("trusting %s, limited is %v", proxy, limited)
		}
	}
}

func TestTheLogCanBeJSONAndNamesNoAddress(t *testing.T) {
	t.Parallel()
	p := startPostal(t, "--log-format", "json")
	inviteBob(p.Visitor(), "nobody@example.org").OK()
	apptest.Eventually(t, "a line of the log", func() bool { return strings.Contains(p.Log(), `"msg":"a mail did not go","kind":"invitation"`) })
	if strings.Contains(p.Log(), "nobody") {
		t.Errorf("the log names an address: %s", p.Log())
	}
}
