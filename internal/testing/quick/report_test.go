package main

import (
	"strings"
	"testing"
)

func TestTheReportShowsFailuresAndCountsWhatWasLeftOut(t *testing.T) {
	const events = `
{"Action":"output","Package":"quarterdeck/a","Test":"TestGood","Output":"    a_test.go:1: chatter\n"}
{"Action":"pass","Package":"quarterdeck/a","Test":"TestGood"}
{"Action":"output","Package":"quarterdeck/a","Test":"TestTap","Output":"    a_test.go:2: needs Chromium\n"}
{"Action":"output","Package":"quarterdeck/a","Test":"TestTap","Output":"    seed.go:3: QUARTERDECK_SEED=1\n"}
{"Action":"skip","Package":"quarterdeck/a","Test":"TestTap"}
{"Action":"output","Package":"quarterdeck/a","Output":"PASS\n"}
{"Action":"output","Package":"quarterdeck/a","Output":"ok a\n"}
{"Action":"pass","Package":"quarterdeck/a"}
{"Action":"skip","Package":"quarterdeck/untested"}
{"Action":"build-output","Output":"c.go:1: undefined: x\n"}
{"Action":"output","Package":"quarterdeck/b","Test":"TestTap/phone","Output":"    b_test.go:2: needs Chromium\n"}
{"Action":"skip","Package":"quarterdeck/b","Test":"TestTap/phone"}
{"Action":"skip","Package":"quarterdeck/b","Test":"TestOther"}
{"Action":"output","Package":"quarterdeck/b","Test":"TestBad","Output":"    b_test.go:4: wrong\n"}
{"Action":"fail","Package":"quarterdeck/b","Test":"TestBad"}
{"Action":"output","Package":"quarterdeck/b","Test":"TestStuck","Output":"panic: test timed out\n"}
{"Action":"fail","Package":"quarterdeck/b"}
`
	const want = `ok a
c.go:1: undefined: x
    b_test.go:4: wrong
panic: test timed out

Passed: 1 tests and subtests.
FAILED: quarterdeck/b
Left out, for ` + "`make test`" + ` to run:
    2  needs Chromium: a 1, b 1
    1  skips itself: b 1
`
	var out strings.Builder
	if err := report(strings.NewReader(events), &out); err != nil || out.String() != want {
		t.Errorf("got (%v)\n%s\nwant\n%s", err, out.String(), want)
	}
}
