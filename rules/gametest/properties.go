package gametest

import (
	"regexp"
	"slices"
	"strings"

	"quarterdeck/rules/game"
)

func (r *run[S]) checkConserved() {
	if err := r.Conserved(game.StateOf[S](r.match)); err != nil {
		r.failf("%v", err)
	}
}

func (r *run[S]) checkPrompts() {
	if len(r.match.Waiting()) == 0 {
		r.failf("only optional questions are open, so the match could hang")
	}
	asked := map[game.Seat]bool{}
	for _, prompt := range r.match.Prompts() {
		if asked[prompt.Seat] || r.match.HasResigned(prompt.Seat) {
			r.failf("seat %d is asked twice, or after resigning", prompt.Seat)
		}
		asked[prompt.Seat] = true
	}
}

// checkMoves holds listed moves to being distinct, legal and true to their
// text, and a refused move to changing nothing.
func (r *run[S]) checkMoves() {
	for _, prompt := range r.match.Prompts() {
		q := r.match.Ask(prompt.Seat, nil)
		listed := map[string]bool{}
		for i := range q.Count() {
			text := q.Move(i).String()
			parsed, err := r.Game.Parse("  " + strings.ToUpper(text))
			if err != nil || parsed != q.Move(i) || listed[text] || text != strings.ToLower(text) {
				r.failf("%q is listed twice, is not lower case, or reads back as %v (%v)", text, parsed, err)
			}
			listed[text] = true
		}
		for range min(q.Count(), 6) {
			r.apply(r.match.Clone(), prompt.Seat, q.Random(r.rng))
		}
		r.checkRefusalChangesNothing(prompt.Seat)
	}
}

// checkRefusalChangesNothing tries a move from earlier in the match, which is
// well formed and mostly out of place.
func (r *run[S]) checkRefusalChangesNothing(seat game.Seat) {
	if len(r.history) == 0 {
		return
	}
	text := r.history[r.rng.IntN(len(r.history))][1].(string)
	trial := r.match.Clone()
	if _, err := trial.Play(seat, text); err != nil {
		if strings.Contains(err.Error(), "%!") {
			r.failf("the refusal of %q is not whole: %v", text, err)
		}
		r.expectSame("the refused move "+text+" changed the state", r.save(trial), r.save(r.match))
	} else if err := r.Conserved(game.StateOf[S](trial)); err != nil {
		r.failf("after %q was accepted from seat %d: %v", text, seat, err)
	}
}

// checkGuidance covers what speaks or acts for a player: routine answers,
// standing orders, hints and worth.
func (r *run[S]) checkGuidance(seat game.Seat, move game.Move) {
	if _, resigning := move.(game.TableMove); resigning {
		return
	}
	q := r.match.Ask(seat, nil)
	if q.Routine && q.Count() != 1 {
		r.failf("a routine question has %d moves", q.Count())
	}
	for _, order := range r.Game.Orders {
		if answer, fits := q.FollowOrders([]string{order.Key}); fits {
			r.apply(r.match.Clone(), seat, answer)
		}
	}
	if advised, guided := q.Guided(); guided && q.Count() > 0 {
		r.apply(r.match.Clone(), seat, advised)
	}
	if hint := q.Hint(move).String(); !isSentence(hint) {
		r.failf("the hint for %q is not a sentence: %q", move, hint)
	} else if pointing.MatchString(hint) {
		r.failf("the hint for %q points at a board that a review does not show: %q", move, hint)
	}
	if worth := r.match.Worth(seat); worth < 0 || worth > 1000 {
		r.failf("seat %d is worth %d", seat, worth)
	}
}

// pointing finds the words that stand for a move in a hint's command, before its reason.
var pointing = regexp.MustCompile(`^[^:.]*\b(this (card|shot|attack|piece)|these|here)\b`)

func isSentence(text string) bool {
	return !strings.Contains(text, "%!") && strings.ContainsAny(text[max(len(text)-1, 0):], ".!?")
}

func (r *run[S]) checkSavingAndCloning(seat game.Seat, move game.Move) {
	before := r.save(r.match)
	loaded, err := r.Game.Load(r.match.Setup, r.seed, []byte(before))
	if err != nil {
		r.failf("loading: %v", err)
	}
	r.expectSame("a loaded match differs", r.json(loaded.View(game.AllSeeing)), r.json(r.match.View(game.AllSeeing)))

	clone := r.match.Clone()
	view := clone.View(game.AllSeeing)
	viewBefore := r.json(view)
	played := r.apply(clone, seat, move)
	r.expectSame("a move in a clone changed the original", r.save(r.match), before)
	r.expectSame("a move changed a view taken before it", r.json(view), viewBefore)

	loaded.Quiet = true
	r.apply(loaded, seat, move)
	r.expectSame("a loaded, quiet match plays differently", r.save(loaded), r.save(clone))
	for _, event := range played.Events {
		if !isSentence(event.Text) {
			r.failf("the log line %q is not a sentence", event.Text)
		}
	}
}

