package bots_test

import (
	"testing"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/simulate"
	"quarterdeck/rules/cannonfodder"
)

// The rungs above these are the medium and hard bots, whose strength has tests of its own.
func TestTheGentleCaptainsRiseFromRandomToEasy(t *testing.T) {
	ladder, weaker := bots.Ladder(cannonfodder.Game), "random"
	for _, captain := range ladder[:3] {
		plan := simulate.Plan{Game: cannonfodder.Game, Matches: 150, Seed: "1"}
		for _, id := range []string{captain.BotID(), weaker} {
			bot, err := bots.Find(id)
			if err != nil {
				t.Fatal(err)
			}
			plan.Entries = append(plan.Entries, bot)
		}
		report, err := simulate.Run(plan)
		if err != nil || report.Intervals[0][0] <= 0.5 {
			t.Fatalf("%s against %s: %+v, %v", captain.Key, weaker, report, err)
		}
		weaker = captain.BotID()
	}
}
