package rattlebattle

import (
	"strings"
	"testing"

	"quarterdeck/internal/testing/boardtest"
	rb "quarterdeck/rules/rattlebattle"
)

func TestOnlyAPlayerWithAHaulIsToldToGrabTheLoot(t *testing.T) {
	defeat := strings.Replace(wornOut, `"haul":["rum","silk","gems"],"share":2,`, "", 1)
	for position, want := range map[string]string{wornOut: "Grab the loot!", defeat: "No loot this time."} {
		if prompt := follow(t, beginAt(t, 2, 2, rb.OldDogs, position).Match).Prompt; !strings.HasPrefix(prompt, want) {
			t.Errorf("the prompt is %q, want %q", prompt, want)
		}
	}
}

func TestAResignationEndsTheChainOnTheBoard(t *testing.T) {
	m := beginAt(t, 2, 2, rb.AngryOcean, richHaul).Do(0, "settle").Do(1, "settle").Do(1, "resign").Match
	page := follow(t, m)
	for _, words := range []string{"Still deciding", "Sealed", "sealed", "will act last"} {
		if strings.Contains(page.HTML, words) {
			t.Errorf("the finished board says %q", words)
		}
	}
}

func TestAPartsRuleGivesTheRangeThatItHasNow(t *testing.T) {
	upgraded := strings.Replace(skirmish, `{"card":"sail"}`, `{"card":"sail"},{"card":"long-guns"},{"card":"topsails"}`, 1)
	for _, c := range []struct{ position, card, want string }{
		{skirmish, "cannon", "at short range"},
		{upgraded, "cannon", "at long range"},
		{strings.Replace(upgraded, "whole-gale", "heavy-fog", 1), "cannon", "at short range"},
		{skirmish, "sail", "up to long range"},
		{upgraded, "sail", "one and a half"},
	} {
		m := beginAt(t, 2, 2, rb.AngryOcean, c.position).Match
		if prompt := boardtest.Show(t, Board, m, 0, "about "+c.card).Prompt; !strings.Contains(prompt, c.want) {
			t.Errorf("the prompt is %q, want %q", prompt, c.want)
		}
	}
}

func TestTheRulesPageLeavesANearVolleysRangeToTheAdventure(t *testing.T) {
	if entry := boardtest.Render(t, Board.RulesAt(2)).Find(`li:contains("Near volley.")`).Text(); !strings.Contains(entry, "short or long") {
		t.Errorf("the entry reads %q", entry)
	}
}

func TestThePitIsNotSaidToPayForNothing(t *testing.T) {
	m := beginAt(t, 2, 2, rb.AngryOcean, `{"adventure":"storm","number":2,"phase":"port","players":[{"loot":["timber"]},{}]}`).Match
	if chart := follow(t, m, "Cannon").Find("svg").First().Text(); strings.Contains(chart, "0 coins") || !strings.Contains(chart, "None is left") {
		t.Errorf("the chart reads %q", chart)
	}
}
