package simulate

import (
	"reflect"
	"runtime"
	"testing"

	"quarterdeck/internal/bots"
	"quarterdeck/rules/blackbones"
)

func run(t *testing.T, seed string, levels ...string) *Report {
	t.Helper()
	plan := Plan{Game: blackbones.Game, Matches: 60, Seed: seed}
	for _, level := range levels {
		bot, err := bots.FindRestricted(level)
		if err != nil {
			t.Fatal(err)
		}
		plan.Entries = append(plan.Entries, bot)
	}
	report, err := Run(plan)
	if err != nil {
		t.Fatal(err)
	}
	report.Seconds = 0
	return report
}

func TestCountsDependOnTheSeedAndNotOnTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := run(t, "a", "easy", "random", "easy")
	runtime.GOMAXPROCS(7)
	if together := run(t, "a", "easy", "random", "easy"); !reflect.DeepEqual(alone, together) {
		t.Errorf("one core gave %+v, and seven %+v", alone, together)
	}
	if other := run(t, "b", "easy", "random", "easy"); other.Moves == alone.Moves {
		t.Errorf("another seed gave the same %d moves", other.Moves)
	}
}

func TestWinsFollowAnEntryRoundTheSeats(t *testing.T) {
	report := run(t, "a", "random", "easy", "random")
	if report.Wins[1] < 40 || report.Wins[0]+report.Wins[1]+report.Wins[2]+report.Shared != 60 {
		t.Errorf("wins by entry are %v, with %d shared", report.Wins, report.Shared)
	}
	for seat, wins := range report.SeatWins {
		if wins < 12 {
			t.Errorf("seat %d won %d matches, though easy sat there for 20", seat, wins)
		}
	}
	if report.MedianRounds == nil || *report.MedianRounds < 2 || report.MedianMoves < *report.MedianRounds {
		t.Errorf("the medians are %v moves and %v rounds", report.MedianMoves, report.MedianRounds)
	}
}

func TestABotThatMayNotFireLosesAndEveryEndingIsCounted(t *testing.T) {
	report := run(t, "a", "easy", "easy/-fire")
	if report.Wins[0] < 50 || report.UnmetWords != nil {
		t.Errorf("the wins are %v, and the words %q were not met", report.Wins, report.UnmetWords)
	}
	if report.Rules != blackbones.Game.Revision || report.Endings["last-afloat"] != 60-report.Capped || report.Endings["last-round"] != report.Capped {
		t.Errorf("revision %d ended by %v, with %d capped", report.Rules, report.Endings, report.Capped)
	}
}
