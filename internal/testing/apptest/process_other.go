//go:build !linux

package apptest

import "os/exec"

// dieWithParent has no equivalent outside Linux.
func dieWithParent(*exec.Cmd) {}
