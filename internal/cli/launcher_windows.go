package cli

import (
	"os"

	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

func launcher() string {
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return ""
	}
	parent, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(os.Getppid()))
	if err != nil {
		return ""
	}
	defer func() { _ = windows.CloseHandle(parent) }() // The program is ending.
	path := make([]uint16, windows.MAX_LONG_PATH)
	size := uint32(len(path))
	if windows.QueryFullProcessImageName(parent, 0, &path[0], &size) != nil {
		return ""
	}
	return windows.UTF16ToString(path[:size])
}
