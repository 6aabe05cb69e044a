package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

type versionCommand struct{}

func (versionCommand) Run(streams Streams) error {
	_, err := fmt.Fprintln(streams.Out, versionLine())
	return err
}

// versionLine holds the tag or commit that the Go tool stamped on the binary.
func versionLine() string {
	version := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		version = build.Main.Version
	}
	return fmt.Sprintf("quarterdeck %s %s %s/%s", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
