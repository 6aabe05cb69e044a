package browsertest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"golang.org/x/net/websocket"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/needs"
)

var bidiAddress = regexp.MustCompile(`WebDriver BiDi listening on (ws://\S+)\s`)

// firefoxSettings sends every other host to a proxy, and turns off the services that
// would ask for one. As on a phone, things move and scroll bars take no room.
const firefoxSettings = `
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", %[1]q);
user_pref("network.proxy.http_port", %[2]s);
user_pref("network.proxy.ssl", %[1]q);
user_pref("network.proxy.ssl_port", %[2]s);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.normandy.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.newtab.preload", false);
user_pref("browser.region.network.url", "");
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.usage.uploadEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.systemAddon.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("ui.prefersReducedMotion", 0);
user_pref("ui.useOverlayScrollbars", 1);
`

// OpenFirefox loads a page in a Firefox of its own, which has a phone's screen, a
// mouse and animations. Its Page can read, tap and play, but not type or audit.
func OpenFirefox(t testing.TB, address string) *Page {
	t.Helper()
	needs.Program(t, "Firefox")
	p := &Page{t: t, device: Device{Width: Phone.Width, Height: Phone.Height, Motion: true}}
	home := newHome(t)
	host, port, err := net.SplitHostPort(startProxy(t, deadEnd(t)))
	p.must(err)
	p.must(os.WriteFile(filepath.Join(home, "user.js"), fmt.Appendf(nil, firefoxSettings, host, port), 0o600))
	const origin = "http://127.0.0.1"
	command := exec.Command(findFirefox(), "--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0", "--remote-allow-origins="+origin)
	// Without the first, Firefox ignores services.settings.server.
	command.Env = []string{"MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1"}
	server, err := launch(t, home, command).Await(bidiAddress)
	p.must(err)
	socket, err := websocket.Dial(server+"/session", "", origin)
	p.must(err)
	t.Cleanup(func() { _ = socket.Close() }) // Firefox is ended next.
	f := &firefox{socket: socket, seen: &p.seen}
	p.must(f.openTab(p.device))
	p.driver = f
	p.judgeAtEnd()
	t.Cleanup(func() { _, _ = f.evaluate("0") }) // Its answer comes after any errors that are still unread.
	p.Go(address)
	return p
}

func findFirefox() string {
	for _, name := range []string{"firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"} {
		if program, err := exec.LookPath(name); err == nil {
			return program
		}
	}
	return "firefox"
}

// firefox drives one tab through WebDriver BiDi.
type firefox struct {
	socket  *websocket.Conn
	seen    *observed
	context string
	lastID  int
}

// send runs a command, and notes the errors that the page logs until it is answered.
func (f *firefox) send(method string, params object, into any) error {
	f.lastID++
	if err := errors.Join(
		f.socket.SetDeadline(time.Now().Add(apptest.Patience)),
		websocket.JSON.Send(f.socket, object{"id": f.lastID, "method": method, "params": params}),
	); err != nil {
		return err
	}
	for {
		var heard struct {
			ID             int
			Error, Message string
			Result         json.RawMessage
			Params         struct{ Level, Text string }
		}
		switch err := websocket.JSON.Receive(f.socket, &heard); {
		case err != nil:
			return fmt.Errorf("%s: %w", method, err)
		case heard.Params.Level == "error":
			f.seen.fault("%s", heard.Params.Text)
		case heard.ID != f.lastID:
		case heard.Error != "":
			return fmt.Errorf("%s: %s: %s", method, heard.Error, heard.Message)
		case into == nil:
			return nil
		default:
			return json.Unmarshal(heard.Result, into)
		}
	}
}

func (f *firefox) openTab(device Device) error {
	var tab struct{ Context string }
	if err := errors.Join(
		f.send("session.new", object{"capabilities": object{}}, nil),
		f.send("browsingContext.create", object{"type": "tab"}, &tab),
	); err != nil {
		return err
	}
	f.context = tab.Context
	return errors.Join(
		f.send("session.subscribe", object{"events": []string{"log.entryAdded"}, "contexts": []string{f.context}}, nil),
		f.send("browsingContext.setViewport", object{"context": f.context, "viewport": object{"width": device.Width, "height": device.Height}}, nil),
	)
}

func (f *firefox) evaluate(expression string) ([]byte, error) {
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.send("script.evaluate", object{"expression": asJSON(expression), "target": object{"context": f.context}, "awaitPromise": true}, &answer)
	if answer.ExceptionDetails != nil {
		return nil, errors.New(answer.ExceptionDetails.Text)
	}
	return []byte(answer.Result.Value), err
}

func (f *firefox) navigate(address string) error {
	return f.send("browsingContext.navigate", object{"context": f.context, "url": address}, nil)
}

func (f *firefox) tap(x, y float64, _ time.Time) error {
	return f.send("input.performActions", object{"context": f.context, "actions": click(x, y)}, nil)
}

func (f *firefox) screenshot() ([]byte, error) {
	var shot struct{ Data []byte }
	err := f.send("browsingContext.captureScreenshot", object{"context": f.context}, &shot)
	return shot.Data, err
}

func (f *firefox) cookies() (list []string, err error) {
	var jar struct {
		Cookies []struct {
			Name  string
			Value struct{ Value string }
		}
	}
	err = f.send("storage.getCookies", object{}, &jar)
	for _, cookie := range jar.Cookies {
		list = append(list, cookie.Name+"="+cookie.Value.Value)
	}
	return list, err
}
