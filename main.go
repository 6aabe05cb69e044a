// Quarterdeck puts tabletop games in the browser, with their rules enforced.
package main

import (
	"os"

	"quarterdeck/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
