package browsertest

import (
	"bytes"
	_ "embed"
	"fmt"
	"io"
	"net/http"
	"net/http/httputil"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"quarterdeck/internal/testing/apptest"
)

//go:embed webkit.js
var firstScript string

// newerThanTheFloor lists, as JSON, what scripts do not have in the oldest Safari that we support.
var newerThanTheFloor = sync.OnceValues(func() ([]byte, error) {
	names, err := exec.Command("node", filepath.Join(apptest.Root(), ".ci", "floor", "newer.mjs")).Output()
	if err != nil {
		return nil, fmt.Errorf("`make test` installs what .ci/floor needs: %w", err)
	}
	return names, nil
})

// withFirstScript passes on requests for one host. It puts webkit.js before each
// page's scripts, which WebDriver cannot do, and hears the faults that it reports.
func (p *Page) withFirstScript(host string) http.Handler {
	p.t.Helper()
	newer, err := newerThanTheFloor()
	p.must(err)
	site := &httputil.ReverseProxy{
		Rewrite:        func(r *httputil.ProxyRequest) { r.Out.Header.Del("Accept-Encoding") },
		Transport:      &http.Transport{DisableKeepAlives: true},
		ModifyResponse: addFirstScript,
		ErrorHandler:   func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Host != host:
			deadEnd(p.t).ServeHTTP(w, r)
		case r.URL.Path == "/browsertest/first.js":
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = fmt.Fprintf(w, "(%s)(%s)", firstScript, newer) // The page may have been left.
		case r.URL.Path == "/browsertest/fault":
			fault, _ := io.ReadAll(r.Body) // Part of one is a fault too.
			p.seen.fault("%s", fault)
		default:
			site.ServeHTTP(w, r)
		}
	})
}

func addFirstScript(response *http.Response) error {
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
		return nil
	}
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	page = bytes.Replace(page, []byte("<script"), []byte(`<script src="/browsertest/first.js"></script><script`), 1)
	response.Body, response.ContentLength = io.NopCloser(bytes.NewReader(page)), int64(len(page))
	response.Header.Del("Content-Length")
	return err
}
