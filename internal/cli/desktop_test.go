package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"quarterdeck/models"
)

func pretend(name string, variables map[string]string, launcher string) system {
	return system{os: name, getenv: func(variable string) string { return variables[variable] }, launcher: func() string { return launcher }}
}

func TestWindowsKeepsNewDataLocalAndStillFindsOldData(t *testing.T) {
	for name, c := range map[string]struct {
		databases map[string]string
		want      string
	}{
		"a first start":              {nil, "Local"},
		"an earlier version's data":  {map[string]string{"Roaming": "data"}, "Roaming"},
		"a failed start on a share":  {map[string]string{"Roaming": ""}, "Local"},
		"data that was copied local": {map[string]string{"Roaming": "data", "Local": "data"}, "Local"},
	} {
		home := t.TempDir()
		for parent, content := range c.databases {
			folder := filepath.Join(home, parent, "quarterdeck")
			if err := os.MkdirAll(folder, 0o700); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(filepath.Join(folder, models.FileName), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		windows := pretend("windows", map[string]string{"LocalAppData": filepath.Join(home, "Local"), "AppData": filepath.Join(home, "Roaming")}, "")
		if got, err := windows.dataFolder(); err != nil || got != filepath.Join(home, c.want, "quarterdeck") {
			t.Errorf("%s: got %s and %v, want %s", name, got, err, c.want)
		}
	}
}

func TestEachSystemHasItsDataFolder(t *testing.T) {
	for want, s := range map[string]system{
		"roaming/quarterdeck":                         pretend("windows", map[string]string{"AppData": "roaming"}, ""),
		"ann/Library/Application Support/quarterdeck": pretend("darwin", map[string]string{"HOME": "ann", "XDG_DATA_HOME": "xdg"}, ""),
		"ann/.local/share/quarterdeck":                pretend("linux", map[string]string{"HOME": "ann"}, ""),
		"xdg/quarterdeck":                             pretend("linux", map[string]string{"HOME": "ann", "XDG_DATA_HOME": "xdg"}, ""),
	} {
		if got, err := s.dataFolder(); err != nil || filepath.ToSlash(got) != want {
			t.Errorf("got %s and %v, want %s", got, err, want)
		}
		if _, err := pretend(s.os, nil, "").dataFolder(); err == nil || !strings.Contains(err.Error(), "--data") {
			t.Errorf("%s with no variables gave %v", s.os, err)
		}
	}
}

func TestAnErrorWaitsForEnterOnlyAfterAClickOnWindows(t *testing.T) {
	const explorer = `C:\Windows\Explorer.EXE`
	for _, c := range []struct {
		os, launcher, command string
		waits                 bool
	}{
		{"windows", explorer, "juggle", true},
		{"windows", `C:\Program Files\Mozilla Firefox\firefox.exe`, "juggle", true},
		{"windows", explorer, "version", false},
		{"windows", `C:\Windows\System32\cmd.exe`, "juggle", false},
		{"windows", `C:\Windows\System32\svchost.exe`, "juggle", false},
		{"windows", "", "juggle", false},
		{"linux", explorer, "juggle", false},
	} {
		var screen strings.Builder
		keys := strings.NewReader("\r\n")
		status := runOn(pretend(c.os, nil, c.launcher), []string{c.command}, Streams{In: keys, Out: &screen, Err: &screen})
		asked := strings.HasSuffix(screen.String(), "--help)\nPress Enter to close this window.\n")
		if waited := keys.Len() == 0; waited != c.waits || asked != c.waits || (status == 0) != (c.command == "version") {
			t.Errorf("%+v: it waited: %t, with status %d, and printed %q", c, waited, status, screen.String())
		}
	}
}
