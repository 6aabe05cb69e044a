package rattlebattle

import (
	"strconv"
	"strings"
	"testing"

	rb "quarterdeck/rules/rattlebattle"
)

const battered = `{"adventure":"maelstrom","number":2,"phase":"port","players":[
	{"loot":["iron"],"cards":[{"card":"sail","exhausted":true},{"card":"armor","exhausted":true},{"card":"hold"},{"card":"cannon"}]},{}]}`

func TestAnOldDogSeesWhichCardsTheVisitWouldLose(t *testing.T) {
	m := beginAt(t, 2, 2, rb.OldDogs, battered).Match
	for _, c := range []struct {
		taps           []string
		marked, ledger string
	}{{nil, "SailArmor", "Armor."}, {[]string{"Armor"}, "Sail", "Sail."}} {
		page := follow(t, m, c.taps...)
		marked, chart := page.Find(".card:has(.rattle-doom) .card-name").Text(), page.Find("svg").First().Text()
		if marked != c.marked || !strings.Contains(chart, c.ledger) {
			t.Errorf("after the taps %q, %q is marked and the chart reads %q", c.taps, marked, chart)
		}
	}
	if prompt := follow(t, m).Prompt; !strings.Contains(prompt, "Loot spent on that") {
		t.Errorf("the prompt does not say which loot earns the rebate: %q", prompt)
	}
}

func TestAPortWithNoMarketLeavesNoGap(t *testing.T) {
	page := follow(t, beginAt(t, 2, 2, rb.OldDogs, battered).Match)
	var at []int
	for _, name := range []string{"Tavern", "Pit", "Workshop", "Shipyard"} {
		x, _ := strconv.Atoi(page.Find(`text.rattle-lettering:contains("`+name+`")`).AttrOr("x", ""))
		at = append(at, x)
	}
	if pitch := at[1] - at[0]; pitch <= 0 || at[2]-at[1] != pitch || at[3]-at[2] != pitch {
		t.Errorf("the signs stand at %v", at)
	}
}
