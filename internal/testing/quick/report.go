package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// event is a line of `go test -json`.
type event struct{ Action, Package, Test, Output string }

type test struct{ pkg, name string }

// tally follows a run. A subtest counts as a test.
type tally struct {
	out    *bufio.Writer
	output map[test][]string
	passed int
	failed []string
	// skipped counts tests by their reason, and then by their package.
	skipped map[string]map[string]int
}

// report prints each package's result and each failure as it comes, and then the summary.
func report(events io.Reader, out io.Writer) error {
	t := &tally{out: bufio.NewWriter(out), output: map[test][]string{}, skipped: map[string]map[string]int{}}
	for decoder := json.NewDecoder(events); decoder.More(); {
		var e event
		if err := decoder.Decode(&e); err != nil {
			return err
		}
		t.hear(e)
		if err := t.out.Flush(); err != nil {
			return err
		}
	}
	t.say(t.summary())
	return t.out.Flush()
}

func (t *tally) say(lines ...string) {
	_, _ = t.out.WriteString(strings.Join(lines, "")) // Flush reports a failed write.
}

func (t *tally) hear(e event) {
	id := test{e.Package, e.Test}
	switch e.Action {
	case "build-output":
		t.say(e.Output)
	case "output":
		if !strings.HasPrefix(e.Output, "=== ") {
			t.output[id] = append(t.output[id], e.Output)
		}
	case "pass", "fail", "skip":
		t.finish(id, e.Action)
		delete(t.output, id)
	}
}

func (t *tally) finish(id test, outcome string) {
	lines := t.output[id]
	switch {
	case outcome == "fail" && id.name == "":
		// After a panic or a timeout, what happened is in the output of a test that never ended.
		for unfinished, lines := range t.output {
			if unfinished.pkg == id.pkg && unfinished != id {
				t.say(lines...)
			}
		}
		t.say(lines...)
		t.failed = append(t.failed, id.pkg)
	case outcome == "fail":
		t.say(lines...)
	case outcome == "pass" && id.name == "":
		t.say(lines[max(0, len(lines)-1):]...)
	case outcome == "pass":
		t.passed++
	case id.name != "":
		reason := reasonIn(lines)
		if t.skipped[reason] == nil {
			t.skipped[reason] = map[string]int{}
		}
		t.skipped[reason][strings.TrimPrefix(id.pkg, "quarterdeck/")]++
	}
}

var skipReason = regexp.MustCompile(`\.go:\d+: (needs .*)`)

func reasonIn(lines []string) string {
	if found := skipReason.FindStringSubmatch(strings.Join(lines, "")); found != nil {
		return found[1]
	}
	return "skips itself"
}

func (t *tally) summary() string {
	text := fmt.Sprintf("\nPassed: %d tests and subtests.\n", t.passed)
	if len(t.failed) > 0 {
		text += "FAILED: " + strings.Join(t.failed, ", ") + "\n"
	}
	if len(t.skipped) == 0 {
		return text + "Nothing was left out.\n"
	}
	text += "Left out, for `make test` to run:\n"
	for _, reason := range slices.Sorted(maps.Keys(t.skipped)) {
		total, places := 0, []string{}
		for _, pkg := range slices.Sorted(maps.Keys(t.skipped[reason])) {
			total += t.skipped[reason][pkg]
			places = append(places, fmt.Sprint(pkg, " ", t.skipped[reason][pkg]))
		}
		text += fmt.Sprintf("%5d  %s: %s\n", total, reason, strings.Join(places, ", "))
	}
	return text
}
