package server

import (
	"fmt"
	"io"
)

// browse opens the desktop's browser. If that fails, a person can follow the same address.
func browse(config Config, here deskRecord, out io.Writer) {
	// A closed terminal must not stop the server.
	_, _ = fmt.Fprintln(out, "Keep this window open while you play. Close it to stop.")
	if address := here.ticket(); config.Browse(address) != nil {
		_, _ = fmt.Fprintln(out, "No browser could be started. Open", address)
	}
}

// browseAgain opens a server that another process runs.
func browseAgain(config Config, running deskRecord, out io.Writer) error {
	_, _ = fmt.Fprintln(out, "Quarterdeck is already running, at", running.Address) // The browser shows it too.
	if address := running.ticket(); config.Browse(address) != nil {
		return fmt.Errorf("no browser could be started; open %s", address)
	}
	return nil
}
