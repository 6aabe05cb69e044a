package rattlebattle

import (
	"iter"
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
)

// unstoried makes moments of the steps that a table still has, where it has not stored their story.
func unstoried(t *rb.Public) (made []rb.Moment) {
	steps := t.Last
	if fought(t) {
		steps = t.Recap.Steps
	}
	for i := range steps {
		if step := &steps[i]; (step.Strikes() || step.IsPlay()) && !storied(t, step) {
			made = append(made, t.Moment(*step))
		}
	}
	return made
}

func storied(t *rb.Public, step *rb.Step) bool {
	for i := len(t.Story.Moments) - 1; i >= 0; i-- {
		if t.Story.Moments[i].Is(step) {
			return true
		}
	}
	return false
}

// moments yields those of a sea, in order.
func moments(t *rb.Public) iter.Seq[*rb.Moment] {
	return func(yield func(*rb.Moment) bool) {
		for _, some := range [...][]rb.Moment{unstoried(t), t.Story.Moments} {
			for i := range some {
				if !yield(&some[i]) {
					return
				}
			}
		}
	}
}

// blows lists the moments in which ships were struck.
func blows(t *rb.Public) []*rb.Moment {
	struck := make([]*rb.Moment, 0, len(t.Story.Moments))
	for m := range moments(t) {
		if m.Strikes() {
			struck = append(struck, m)
		}
	}
	return struck
}

// fought reports whether the Battle in this sea is over.
func fought(t *rb.Public) bool {
	return t.Recap != nil && t.Recap.Adventure == t.Adventure && slices.Equal(t.Recap.Ships, t.Ships)
}

// fate is the moment in which a die sank.
func fate(t *rb.Public, die rb.Die) (rb.Moment, bool) {
	for m := range moments(t) {
		if slices.Contains(m.Sunk, die) {
			return *m, true
		}
	}
	return rb.Moment{}, false
}

// reported is the sea whose sinkings are of interest: the present one, or between adventures the last. It may be nil.
func (p *plan) reported() *rb.Public {
	switch t := &p.View.Public; {
	case p.atSea() && len(t.Ships) > 0 && p.topic != aboutRecap:
		return t
	case t.Recap != nil:
		return recalled(t)
	}
	return nil
}

// whySunk explains the wreck that is picked.
func (p *plan) whySunk() msg.Msg {
	t := p.reported()
	m, known := fate(t, p.wreck)
	if !known {
		return msg.New("rattle-battle.about.old-wreck", "Ship", p.wreck.SeenBy(p.Viewer))
	}
	if m.Kind == rb.Acted && !m.By.IsTower() {
		shooter, _ := m.Showing(m.By)
		return msg.Sentences(t.Explain(m, p.Viewer), t.Card().Icon(shooter.Face).Rule())
	}
	return t.Explain(m, p.Viewer)
}

// sinkingChoices are the last Battle's sinkings in order, each of which opens its close-up.
func (p *plan) sinkingChoices() (row []choice) {
	for _, m := range blows(p.reported()) {
		if len(m.Sunk) > 0 {
			c := choice{sinking: m}
			c.Picked, c.Action = slices.Contains(m.Sunk, p.wreck), p.PickAction(withTopic(p.draft, aboutRecap+" "+m.Sunk[0].String()))
			row = append(row, c)
		}
	}
	return row
}

// loss is a ship, and the moment in which it sank.
type loss struct {
	*rb.Moment
	victim rb.Die
}

// ownLosses lists the viewer's ships that have sunk in the present sea.
func (p *plan) ownLosses() (losses []loss) {
	for _, m := range blows(&p.View.Public) {
		for _, die := range m.Sunk {
			if p.Seated() && die != rb.UncleRum && p.View.Owner(die) == p.Viewer {
				losses = append(losses, loss{m, die})
			}
		}
	}
	return losses
}

// chiefVictim is the die that stands for a moment's victims: the viewer's own, if there is one.
func (p *plan) chiefVictim(t *rb.Public, m *rb.Moment) rb.Die {
	victims := append(append(make([]rb.Die, 0, 16), m.Sunk...), m.Saved...)
	return victims[max(slices.IndexFunc(victims, func(die rb.Die) bool { return t.Owner(die) == p.Viewer }), 0)]
}

// sides gives the two dice of a moment's small picture. The first is no die where the sea itself struck.
func sides(m *rb.Moment, victim rb.Die) (cause, other rb.Die) {
	switch {
	case m.Kind == rb.Fought:
		return m.By, m.Target
	case m.Target == rb.Kraken:
		return rb.Kraken, victim
	}
	return m.By, victim
}

// causeSymbol pictures what struck, where that was no ship.
func causeSymbol(t *rb.Public, m *rb.Moment) string {
	switch {
	case m.By.IsTower():
		return art.Symbol("tower-0")
	case m.Card == rb.Mortar:
		return cardSymbol(rb.Mortar)
	case m.Kind == rb.Vanished:
		return art.Symbol("vortex")
	}
	return art.Symbol(t.Card().Obstacle())
}

func diceList(dice []rb.Die) string {
	names := make([]string, len(dice))
	for i, die := range dice {
		names[i] = die.String()
	}
	return strings.Join(names, " ")
}

// closeUp is the still that explains the picked wreck, or nil.
func (p *plan) closeUp() *closeUp {
	if p.wreck == rb.NoDie {
		return nil
	}
	m, known := fate(p.reported(), p.wreck)
	if !known {
		return nil
	}
	c := p.film().closeUp(m)
	return &c
}

// wreckCaption tells the close-up on the chart itself, once the result has taken the prompt's place.
func (p *plan) wreckCaption() []string {
	if !p.Over {
		return nil
	}
	return bannerLines(p.Say(p.Text(p.whySunk())))
}

// causeName says in a word or two what sank a ship.
func causeName(m *rb.Moment) msg.Msg {
	switch {
	case slices.Contains(m.Cards, rb.IronProw):
		return rb.IronProw.Message()
	case m.Kind == rb.Fought && m.Count == m.Against:
		return msg.New("rattle-battle.report.cause.tie")
	case m.Kind == rb.Acted:
		return m.Action.Message()
	case m.Kind == rb.Played:
		return m.Card.Message()
	}
	return msg.New("rattle-battle.report.cause." + string(m.Kind))
}
