package cli

import (
	"os"
	"runtime"
)

// system is what the commands ask of the operating system, so that any can be tested on any other.
type system struct {
	os     string
	getenv func(string) string
	// launcher is the path of the program that started this one in a console, or "" if that is not known.
	launcher func() string
}

var thisSystem = system{os: runtime.GOOS, getenv: os.Getenv, launcher: launcher}
