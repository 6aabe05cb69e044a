package lesson_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/msg"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
	"quarterdeck/views/boards"
)

// coachRoom is about what fits on three lines of a phone.
const coachRoom = 150

func eachStep(t *testing.T, check func(t *testing.T, g *game.Game, step *lesson.Step)) {
	t.Helper()
	for _, g := range rules.Games {
		if taught := boards.Of(g).Lesson; taught != nil {
			for i := range taught.Steps {
				t.Run(fmt.Sprint(g.ID, "/", i+1), func(t *testing.T) { check(t, g, &taught.Steps[i]) })
			}
		}
	}
}

func try(t *testing.T, g *game.Game, step *lesson.Step, move string) lesson.Outcome {
	t.Helper()
	outcome, err := step.Try(g, move)
	if err != nil {
		t.Fatalf("trying %q: %v", move, err)
	}
	return outcome
}

func TestEveryListedMoveIsPraisedOrExplained(t *testing.T) {
	eachStep(t, func(t *testing.T, g *game.Game, step *lesson.Step) {
		start := try(t, g, step, "").Match
		if got := try(t, g, step, strings.ToUpper(step.Answer)); got.Verdict != lesson.Right || got.Match.Ply() != start.Ply()+1+len(step.Replies) {
			t.Fatalf("the answer %q is %s: %s\nthe moves are %q", step.Answer, got.Verdict, got.Remark, start.Moves(lesson.Learner))
		}
		moves, heard := start.Moves(lesson.Learner), map[string]bool{}
		for _, move := range moves {
			got := try(t, g, step, move)
			heard[got.Remark.Key()] = true
			if got.Verdict == lesson.Illegal || !got.Remark.Known() || (got.Verdict == lesson.Missed) != (got.Match.Ply() == start.Ply()) {
				t.Errorf("%q is %s at move %d: %q", move, got.Verdict, got.Match.Ply(), got.Remark)
			}
		}
		for _, words := range step.Remarks {
			if !heard[step.MissMessage(words).Key()] {
				t.Errorf("no move earns the remark for %q", words)
			}
		}
		if !step.MissMessage("").Known() {
			t.Error("a miss could go unexplained")
		}
	})
}

func TestAnIllegalMoveIsRefusedInTheRulesOwnWords(t *testing.T) {
	eachStep(t, func(t *testing.T, g *game.Game, step *lesson.Step) {
		start := try(t, g, step, "").Match
		for _, move := range []string{"dance", game.Resign} {
			got := try(t, g, step, move)
			if got.Verdict != lesson.Illegal || got.Match.Ply() != start.Ply() || !strings.Contains(got.Remark.String(), start.Check(lesson.Learner, move).Error()) {
				t.Errorf("%q is %s: %q", move, got.Verdict, got.Remark)
			}
		}
	})
}

func TestAStepIsAMatchFileWithWordsThatFitAPhone(t *testing.T) {
	eachStep(t, func(t *testing.T, g *game.Game, step *lesson.Step) {
		written, err := json.Marshal(step.File(g))
		if err == nil {
			_, err = matchfile.Read(bytes.NewReader(written))
		}
		if err != nil {
			t.Error(err)
		}
		task := step.TaskMessage().String()
		said := []string{step.TeachMessage().String() + task, step.PraiseMessage().String(), step.MissMessage("").String() + task}
		for _, start := range step.Remarks {
			said = append(said, step.MissMessage(start).String()+task)
		}
		for _, words := range said {
			if named := game.Named(words, lesson.Names(msg.English)); strings.Contains(named, msg.Missing) || len(named) > coachRoom {
				t.Errorf("%d characters: %q", len(named), named)
			}
		}
	})
}

func TestProgramsCanReadALessonInEnglish(t *testing.T) {
	taught := boards.Of(rules.Games[0]).Lesson
	if first := taught.Steps[0]; first.Task != "Sail onto a face-down tile." || !strings.HasPrefix(first.Misses["end"], "You may stay put") || taught.Parting == "" {
		t.Errorf("the first step is %+v", first)
	}
}

func TestAnyMoveThatDoesWhatWasAskedIsRight(t *testing.T) {
	for _, c := range []struct {
		game   string
		step   int
		move   string
		want   lesson.Verdict
		remark string
	}{
		{"black-bones", 1, "sail d1", lesson.Right, "cannonball"},
		{"black-bones", 1, "sail a2", lesson.Missed, "open water"},
		{"black-bones", 1, "end", lesson.Missed, "stay put"},
		{"black-bones", 1, "sail c3", lesson.Illegal, "rock"},
		{"black-bones", 4, "sail d3 move", lesson.Right, "sights"},
		{"black-bones", 4, "sail c1 move", lesson.Missed, "No clear"},
		{"black-bones", 5, "fire e", lesson.Missed, "stops at the rock"},
		{"cannon-fodder", 2, "fire port", lesson.Missed, "red side"},
		{"bone-town", 4, "shift 5", lesson.Right, "no single roll"},
		{"bone-town", 4, "shift 6", lesson.Missed, "lucky roll"},
		{"bone-town", 4, "leave", lesson.Missed, "two steps"},
	} {
		g, err := rules.Find(c.game)
		if err != nil {
			t.Fatal(err)
		}
		if got := try(t, g, &boards.Of(g).Lesson.Steps[c.step-1], c.move); got.Verdict != c.want || !strings.Contains(got.Remark.String(), c.remark) {
			t.Errorf("%s, step %d: %q is %s: %q", c.game, c.step, c.move, got.Verdict, got.Remark)
		}
	}
}
