//go:build !windows

package cli

// Only Windows closes a program's console with it, so elsewhere nobody asks.
func launcher() string { return "" }
