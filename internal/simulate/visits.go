package simulate

import "quarterdeck/rules/game"

// visits works out how often a match would change hands by mail, where a player
// does all that they can in one visit, whatever order the bots took.
type visits struct {
	// open holds each seat's question, and since the number of steps that had to come before it.
	open  []game.Prompt
	since []int
	steps []step
}

// step is a move that the match waited for.
type step struct {
	seat    game.Seat
	after   int
	routine bool
}

func newVisits(m *game.Match) *visits {
	v := &visits{open: make([]game.Prompt, m.Setup.Seats), since: make([]int, m.Setup.Seats)}
	for _, prompt := range m.Prompts() {
		v.open[prompt.Seat] = prompt
	}
	return v
}

// note follows a move that answered the prompt.
func (v *visits) note(answered game.Prompt, m *game.Match) {
	mover := answered.Seat
	if !answered.Optional {
		v.steps = append(v.steps, step{mover, v.since[mover], answered.Routine})
	}
	othersGoOn, othersBegin := false, false
	for _, prompt := range m.Prompts() {
		switch {
		case prompt.Seat == mover || prompt.Optional:
		case prompt == v.open[prompt.Seat]:
			othersGoOn = true
		default:
			othersBegin, v.since[prompt.Seat] = true, len(v.steps)
		}
	}
	// The mover waited for nobody if others have yet to answer, or if only its own question goes on.
	if next, _ := m.PromptFor(mover); !othersGoOn && (othersBegin || next != answered) {
		v.since[mover] = len(v.steps)
	}
	for seat := range game.Seat(len(v.open)) {
		v.open[seat], _ = m.PromptFor(seat)
	}
}

// handovers counts the changes of player. The server makes the routine moves.
func (v *visits) handovers() (count int) {
	done, first := make([]bool, len(v.steps)), 0
	// next finds a seat's next step, if all that it waits for is done.
	next := func(seat game.Seat) (int, bool) {
		for i := first; i < len(v.steps); i++ {
			if !done[i] && v.steps[i].seat == seat {
				return i, v.steps[i].after <= first
			}
		}
		return 0, false
	}
	for player := game.Spectator; first < len(v.steps); {
		i, ready := next(player)
		if !ready {
			i = first
		}
		if s := v.steps[i]; !s.routine && s.seat != player {
			if player != game.Spectator {
				count++
			}
			player = s.seat
		}
		for done[i] = true; first < len(done) && done[first]; {
			first++
		}
	}
	return count
}
