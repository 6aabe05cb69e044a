package cli

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
)

// doubleClicked is set for a start with no arguments on a desktop.
type doubleClicked bool

func (s system) onDesktop() bool {
	switch {
	case s.getenv("SSH_CONNECTION") != "":
		return false
	case s.os == "windows" || s.os == "darwin":
		return true
	}
	return s.getenv("DISPLAY") != "" || s.getenv("WAYLAND_DISPLAY") != ""
}

// clickedIn lists where a person clicks on a program: the desktop, and a browser's downloads.
// Having a console to itself would prove nothing, since a script or a scheduled task can give it one.
var clickedIn = []string{"explorer.exe", "msedge.exe", "chrome.exe", "firefox.exe"}

// keepWindowOpen lets an error be read, where Windows would close its console at once.
func (s system) keepWindowOpen(streams Streams) {
	if s.os != "windows" {
		return
	}
	path := strings.ToLower(s.launcher())
	if slices.Contains(clickedIn, path[strings.LastIndex(path, `\`)+1:]) {
		_, _ = fmt.Fprintln(streams.Err, "Press Enter to close this window.") // If this fails, there is no window to keep.
		_, _ = bufio.NewReader(streams.In).ReadString('\n')                   // The end of the input will do as well.
	}
}
