package puzzle

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	"quarterdeck/rules/blackbones"
	"quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
)

func ok[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// forces shares nothing with the search: it plays every move by its text, and takes no move that reveals anything.
func forces(m *game.Match, moves int) bool {
	if m.Over() {
		return slices.Equal(m.Winners(), []game.Seat{0})
	}
	seat := m.Waiting()[0]
	wins := func(move string) bool {
		next := m.Clone()
		return !ok(next.Play(seat, move)).Revealed && forces(next, moves-int(1-seat))
	}
	if seat == 0 {
		return moves > 0 && slices.ContainsFunc(m.Moves(0), wins)
	}
	return !slices.ContainsFunc(m.Moves(1), func(move string) bool { return !wins(move) })
}

func TestMinedPuzzlesSurviveABruteForceCheck(t *testing.T) {
	for g, count := range map[*game.Game]int{blackbones.Game: 3, cannonfodder.Game: 10} {
		for number := range count {
			line := ok(json.Marshal(ok(Mine(t.Context(), g, "check", number))))
			var p Puzzle
			if err := json.Unmarshal(line, &p); err != nil {
				t.Fatal(err)
			}
			if number == 0 && !bytes.Equal(line, ok(json.Marshal(ok(Mine(t.Context(), g, "check", 0))))) {
				t.Errorf("%s: one seed gave two puzzles", g.ID)
			}
			if fault := check(g, &p); fault != "" {
				t.Errorf("%s: %s", fault, line)
			}
		}
	}
}

func check(g *game.Game, p *Puzzle) (fault string) {
	p.File.Seed = "other luck"
	m, moves := ok(p.File.Play()), p.Moves()
	keys := slices.DeleteFunc(m.Moves(0), func(move string) bool {
		next := m.Clone()
		return ok(next.Play(0, move)).Revealed || !forces(next, moves-1)
	})
	switch {
	case p.File.Rules != g.Revision || len(p.File.Moves) > 0 || moves < 2:
		return "it has the wrong form"
	case forces(m, moves-1):
		return "there is a shorter win"
	case len(keys) > 2 || !slices.Contains(keys, p.Solution[0].Move):
		return "these first moves win: " + strings.Join(keys, ", ")
	}
	attempt := ok(p.Resume(nil))
	for _, entry := range p.Solution {
		if ok(m.Play(entry.Seat, entry.Move)); entry.Seat == 0 {
			attempt = ok(p.Resume(append(attempt.Line, entry.Move)))
		}
	}
	if !slices.Equal(m.Winners(), []game.Seat{0}) || !attempt.Solved() {
		return "the solution does not win"
	}
	return ""
}

func posed(g *game.Game, position string) *Puzzle {
	return &Puzzle{File: &matchfile.File{Format: 1, Game: g.ID, Seats: 2, Rules: g.Revision, Position: json.RawMessage(position)}}
}

func TestEveryWrongTryIsExplainedAndNotMade(t *testing.T) {
	bones := posed(blackbones.Game, `{"round":3,"ships":[{"at":"a1","ball":true,"hand":["laser"]},{"at":"c3","hits":2,"hand":["rebound"]}]}`)
	outgunned := posed(blackbones.Game, `{"round":3,"ships":[{"at":"a1","ball":true},{"at":"c4","hits":2,"hand":["armor"]}]}`)
	fodder := posed(cannonfodder.Game, `{"rocks":["c4"],"ships":[{"at":"c3","facing":"e","hp":1,"order":["half-mast","tack"],"fire":["bow","port"]},{"at":"e3","hp":2}]}`)
	for _, c := range []struct {
		puzzle     *Puzzle
		line       []string
		move, says string
	}{
		{bones, nil, "fire ne", "plays a Rebound"},
		{bones, nil, "fire n", "nothing you hold could hurt"},
		{bones, nil, "end", "still afloat"},
		{outgunned, nil, "sail c1", "not get past this: {1} shrugs off"},
		{fodder, nil, "fire port", "with 1 hit point."},
		{fodder, []string{"fire bow"}, "tack port", "still afloat"},
	} {
		attempt := ok(c.puzzle.Resume(c.line))
		judged, after, err := attempt.Try(c.move)
		if err != nil || judged.Verdict != lesson.Missed || after.Match.Ply() != len(c.line) || !strings.Contains(judged.Why.String(), c.says) {
			t.Errorf("%q is %s: %q, %v", c.move, judged.Verdict, judged.Why, err)
		}
	}
	if !ok(bones.Resume([]string{"sail c1", "fire n laser"})).Solved() {
		t.Error("a longer win was not accepted")
	}
}

func TestAPositionThatNeedsLuckOrHasManyKeysMakesNoPuzzle(t *testing.T) {
	for name, c := range map[string]struct {
		position string
		puzzle   bool
	}{
		"sound":          {`"rocks":["a2","b2","d1"],"ships":[{"at":"a1","ball":true,"hand":["armor"]},{"at":"c4","hits":2}]`, true},
		"a covered tile": {`"rocks":["a2","b2","d1"],"tiles":{"c1":"fog"},"ships":[{"at":"a1","ball":true,"hand":["armor"]},{"at":"c4","hits":2}]`, false},
		"a defence":      {`"rocks":["a2","b2","d1"],"ships":[{"at":"a1","ball":true,"hand":["armor"]},{"at":"c4","hits":2,"hand":["jolly"]}]`, false},
		"many keys":      {`"ships":[{"at":"a1","ball":true},{"at":"c4","hits":2}]`, false},
		"one move":       {`"rocks":["a2","b1"],"ships":[{"at":"c1","ball":true},{"at":"c2","hits":2}]`, false},
	} {
		if found := ok(blackBones.prove(posed(blackbones.Game, `{"round":3,`+c.position+`}`).File)); (found.Puzzle != nil) != c.puzzle {
			t.Errorf("%s: found %+v", name, found.Puzzle)
		}
	}
}
