package skyrose

import (
	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// control is a token of the turn or a tab. It is the key of its label.
type control string

func (c control) Message() msg.Msg { return msg.New(string(c)) }

const (
	boardControl  control = "skyrose.turn.part.board"
	landControl   control = "skyrose.turn.part.land"
	sailControl   control = "skyrose.turn.part.sail"
	marchControl  control = "skyrose.turn.part.march"
	tileControl   control = "skyrose.turn.part.tile"
	attackControl control = "skyrose.turn.part.attack"
	endControl    control = "skyrose.turn.part.end"
	storeControl  control = "skyrose.tab.store"
	castControl   control = "skyrose.tab.cast"
	tradeControl  control = "skyrose.tab.trade"
)

var controlFor = map[sky.Verb]control{
	sky.Board: boardControl, sky.Land: landControl, sky.Sail: sailControl, sky.March: marchControl, sky.Place: tileControl,
	sky.Attack: attackControl, sky.End: endControl, sky.Buy: storeControl, sky.Cast: castControl,
}

// advice is what the viewer should do next. The prompt, the lit control and the lit
// button of each later step all come from it, so they cannot disagree.
type advice struct {
	sky.Advice
	control control
}

// advice is the zero value unless it is the viewer's turn.
func (p *plan) advice() advice {
	if p.advised == nil {
		p.advised = &advice{}
		if p.myTurn() {
			p.advised.Advice = p.View.Advise(p.Viewer)
			p.advised.control = controlFor[p.advised.Move.Verb]
		}
		if p.myTurn() && len(p.offersToMe()) > 0 {
			p.advised.control = tradeControl
		}
	}
	return *p.advised
}

// advises gives the advised move, if it has the verb.
func (p *plan) advises(verb sky.Verb) (sky.Move, bool) {
	m := p.advice().Move
	return m, m.Verb == verb
}

// urges reports whether a control is the one to light.
func (p *plan) urges(c control) bool {
	return p.sheet == "" && len(p.buttons) == 0 && p.advice().control == c
}

// lead adds the lit button that goes on to the advised move.
func (p *plan) lead(label string, f figure, action ui.Action) {
	p.buttons = append(p.buttons, button{f, label, "btn btn-primary", action})
}

// answerClass lights the advised answer to the first offer that waits, or the one that a hint has picked.
func (p *plan) answerClass(offer sky.Offer, answer sky.Move) string {
	if p.whole && p.move == answer || !p.whole && offer == p.offersToMe()[0] && p.View.AdviseOn(offer) == answer {
		return "btn btn-primary"
	}
	return "btn"
}

// advicePrompt names the lit control, and says what it is for.
func (p *plan) advicePrompt() string {
	v, a := p.View, p.advice()
	switch name := a.control.Message(); {
	case a.control == tradeControl:
		return p.T("skyrose.prompt.offer-waits", "Control", name, "Rival", p.offersToMe()[0].From)
	case a.control == endControl:
		return p.T("skyrose.prompt.end", "Control", name, "Goal", a.Goal)
	case !p.me.Castle && v.Last.Verb == "end" && len(v.Last.Steps) > 0:
		return p.T("skyrose.prompt.recalled", "Control", name, "Goal", a.Goal)
	default:
		return p.T("skyrose.prompt.your-turn", "Control", name, "Goal", a.Goal)
	}
}
