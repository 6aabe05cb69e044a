// Quick runs `go test -short` with its own arguments, and ends by saying which
// tests were left out and why. `make quick` starts it.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		// go test and the report have said what failed.
		if _, failed := errors.AsType[*exec.ExitError](err); !failed {
			fmt.Fprintln(os.Stderr, "quick:", err)
		}
		os.Exit(1)
	}
}

func run(args []string) error {
	test := exec.Command("go", append([]string{"test", "-short", "-vet=off", "-json"}, args...)...)
	test.Stderr = os.Stderr
	events, err := test.StdoutPipe()
	if err != nil {
		return err
	}
	if err := test.Start(); err != nil {
		return err
	}
	if err := report(events, os.Stdout); err != nil {
		return errors.Join(err, test.Process.Kill())
	}
	return test.Wait()
}
