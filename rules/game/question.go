package game

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/internal/msg"
)

// Question is all that a bot is given: one seat's moves, and what follows from
// that seat's view. It offers no way to the real state.
type Question struct {
	Prompt
	asked   bool
	match   *Match
	choices choices
	// barred is set by Without, as a pointer so that questions stay comparable,
	// and cornered if every move is barred.
	barred   *[]string
	cornered bool
}

// Ask fills q with the seat's question, reusing q's memory. The question holds
// until the match changes. A seat that is not being asked has no moves.
func (m *Match) Ask(seat Seat, q *Question) *Question {
	if q == nil {
		q = &Question{}
	}
	q.Prompt, q.asked = m.PromptFor(seat)
	q.Seat, q.match, q.barred, q.cornered = seat, m, nil, false
	m.state.ask(q)
	return q
}

// Count is the number of listed moves.
func (q *Question) Count() int { return q.choices.count() }

// Move is the i-th listed move.
func (q *Question) Move(i int) Move { return q.choices.move(i) }

// Random is any one of the listed moves.
func (q *Question) Random(rng *rand.Rand) Move { return q.Move(rng.IntN(q.Count())) }

// Easy is the move of a sensible beginner.
func (q *Question) Easy(rng *rand.Rand) Move { return q.unbarred(q.choices.easy(rng), rng) }

// Hint names a legal move and a reason for it, with seats as placeholders.
func (q *Question) Hint(move Move) msg.Msg { return q.choices.advise(move) }

// Guided is the move that the game's board advises, if it advises one.
func (q *Question) Guided() (Move, bool) { return q.choices.guide() }

// FollowOrders answers by the first of the given standing orders that fits the question.
func (q *Question) FollowOrders(keys []string) (Move, bool) {
	for i, order := range q.match.Game.Orders {
		if q.asked && order.Kind == q.Kind && order.offeredAt(q.match.Setup.Revision) && slices.Contains(keys, order.Key) {
			return q.choices.followOrder(i), true
		}
	}
	return nil, false
}

// Sample invents a match that looks the same from this seat. It keeps no log
// and takes its chance from rng.
func (q *Question) Sample(rng *rand.Rand) *Match {
	source := q.match
	sampled := &Match{
		Game: source.Game, Setup: source.Setup, Quiet: true, chance: rng, state: q.choices.sample(rng),
		progress: progress{Ply: source.progress.Ply, Resigned: slices.Clone(source.progress.Resigned)},
	}
	sampled.refreshPrompts()
	return sampled
}

// Fork is a match that looks the same from the seat, in which the new seed
// has dealt all that is hidden from it, and decides all chance from here on.
func (m *Match) Fork(seat Seat, seed string) *Match {
	fresh := m.Ask(seat, nil).Sample(Stream(seed, "fork", m.Ply())).Clone()
	fresh.Quiet, fresh.chance, fresh.seed = m.Quiet, nil, seed
	return fresh
}
