// Apicheck fails if a program written against the last release might no longer
// compile. Run it from the module's root:
//
//	go run ./internal/testing/apicheck                 # compare with the release
//	go run ./internal/testing/apicheck -renew FOLDER   # record the module in FOLDER as the release
//
// The judge is apidiff, which compares one package at a time, and so takes a type
// that moved to another package behind an alias for a different type. It is
// therefore given each version of the module as a single package, an outline.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"golang.org/x/exp/apidiff"
)

// baseline is the outline of the release. It is committed, so the check needs no history.
const baseline = "internal/testing/apicheck/released.txt"

func main() {
	release := flag.String("renew", "", "record the module in this `folder` as the release")
	flag.Parse()
	if err := run(*release); err != nil {
		fmt.Fprintln(os.Stderr, "apicheck:", err)
		os.Exit(1)
	}
}

func run(release string) error {
	if release != "" {
		released, err := load(release)
		if err != nil {
			return err
		}
		return os.WriteFile(baseline, []byte(outlineOf(released)), 0o644)
	}
	released, err := os.ReadFile(baseline)
	if err != nil {
		return err
	}
	current, err := load(".")
	if err != nil {
		return err
	}
	breaks, err := current.breaks(string(released))
	if len(breaks) > 0 {
		return errors.New("these changes break programs written against the release (Rules_game_Match is Match in rules/game):\n  " + strings.Join(breaks, "\n  "))
	}
	return err
}

// breaks lists the module's incompatible changes since an earlier outline.
func (m *module) breaks(released string) ([]string, error) {
	before, err := m.check(released)
	if err != nil {
		return nil, fmt.Errorf("reading the release's outline: %w", err)
	}
	after, err := m.check(outlineOf(m))
	if err != nil {
		return nil, fmt.Errorf("outlining this version: %w", err)
	}
	var breaks []string
	for _, change := range apidiff.Changes(before, after).Changes {
		if !change.Compatible {
			breaks = append(breaks, change.Message)
		}
	}
	return breaks, nil
}
