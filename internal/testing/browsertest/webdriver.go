package browsertest

import (
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

// object is a command's parameters, in either kind of WebDriver.
type object = map[string]any

// asJSON makes an expression give a promise of its value as JSON.
func asJSON(expression string) string {
	return "Promise.resolve(" + expression + "\n).then(value => JSON.stringify(value ?? null))"
}

// click is the actions of a mouse that clicks a point.
func click(x, y float64) []object {
	return []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": math.Round(x), "y": math.Round(y), "duration": 0},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}}}
}

// startProxy gives the address of a proxy for all that a browser asks of other hosts.
func startProxy(t testing.TB, handler http.Handler) string {
	t.Helper()
	proxy := httptest.NewServer(handler)
	t.Cleanup(proxy.Close)
	return proxy.Listener.Addr().String()
}

// deadEnd is a proxy that passes nothing on, so that nothing leaves this machine.
func deadEnd(t testing.TB) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Logf("the browser was kept from %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	})
}

// newHome is a folder for a browser's files. It lasts until the tests end, since
// the browser's children may still write there when it has gone.
func newHome(t testing.TB) string {
	t.Helper()
	home, err := os.MkdirTemp(apptest.Scratch(), "home")
	if err != nil {
		t.Fatal(err)
	}
	return home
}

// launch runs a program until the test ends, apart from the developer's settings and desktop.
func launch(t testing.TB, home string, command *exec.Cmd) *apptest.Process {
	t.Helper()
	command.Env = append(command.Env, "PATH="+os.Getenv("PATH"), "HOME="+home, "XDG_RUNTIME_DIR="+home, "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory")
	process, err := apptest.Launch(command)
	if err != nil {
		t.Fatalf("%v: `make test` installs it", err)
	}
	t.Cleanup(func() { process.Terminate() })
	return process
}
