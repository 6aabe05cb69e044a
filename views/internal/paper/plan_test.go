package paper

import (
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/night"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
	"quarterdeck/views/internal/handout"
)

func eachPlan(t *testing.T, check func(*testing.T, *game.Game, handout.Plan)) {
	t.Helper()
	for _, g := range rules.Games {
		if board := boards.Of(g); board.HasLessonPlan() {
			t.Run(g.ID, func(t *testing.T) { check(t, g, board.LessonPlan()) })
		}
	}
}

func TestEveryTimelineFillsTheLesson(t *testing.T) {
	eachPlan(t, func(t *testing.T, _ *game.Game, plan handout.Plan) {
		slots := schedule(plan)
		if end := slots[len(slots)-1].to; end != handout.LessonMinutes {
			t.Errorf("the timeline ends after %d minutes, want %d", end, handout.LessonMinutes)
		}
		for _, activity := range []handout.Activity{handout.Play, handout.Discuss} {
			if !slices.ContainsFunc(plan.Timeline, func(s handout.Stage) bool { return s.Activity == activity && s.Minutes > 1 }) {
				t.Errorf("the timeline has no time to %s", activity)
			}
		}
	})
}

func TestEveryPlansSettingsStartARound(t *testing.T) {
	eachPlan(t, func(t *testing.T, g *game.Game, plan handout.Plan) {
		if plan.TableSize < night.Fewest(g) {
			t.Errorf("a game night has no table of %d", plan.TableSize)
		}
		options := map[string]any{}
		for key, value := range plan.Options {
			options[key] = value
		}
		if _, err := g.NewSetup(plan.TableSize, options); err != nil {
			t.Error(err)
		}
		shown := chosenOptions(g, plan).String()
		for _, option := range g.Options {
			if _, set := plan.Options[option.Key]; set != strings.Contains(shown, option.Label) {
				t.Errorf("the options %v are shown as %q", plan.Options, shown)
			}
		}
	})
}

func TestEveryRowOfAPlansTableHasACellForEachColumn(t *testing.T) {
	eachPlan(t, func(t *testing.T, _ *game.Game, plan handout.Plan) {
		table := plan.Discussion.Table
		for _, row := range table.Rows {
			if len(row) != len(table.Head) {
				t.Errorf("the row %v does not fit under %v", row, table.Head)
			}
		}
	})
}
