package cli

import (
	"os"
	"runtime"
)

// doubleClicked is set for a start with no arguments on a desktop.
type doubleClicked bool

func onDesktop() bool {
	switch {
	case os.Getenv("SSH_CONNECTION") != "":
		return false
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return true
	}
	return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}
