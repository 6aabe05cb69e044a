package paths

import "testing"

func TestQueriesAreJoinedAndEscaped(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{PickPrefix(AtVersion(AsSeat(Match("abc").Page(), 1), 7)), "/m/abc?as=1&v=7&pick="},
		{AtVersion(AsSeat(Match("abc").Hint(), -1), 7), "/m/abc/hint?v=7"},
		{AsSeat(Match("abc").ReplayFrom(3, "all"), 0), "/m/abc/replay?move=3&view=all&as=0"},
		{WithTried(FromMatch(LessonStep("skyrose", 2), "abc"), "sail c3&x"), "/learn/skyrose/2?match=abc&tried=sail+c3%26x"},
		{FromMatch(Rules("skyrose"), ""), "/rules/skyrose"},
		{OwnMatchesPage(2, true), "/matches?hidden=true&page=2"},
		{Console("a/b").Person("c?d"), "/n/a%2Fb/people/c%3Fd"},
		{AnyConsole.Person(":person"), "/n/:code/people/:person"},
	} {
		if test.got != test.want {
			t.Errorf("got %s, want %s", test.got, test.want)
		}
	}
}
