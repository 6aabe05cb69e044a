package rattlebattle

import (
	"strings"
	"testing"

	rb "quarterdeck/rules/rattlebattle"
)

// laden has room for all its loot while three ships are out.
const laden = `{"adventure":"whole-gale","players":[{"loot":["rum","timber","iron"],"cards":[{"card":"hold"}]},{}]}`

func TestTheSuggestedFleetKeepsTheLootAndALargerOneNamesItsPrice(t *testing.T) {
	for adventure, stakes := range map[string]string{"whole-gale": "A sunk enemy pays up to 2.", "kill-the-kraken": "A hit on the Kraken pays 1."} {
		m := beginAt(t, 2, 2, rb.AngryOcean, strings.Replace(laden, "whole-gale", adventure, 1)).Match
		offers(t, follow(t, m), "send 3")
		if prompt := follow(t, m, "5 ships").Prompt; !strings.HasSuffix(prompt, "worth 4 coins. "+stakes) {
			t.Errorf("the prompt is %q", prompt)
		}
	}
}

func TestTheLootThatAFleetGivesUpIsShownAndSwappedInOneTap(t *testing.T) {
	everyRevision(t, func(t *testing.T, revision int) {
		m := beginAt(t, revision, 2, rb.AngryOcean, laden).Match
		if picked := follow(t, m, "4 ships", "Which loot?").Find(".card-picked .card-name").Text(); picked != "Rum" {
			t.Errorf("the picked loot is %q", picked)
		}
		page := follow(t, m, "4 ships", "Which loot?", "Iron")
		if moves := page.Values("value"); len(moves) != 1 || !strings.HasSuffix(moves[0], " iron") || !strings.HasPrefix(page.Prompt, "You give up 1 iron.") {
			t.Errorf("under %q the moves are %q", page.Prompt, moves)
		}
	})
}
