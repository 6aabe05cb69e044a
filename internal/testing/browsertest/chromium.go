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
	"regexp"
	"sync"
	"testing"

	"github.com/go-rod/rod"

	"quarterdeck/internal/testing/apptest"
)

// PlainHost is a name for 127.0.0.1 that Chromium does not trust as it trusts
// localhost, so pages behave as they do on a classroom's plain HTTP.
const PlainHost = "quarterdeck.test"

// headlessShell is Chromium without its windows, which takes about a quarter less time.
// It never hides a tab. Debian's script for it on PATH would leave it running when stopped.
const headlessShell = "/usr/lib/chromium/chromium-headless-shell"

var (
	devToolsAddress = regexp.MustCompile(`DevTools listening on (ws://\S+)\s`)
	// Each browser starts when a test first needs it.
	whole, shell = &build{find: findChromium}, &build{find: func() (string, error) { return exec.LookPath(headlessShell) }}
)

// Main runs a package's tests, which share their Chromium.
func Main(m *testing.M) { apptest.Main(m, whole.stop, shell.stop) }

// build is one of Chromium's programs.
type build struct {
	find    func() (string, error)
	once    sync.Once
	process *apptest.Process
	browser *rod.Browser
	err     error
}

func buildFor(device Device) *build {
	if _, err := shell.find(); err != nil || device.Tabs || os.Getenv("CHROMIUM") != "" {
		return whole
	}
	return shell
}

func (b *build) shared() (*rod.Browser, error) {
	b.once.Do(func() { b.err = b.start() })
	return b.browser, b.err
}

func (b *build) start() error {
	program, err := b.find()
	if err != nil {
		return err
	}
	profile, err := os.MkdirTemp(apptest.Scratch(), "chromium-")
	if err != nil {
		return err
	}
	if b.process, err = apptest.Launch(exec.Command(program, flags(profile)...)); err != nil {
		return err
	}
	address, err := b.process.Await(devToolsAddress)
	if err != nil {
		return err
	}
	b.browser = rod.New().ControlURL(address).NoDefaultDevice()
	return b.browser.Connect()
}

func (b *build) stop() {
	if b.process != nil {
		b.process.Terminate()
	}
}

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

func flags(profile string) []string {
	list := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--disable-extensions", "--disable-dev-shm-usage",
		"--disable-smooth-scrolling", "--mute-audio", "--no-proxy-server", "--no-startup-window",
		"--remote-debugging-port=0", "--user-data-dir=" + profile,
		// Without this, the shell keeps no page for Back.
		"--enable-bfcache",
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
