package seed

import (
	"fmt"
	"strings"
	"testing"
)

// pretend is a test that can be run twice under one name.
type pretend struct {
	testing.TB
	name    string
	failed  bool
	cleanup func()
	log     string
}

func (p *pretend) Name() string                    { return p.name }
func (p *pretend) Failed() bool                    { return p.failed }
func (p *pretend) Cleanup(f func())                { p.cleanup = f }
func (p *pretend) Logf(format string, args ...any) { p.log += fmt.Sprintf(format, args...) }

func twoSeeds(name string) [2]string {
	test := &pretend{name: name}
	defer func() { test.cleanup() }()
	return [2]string{Next(test), Next(test)}
}

func TestSeedsFollowFromTheTestsNameAndTheirOrder(t *testing.T) {
	first, again, other := twoSeeds("TestA"), twoSeeds("TestA"), twoSeeds("TestB")
	if first != again || first[0] == first[1] || first[0] == other[0] {
		t.Errorf("one test drew %q and then %q, and another %q", first, again, other)
	}
}

func TestTheRunsSeedIsFixedUnlessAFreshOneIsAskedFor(t *testing.T) {
	if one, two := choose(fresh), choose(fresh); choose("") != usual || choose("harbour") != "harbour" || one == two || choose(one) != one {
		t.Errorf("the seeds are %q, %q, %q and %q", choose(""), choose("harbour"), one, two)
	}
}

func TestAFailedTestSaysHowToRepeatIt(t *testing.T) {
	test := &pretend{name: "TestA/Ann's_(2)", failed: true}
	Next(test)
	test.cleanup()
	if want := Variable + "=" + quote(ofRun()) + ` go test -count=1 -run '^TestA$/^Ann'\''s_\(2\)$'`; !strings.HasSuffix(test.log, want) {
		t.Errorf("it says %s, not %s", test.log, want)
	}
}
