package cli

import (
	"fmt"

	"quarterdeck/internal/keeper"
)

type ownerCommand struct {
	dataFlag
	dbFlag
}

// Run prints the link alone on standard output, so that a script can open it.
func (c *ownerCommand) Run(streams Streams) error {
	folder, err := c.folder()
	if err != nil && c.DB == "" {
		return err
	}
	link, err := keeper.Link(folder, c.DB)
	if err != nil {
		return err
	}
	_, _ = fmt.Fprintf(streams.Err, "Whoever opens this link in the next %.0f minutes becomes an owner of the server.\n", keeper.LinkLasts.Minutes()) // The link matters more.
	_, err = fmt.Fprintln(streams.Out, link)
	return err
}
