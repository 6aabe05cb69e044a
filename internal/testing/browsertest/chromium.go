// Package browsertest drives Quarterdeck's pages in a real Chromium, Firefox or
// WebKit. A page fails its test on a script error, and in Chromium also on a breach
// of the content security policy or a request to another host.
//
// A package that uses it needs:
//
//	func TestMain(m *testing.M) { browsertest.Main(m) }
package browsertest

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"github.com/go-rod/rod"

	"quarterdeck/internal/testing/apptest"
)

// PlainHost is a name for 127.0.0.1 that Chromium does not trust as it trusts
// localhost, so pages behave as they do on a classroom's plain HTTP.
const PlainHost = "quarterdeck.test"

var (
	devToolsAddress = regexp.MustCompile(`DevTools listening on (ws://\S+)\s`)
	process         *apptest.Process
)

// Main runs a package's tests, which share one Chromium.
func Main(m *testing.M) {
	apptest.Main(m, func() {
		if process != nil {
			process.Terminate()
		}
	})
}

var chromium = sync.OnceValues(func() (*rod.Browser, error) {
	program, err := findChromium()
	if err != nil {
		return nil, err
	}
	if process, err = apptest.Launch(exec.Command(program, flags()...)); err != nil {
		return nil, err
	}
	address, err := process.Await(devToolsAddress)
	if err != nil {
		return nil, err
	}
	browser := rod.New().ControlURL(address).NoDefaultDevice()
	return browser, browser.Connect()
})

func findChromium() (string, error) {
	if set := os.Getenv("CHROMIUM"); set != "" {
		return exec.LookPath(set)
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if program, err := exec.LookPath(name); err == nil {
			return program, nil
		}
	}
	return "", errors.New("found no Chromium on PATH or in $CHROMIUM: `make test` installs it")
}

func flags() []string {
	list := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--disable-extensions", "--disable-dev-shm-usage",
		"--disable-smooth-scrolling", "--mute-audio", "--no-proxy-server", "--no-startup-window",
		"--remote-debugging-port=0", "--user-data-dir=" + filepath.Join(apptest.Scratch(), "chromium"),
		// Each new window would start renderers for an address bar that nobody sees.
		"--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI",
		// No other name resolves, so nothing leaves this machine.
		"--host-resolver-rules=MAP " + PlainHost + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		list = append(list, "--no-sandbox") // Chromium refuses to start as root without it.
	}
	return list
}
