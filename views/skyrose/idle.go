package skyrose

import (
	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
)

// readIdle is the board with no move under way.
func (p *plan) readIdle() {
	v := p.View
	if p.myTurn() {
		p.markLandings(sky.NoPiece)
		p.markPlacings()
		p.markTargets()
	}
	at, err := sky.ParseHex(p.word(1))
	switch offers := p.offersToMe(); {
	case p.word(0) == "about" && err == nil:
		p.prompt, p.focus = p.Text(explain(v, at, p.Viewer)), []sky.Hex{at}
		p.marks = append(p.marks, mark{at, chosen, p.closing(), msg.New("skyrose.spot.put-away")})
		if p.Asked() && !p.myTurn() {
			p.back()
		}
	case p.myTurn():
		p.prompt = p.advicePrompt()
	case len(offers) > 0:
		p.prompt = p.Text(offerSentence(v, offers[0]))
	case v.Battle != nil:
		p.prompt = p.T("skyrose.prompt.battle-begun", "Seat", v.Battle.Attack.Seat, "Foe", v.FoeName(v.Battle, p.Viewer))
	case v.Last.Verb == "battle":
		p.prompt = p.verdict()
	case p.me != nil && !p.me.Out && !p.me.Castle && v.Numbers().Recall && p.me.PiecesAbroad() != 0:
		p.prompt = p.T("skyrose.prompt.razed")
	case p.me != nil && !p.me.Out:
		p.prompt = p.T("skyrose.prompt.rival-playing", "Rival", v.Turn.Seat, "Goal", p.View.NextGoal(p.Viewer))
	}
}
