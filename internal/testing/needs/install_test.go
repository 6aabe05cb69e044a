//go:build unix

package needs

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// install runs .ci/install on a pretended system, which has only the given
// programs. Each is a line of shell, under its path.
func install(t *testing.T, programs map[string]string, tools ...string) (output string, ok bool) {
	t.Helper()
	root := t.TempDir()
	for _, name := range []string{"dirname", "cmp", "env", "mktemp", "rm"} {
		program, err := exec.LookPath(name)
		if err != nil {
			t.Fatal(err)
		}
		programs["bin/"+name] = `exec '` + program + `' "$@"`
	}
	for name, script := range programs {
		file := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	// Reading the script here lets Go's test cache see a change to it.
	const path = "../../../.ci/install"
	script, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	command := exec.Command("bash", append([]string{"-c", "exec 3>&1\n" + string(script), path}, tools...)...)
	command.Env = []string{"PATH=" + filepath.Join(root, "bin"), "HOME=" + root, "TMPDIR=" + root, "QUARTERDECK_SYSTEM_ROOT=" + root}
	said, err := command.CombinedOutput()
	return string(said), err == nil
}

func TestAllThatIsMissingIsNamedAtOnceWithItsCommand(t *testing.T) {
	const (
		browsers = "Missing: Chromium (or set CHROMIUM to its path), Firefox, "
		rest     = "nginx, PostgreSQL 14 or later, a C compiler, npm, with Node.js 18 or later.\n"
		all      = browsers + "WebKitGTK's driver with Xvfb, " + rest
	)
	for system, c := range map[string]struct {
		programs          map[string]string
		missing, commands string
	}{
		"macOS": {
			map[string]string{"bin/uname": "echo Darwin", "bin/cc": "exit 1"}, browsers + rest,
			"  brew install nginx postgresql@17 node\n  brew install --cask google-chrome\n  brew install --cask firefox\n  xcode-select --install\n",
		},
		"macOS with most": {
			map[string]string{
				"bin/uname": "echo Darwin", "bin/cc": "", "bin/npm": "", "opt/homebrew/opt/postgresql@17/bin/initdb": "",
				"Applications/Google Chrome.app/Contents/MacOS/Google Chrome": "", "Applications/Firefox.app/Contents/MacOS/firefox": "",
			},
			"Missing: nginx.\n", "  brew install nginx\n",
		},
		"Debian without root": {
			map[string]string{"bin/uname": "echo Linux", "bin/id": "echo 1000", "bin/apt-get": "", "bin/sudo": "exit 1"}, all,
			"  sudo apt-get update && sudo apt-get install chromium chromium-headless-shell firefox-esr webkit2gtk-driver xvfb nginx postgresql gcc libc6-dev npm\n",
		},
		"Fedora": {
			map[string]string{"bin/uname": "echo Linux", "bin/dnf": ""}, all,
			"  sudo dnf install chromium firefox webkitgtk6.0-devel xorg-x11-server-Xvfb nginx postgresql-server gcc npm\n",
		},
		"another": {
			map[string]string{"bin/uname": "echo FreeBSD"}, browsers + rest,
			"  (this system has neither apt-get nor dnf, so use its own package manager)\n",
		},
	} {
		want := c.missing + "To install all that is missing, run:\n" + c.commands + "`make quick`"
		if output, ok := install(t, c.programs, "chromium", "firefox", "webkit", "nginx", "postgresql", "cc", "npm-tools"); ok || !strings.HasPrefix(output, want) {
			t.Errorf("%s is told\n%s\nand not\n%s", system, output, want)
		}
	}
}

func TestRootInstallsWhatIsMissingInOneGo(t *testing.T) {
	debian := map[string]string{"bin/uname": "echo Linux", "bin/id": "echo 0", "bin/apt-get": `echo "$@" >&3`, "usr/sbin/nginx": ""}
	if output, ok := install(t, debian, "nginx"); !ok || output != "" {
		t.Errorf("with nothing missing, it says %q", output)
	}
	if output, ok := install(t, debian, "chromium", "nginx", "postgresql"); !ok || !strings.HasSuffix(output, "update\ninstall -y --no-install-recommends chromium chromium-headless-shell postgresql\n") {
		t.Errorf("it ran %q", output)
	}
}
