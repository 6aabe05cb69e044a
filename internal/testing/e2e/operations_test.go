package e2e

import (
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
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
			if pushed := versionIn(stream.Next()); pushed != version {
				t.Fatalf("version %d was pushed, want %d", pushed, version)
			}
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

func TestTheGuidesNginxBlockServesAMatchOverHTTPS(t *testing.T) {
	guide, err := os.ReadFile(filepath.Join(apptest.Root(), "docs", "hosting.md"))
	must(t, err)
	block := regexp.MustCompile("(?s)```nginx\n(.*?)```").FindStringSubmatch(string(guide))[1]
	// httptest's certificate is good for 127.0.0.1, and its client trusts it.
	authority, folder := httptest.NewTLSServer(nil), t.TempDir()
	defer authority.Close()
	key, err := x509.MarshalPKCS8PrivateKey(authority.TLS.Certificates[0].PrivateKey)
	must(t, err)
	for file, content := range map[string]*pem.Block{"fullchain.pem": {Type: "CERTIFICATE", Bytes: authority.Certificate().Raw}, "privkey.pem": {Type: "PRIVATE KEY", Bytes: key}} {
		must(t, os.WriteFile(filepath.Join(folder, file), pem.EncodeToMemory(content), 0o600))
	}
	server := apptest.Start(t)
	public := "https://" + apptest.NginxWith(t, func(addr string) string {
		return strings.NewReplacer("443", addr, "/etc/ssl/quarterdeck", folder, "http://127.0.0.1:8080", server.URL).Replace(block)
	})
	server.Restart("--base-url", public, "--trusted-proxy", "127.0.0.1")

	browser := apptest.NewVisitor(t, public)
	browser.HTTP.Transport = authority.Client().Transport
	table := setTable(browser, "bot-easy")
	stream := browser.Stream(table.URL.Path + "/stream")
	stream.Next()
	table.Form(endTurn).Send("Origin", public).OK()
	if versionIn(stream.Next()) == 0 {
		t.Error("the move was not pushed")
	}
	wantWords(t, table.Follow(`a:contains("Share")`).Value("#seat-link", "value"), public+"/s/")
}