func (r *run[S]) checkSealedAnswersCommute() {
	waiting := r.match.Waiting()
	if len(waiting) < 2 {
		return
	}
	game.Shuffle(r.rng, waiting)
	moves := []game.Move{r.match.Ask(waiting[0], nil).Random(r.rng), r.match.Ask(waiting[1], nil).Random(r.rng)}
	var outcomes [2]string
	for first := range outcomes {
		second := 1 - first
		trial := r.match.Clone()
		before, _ := trial.PromptFor(waiting[second])
		r.apply(trial, waiting[first], moves[first])
		if after, _ := trial.PromptFor(waiting[second]); after != before {
			r.failf("seat %d's answer changed seat %d's question", waiting[first], waiting[second])
		}
		r.apply(trial, waiting[second], moves[second])
		outcomes[first] = r.json(trial.View(game.AllSeeing))
	}
	r.expectSame("the order of two sealed answers matters", outcomes[0], outcomes[1])
}

func (r *run[S]) checkResigning() {
	seat := game.Seat(r.rng.IntN(r.match.Setup.Seats))
	if r.match.HasResigned(seat) {
		return
	}
	trial := r.match.Clone()
	r.apply(trial, seat, game.TableMove(game.Resign))
	if _, asked := trial.PromptFor(seat); asked {
		r.failf("seat %d is still asked after resigning", seat)
	}
	for _, prompt := range trial.Prompts() {
		if trial.Ask(prompt.Seat, nil).Count() == 0 {
			r.failf("seat %d has no move after seat %d resigns", prompt.Seat, seat)
		}
	}
	if trial.Over() {
		r.checkResult(trial)
	}
}

// checkAnytimeMoves lets every seat try the listed moves that need no question.
func (r *run[S]) checkAnytimeMoves() {
	q := r.match.Ask(r.match.Waiting()[0], nil)
	for i := range q.Count() {
		if !r.match.Anytime(q.Move(i)) {
			continue
		}
		for seat := range game.Seat(r.match.Setup.Seats) {
			r.checkAnytimeMove(seat, q.Move(i))
		}
		r.anytime = q.Move(i)
	}
	// The latest such move is also tried where none is listed, as in the middle of a fight.
	if r.anytime != nil {
		r.checkAnytimeMove(game.Seat(r.rng.IntN(r.match.Setup.Seats)), r.anytime)
	}
}

func (r *run[S]) checkAnytimeMove(seat game.Seat, move game.Move) {
	if r.match.Check(seat, move.String()) != nil {
		return
	}
	trial := r.match.Clone()
	r.apply(trial, seat, move)
	if err := r.Conserved(game.StateOf[S](trial)); err != nil {
		r.failf("after seat %d's %q: %v", seat, move, err)
	}
	for _, waiting := range r.match.Waiting() {
		before, _ := r.match.PromptFor(waiting)
		if after, _ := trial.PromptFor(waiting); after != before || trial.Ask(waiting, nil).Count() == 0 {
			r.failf("seat %d's %q changed seat %d's question", seat, move, waiting)
		}
	}
}

func (r *run[S]) checkResult(m *game.Match) {
	ranks := m.Standing()
	if len(ranks) != m.Setup.Seats || slices.Min(ranks) < 1 || (m.Setup.Seats > 1 && len(m.Winners()) == 0) {
		r.failf("the final ranks are %v", ranks)
	}
	if m.Game.Message().Key() == m.Game.ID+".name" && m.Conclusion().Says.IsZero() {
		r.failf("the ending has no message: give the state a method Conclusion that returns game.Ended")
	}
	if reason := m.Ending().Reason; !isSentence(reason) {
		r.failf("the ending %q is not a sentence", reason)
	}
}

func (r *run[S]) checkRepeatable() {
	again, _, err := r.Game.Start(r.match.Setup, game.Deal{Seed: r.seed})
	for _, entry := range r.history {
		if err == nil {
			_, err = again.Play(game.Seat(entry[0].(int)), entry[1].(string))
		}
	}
	if err != nil {
		r.failf("replaying from the seed: %v", err)
	}
	r.expectSame("the same seed and moves give another match", r.save(again), r.save(r.match))
}
