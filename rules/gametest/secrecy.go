package gametest

import (
	"math/rand/v2"

	"quarterdeck/rules/game"
	"quarterdeck/rules/jsonout"
)

// knowledge is everything from which the viewer's pages and mails are built,
// the log aside.
func (r *run[S]) knowledge(m *game.Match, viewer game.Seat) string {
	return r.json([]any{m.View(viewer), m.Prompts(), m.Moves(viewer), m.Standing()})
}

func (r *run[S]) logFor(viewer game.Seat, played game.Played) string {
	var lines []string
	for _, event := range played.Events {
		if event.VisibleTo(viewer) {
			lines = append(lines, event.Text)
		}
	}
	return r.json(lines)
}

func (r *run[S]) checkSample() {
	viewer := r.anyViewer()
	view := r.match.View(viewer)
	r.expectSame("AppendJSON and encoding/json differ", string(jsonout.Value(nil, "", view)), r.json(view))
	state := game.StateOf[S](r.match)
	r.expectSame("a state's AppendJSON and encoding/json differ", string(jsonout.Value(nil, "", state)), r.json(state))
	sampled := r.match.Ask(viewer, nil).Sample(r.rng)
	r.expectSame("a sampled state looks different", r.knowledge(sampled, viewer), r.knowledge(r.match, viewer))
	if err := r.Conserved(game.StateOf[S](sampled)); err != nil {
		r.failf("in a state sampled for seat %d: %v", viewer, err)
	}
	for step := 0; step < 4 && !sampled.Over(); step++ {
		q := sampled.Ask(sampled.Waiting()[0], nil)
		r.apply(sampled, q.Seat, q.Random(r.rng))
	}
}

// checkSecrets plays the next move in the real match and in a twin that differs
// only in what one viewer may not know.
func (r *run[S]) checkSecrets(mover game.Seat, move game.Move) {
	if r.Scramble == nil {
		return
	}
	viewer := r.anyViewer()
	actual, twin := r.match.Clone(), r.match.Clone()
	r.Scramble(game.StateOf[S](twin), viewer, r.rng)
	data := r.save(twin)
	if data != r.save(actual) {
		r.scrambled++
	}
	// Loading makes the twin work out its prompts afresh.
	twin, err := r.Game.Load(twin.Setup, r.seed, []byte(data))
	if err != nil {
		r.failf("loading a scrambled state: %v", err)
	}
	r.expectSame("a secret shows in a view, prompt or move list", r.knowledge(twin, viewer), r.knowledge(actual, viewer))
	if _, asked := actual.PromptFor(viewer); asked {
		choose := func(m *game.Match) string { return m.Ask(viewer, nil).Easy(rand.New(rand.NewPCG(1, 1))).String() }
		r.expectSame("a secret sways the easy bot", choose(twin), choose(actual))
	}

	played := r.apply(actual, mover, move)
	twinPlayed, err := twin.Apply(mover, move)
	if err != nil {
		if mover == viewer {
			r.failf("a secret makes %q illegal: %v", move, err)
		}
		return
	}
	known, twinKnown := r.knowledge(actual, viewer), r.knowledge(twin, viewer)
	if mover == viewer && !played.Revealed {
		r.expectSame(move.String()+" shows a secret without calling Reveal", twinKnown, known)
	}
	if known == twinKnown {
		r.expectSame("the log tells a secret that the view does not", r.logFor(viewer, twinPlayed), r.logFor(viewer, played))
	}
}
