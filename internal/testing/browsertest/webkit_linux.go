package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
)

var displayNumber = regexp.MustCompile(`(?m)^(\d+)\n`)

// narrowToolbar is a GTK style without which the window cannot be as narrow as a phone.
const narrowToolbar = "button, entry { min-width: 0; margin: 0; padding: 0; border: 0; }"

// OpenWebKit loads a page in a WebKitGTK of its own, which has a phone's screen, a
// mouse and animations. Like the oldest Safari that we support, it has no popovers,
// and its scripts lack what came later. Its Page can read, tap and play, but not type or audit.
func OpenWebKit(t testing.TB, address string) *Page {
	t.Helper()
	return openWebKit(t, address, true)
}

// OpenWebKitWithoutScripts is OpenWebKit with the page's scripts left out.
func OpenWebKitWithoutScripts(t testing.TB, address string) *Page {
	t.Helper()
	return openWebKit(t, address, false)
}

func openWebKit(t testing.TB, address string, scripts bool) *Page {
	t.Helper()
	needs.Program(t, "WebKit")
	p := &Page{t: t, device: Device{Motion: true, NoScripts: !scripts}}
	site, err := url.Parse(address)
	p.must(err)
	proxy := startProxy(t, p.withFirstScript(site.Host))
	home := newHome(t)
	for _, toolkit := range []string{"gtk-3.0", "gtk-4.0"} {
		styles := filepath.Join(home, ".config", toolkit)
		p.must(os.MkdirAll(styles, 0o700))
		p.must(os.WriteFile(filepath.Join(styles, "gtk.css"), []byte(narrowToolbar), 0o600))
	}
	display, err := launch(t, home, exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24")).Await(displayNumber)
	p.must(err)
	server := apptest.FreeAddr(t)
	host, port, err := net.SplitHostPort(server)
	p.must(err)
	command := exec.Command("WebKitWebDriver", "--host="+host, "--port="+port)
	// With no graphics card, drawing straight to the window costs least.
	command.Env = []string{"DISPLAY=:" + display, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "GIO_USE_NETWORK_MONITOR=base"}
	process := launch(t, home, command)
	w := &webKit{address: "http://" + server}
	apptest.Eventually(t, "WebKit's driver", func() bool { return w.send(http.MethodGet, "/status", nil, nil) == nil })

	args := []string{"--automation", "--features=-PopoverAttribute,-ViewTransitions", fmt.Sprint("--enable-javascript-markup=", scripts)}
	var session struct{ SessionID string }
	if err := w.send(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": object{
		"webkitgtk:browserOptions": object{"args": args},
		"proxy":                    object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy},
	}}}, &session); err != nil {
		t.Fatalf("%v\n%s", err, process.Output())
	}
	w.address += "/session/" + session.SessionID
	t.Cleanup(func() { _ = w.send(http.MethodDelete, "", nil, nil) }) // What is left goes with its display.
	p.driver = w
	toolbar := Eval[int](p, "outerHeight - innerHeight")
	p.must(w.send(http.MethodPost, "/window/rect", object{"width": Phone.Width, "height": Phone.Height + toolbar}, nil))
	p.judgeAtEnd()
	p.Go(address)
	return p
}

// webKit drives one window through WebDriver.
type webKit struct{ address string }

func (w *webKit) send(method, path string, params object, into any) error {
	var body io.Reader
	if params != nil {
		text, _ := json.Marshal(params) // only strings and numbers are passed
		body = bytes.NewReader(text)
	}
	request, err := http.NewRequest(method, w.address+path, body)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: apptest.Patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&answer); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", path, answer.Value)
	case into == nil:
		return nil
	}
	return json.Unmarshal(answer.Value, into)
}

func (w *webKit) evaluate(expression string) ([]byte, error) {
	var value string
	err := w.send(http.MethodPost, "/execute/sync", object{"script": "return " + asJSON(expression), "args": []any{}}, &value)
	return []byte(value), err
}

func (w *webKit) navigate(address string) error {
	return w.send(http.MethodPost, "/url", object{"url": address}, nil)
}

func (w *webKit) tap(x, y float64, _ time.Time) error {
	return w.send(http.MethodPost, "/actions", object{"actions": click(x, y)}, nil)
}

// screenshot keeps the page painting meanwhile: WebKit waits for the next frame,
// which on a still page never comes.
func (w *webKit) screenshot() (shot []byte, err error) {
	if _, err := w.evaluate(`void (window.painting = document.documentElement.animate({opacity: [1, 0.999]}, {duration: 500, iterations: Infinity}))`); err != nil {
		return nil, err
	}
	if err := w.send(http.MethodGet, "/screenshot", nil, &shot); err != nil {
		return nil, err
	}
	_, err = w.evaluate("window.painting?.cancel()")
	return shot, err
}

func (w *webKit) cookies() (list []string, err error) {
	var jar []struct{ Name, Value string }
	err = w.send(http.MethodGet, "/cookie", nil, &jar)
	for _, cookie := range jar {
		list = append(list, cookie.Name+"="+cookie.Value)
	}
	return list, err
}
