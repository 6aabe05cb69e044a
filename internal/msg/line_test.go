package msg

import "testing"

func TestEqualLinesAreOneValueAndNoOthersAre(t *testing.T) {
	draws := func(ship, cards any) Msg { return New("sample.draws", "Ship", ship, "Cards", cards).AsLine() }
	if draws("Ann", card("armor")) != draws("Ann", New("sample.armor")) {
		t.Error("a line was made twice")
	}
	seen := map[Msg]bool{}
	for _, line := range []Msg{
		draws("Ann", "Ben"), draws("Ben", "Ann"), draws("Ann", 1), draws("Ann", "1"), draws("Ann", "sample.armor"), draws("Ann", New("sample.armor")),
		New("sample.draws", "Cards", "Ann", "Ship", "Ben").AsLine(), New("sample.lacking", "Ship", "Ann", "Cards", "Ben").AsLine(),
	} {
		if seen[line] {
			t.Errorf("%q stands for two lines", line)
		}
		seen[line] = true
	}
}

func TestALineIsKeptForEachLanguageUnlessItsMessageIsGone(t *testing.T) {
	line := New("sample.draws", "Ship", "Ann", "Cards", card("armor")).AsLine()
	for range 2 {
		if english, other := English.Line(line), polish.Line(line); english != "Ann draws an Armor." || other != "Ann dobiera Zbroję." {
			t.Errorf("the line reads %q and %q", english, other)
		}
	}
	if gone := polish.Line(New("sample.draws", "Ship", "Ann", "Cards", card("gone")).AsLine()); gone != "" {
		t.Errorf("a line that lacks a message reads %q", gone)
	}
}
