package skyrose

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"quarterdeck/rules/game"
	"quarterdeck/rules/gametest"
)

// longestTurn is more moves than advice can have a use for in one turn.
const longestTurn = 40

// followAdvice plays one move. The pupil follows the advice, and everyone else only ends their turns.
func followAdvice(t *testing.T, m *game.Match, pupil game.Seat, rng *rand.Rand) Move {
	t.Helper()
	prompt := m.Prompts()[slices.IndexFunc(m.Prompts(), func(p game.Prompt) bool { return !p.Optional })]
	v, move := m.View(prompt.Seat).(*View), Move{Verb: End}
	switch {
	case prompt.Kind == AskAttack || prompt.Kind == AskDefend:
		move = CommitMove(v.Suggest(v.Battle, prompt.Seat))
	case prompt.Kind != AskTurn:
		move = m.Ask(prompt.Seat, nil).Easy(rng).(Move)
	case prompt.Seat == pupil:
		move = v.Advise(pupil).Move
	}
	if _, err := m.Play(prompt.Seat, move.String()); err != nil {
		t.Fatalf("%q is refused: %v", move, err)
	}
	return move
}

// stage counts the steps from a ruined home to Zor's fall. It knows nothing of how advice is chosen.
func stage(v *View, seat game.Seat) int {
	switch p := &v.Players[seat]; {
	case !p.Castle:
		return 0
	case v.Conqueror == seat:
		return 20
	case p.depth() == Canyon:
		return 10 + Elites - v.Elites
	case p.depth() <= Beach:
		return 3 + int(Beach-p.depth())
	case p.Pieces.At(Aboard) != 0:
		return 2
	}
	return 1
}

// behindAnAlly reports whether a seat is told to wait where an ally stands beside its pieces.
func behindAnAlly(v *View, seat game.Seat) bool {
	for ally := range v.Players[seat].Allies.All() {
		for _, at := range v.Players[ally].Pieces {
			if v.Players[seat].Pieces.where(at.Touches) != 0 {
				return v.NextGoal(seat).Key() == "skyrose.goal.wait"
			}
		}
	}
	return false
}

// From any moment of a match among bots, a player who takes over and follows the advice reaches the next
// stage, or begins a fight for it, while the rivals stand still. Only an ally in the way may stop them.
func TestFollowingTheAdviceAlwaysGetsNearerTheCastle(t *testing.T) {
	// The longest wait is five turns' income for a tile, and then a walk round the beach on poor rolls.
	const patience = 14
	for number := range 24 {
		scene := gametest.Scene{Seats: 2 + number%3, Revision: 1 + min(number%4, 1), Seed: fmt.Sprint("advice ", number),
			Options: Game.TypedOptions(map[string]string{roundsOption: "100"})}
		m, rng := gametest.Begin[*View](t, Game, scene).Match, rand.New(rand.NewPCG(3, uint64(number)))
		for !m.Over() && m.Ply() < 500 {
			prompt := m.Prompts()[0]
			if prompt.Kind == AskTurn && m.Ply()%3 == 0 {
				trial, start := m.Clone(), m.View(prompt.Seat).(*View)
				var moves []Move
				for v := start; !trial.Over() && stage(v, prompt.Seat) <= stage(start, prompt.Seat) && v.Battle == nil; v = trial.View(prompt.Seat).(*View) {
					if v.Round > start.Round+patience || len(moves) > longestTurn*(1+v.Round-start.Round) {
						if behindAnAlly(v, prompt.Seat) {
							break
						}
						t.Fatalf("match %d, move %d: seat %d is still at stage %d after %v, and is told %q", number, m.Ply(), int(prompt.Seat), stage(v, prompt.Seat), moves, v.NextGoal(prompt.Seat))
					}
					if move := followAdvice(t, trial, prompt.Seat, rng); move.Verb != End && move.Verb != Draw {
						moves = append(moves, move)
					}
				}
			}
			if _, err := m.Apply(prompt.Seat, m.Ask(prompt.Seat, nil).Easy(rng)); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestTheAdviceAloneUsuallyTakesTheCastle(t *testing.T) {
	const matches = 20
	taken := 0
	for number := range matches {
		scene := gametest.Scene{Seats: 1, Revision: Game.Revision, Seed: fmt.Sprint("alone ", number),
			Options: Game.TypedOptions(map[string]string{roundsOption: fmt.Sprint(TimedRounds)})}
		m, rng := gametest.Begin[*View](t, Game, scene).Match, rand.New(rand.NewPCG(4, uint64(number)))
		for !m.Over() {
			followAdvice(t, m, 0, rng)
		}
		if m.View(0).(*View).Conqueror == 0 {
			taken++
		}
	}
	t.Logf("the castle fell in %d of %d matches", taken, matches)
	if taken <= matches/2 {
		t.Fail()
	}
}

func TestResurrectIsNeverSuggestedForItsPoints(t *testing.T) {
	for revision := 1; revision <= Game.Revision; revision++ {
		v := gametest.Begin[*View](t, Game, gametest.Scene{Seats: 2, Revision: revision,
			Position: facing(`"hand":["s13","c12"],"pieces":{"soldier1":"l14","leader":"home"}`, "")}).Do(0, "attack m14").SeenBy(0)
		if weighed := v.suggest(v.Battle, 0, v.BestFirst(0), beginner)[0]; !slices.Contains(weighed, Resurrect) {
			t.Fatalf("in revision %d the battle does not call for Resurrect's points: %v", revision, weighed)
		}
		expect(t, "the suggested cards", "commit c12", CommitMove(v.Suggest(v.Battle, 0)))
	}
}
