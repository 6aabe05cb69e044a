package review

import (
	"regexp"
	"strings"
	"testing"

	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// unsaid is what advice may leave out of a move: which of several like soldiers, and a point to the millimetre.
var unsaid = map[string]*regexp.Regexp{"skyrose": regexp.MustCompile(`soldier\d`), "rattle-battle": regexp.MustCompile(` \d+ \d+$`)}

// A review shows no board, so its words alone must tell the bot's choice from every other move.
func TestAdviceTellsAMoveFromTheOthers(t *testing.T) {
	for _, g := range rules.Games {
		record, states := easyMatch(t, g)
		reported := map[string]bool{}
		for i, made := range record.Moves[1:] {
			q, moves := states[i].Ask(made.Seat, nil), map[string]string{}
			for n := range min(q.Count(), 40) {
				move, advice := q.Move(n).String(), q.Hint(q.Move(n)).String()
				if fine := unsaid[g.ID]; fine != nil {
					move = fine.ReplaceAllString(move, "")
				}
				verb, _, _ := strings.Cut(move, " ")
				if other, said := moves[advice]; said && other != move && !reported[verb] {
					reported[verb] = true
					t.Errorf("%s: %q stands for both %q and %q", g.ID, advice, other, move)
				}
				moves[advice] = move
			}
		}
	}
}

// A review may be read by anyone, and its advice must be one that the player could have had.
func TestAdviceIsTheSameWhateverIsHiddenFromThePlayer(t *testing.T) {
	for _, g := range rules.Games {
		record, states := easyMatch(t, g)
		for i, made := range record.Moves[1:] {
			q := states[i].Ask(made.Seat, nil)
			move := q.Easy(game.Stream("advice", "easy", i))
			if given, other := q.Hint(move).String(), states[i].Fork(made.Seat, "other").Ask(made.Seat, nil).Hint(move).String(); given != other {
				t.Fatalf("%s: %q becomes %q with other hidden cards", g.ID, given, other)
			}
		}
	}
}
