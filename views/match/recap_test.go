package match

import (
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/views/ui"
)

func TestTheHeadlineIsTheMostTellingNews(t *testing.T) {
	lines := func(keys ...string) (list []LogLine) {
		for _, key := range keys {
			list = append(list, LogLine{Text: key, Says: msg.New(key)})
		}
		return list
	}
	for name, c := range map[string]struct {
		recap []Step
		over  bool
		want  string
	}{
		"a hit, then a tack":   {[]Step{{Seat: 1, Lines: lines("hit.first")}, {Seat: 1, Lines: lines("tacks", "ends")}}, false, "hit.first"},
		"no hit":               {[]Step{{Seat: 1, Lines: lines("sails", "tacks", "ends")}}, false, "tacks"},
		"only my own hit":      {[]Step{{Own: true, Lines: lines("hit.first")}, {Seat: 1, Lines: lines("tacks")}}, false, "tacks"},
		"the end":              {[]Step{{Seat: 1, Lines: lines("hit.last", "sinks")}}, true, "sinks"},
		"the end of my turn":   {[]Step{{Own: true, Lines: lines("ends")}}, false, "ends"},
		"nothing since a move": {nil, false, "older"},
	} {
		v := &View{Frame: &ui.Frame{Over: c.over}, Board: &ui.Board{Quiet: []string{"ends"}, Notable: []string{"hit."}}, Recap: c.recap, Log: lines("older")}
		if got := v.headline(); got != c.want {
			t.Errorf("after %s, the headline is %q, want %q", name, got, c.want)
		}
	}
}
