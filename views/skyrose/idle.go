package skyrose

import (
	"slices"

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
	case p.myTurn() && len(offers) > 0:
		p.prompt = p.T("skyrose.prompt.offer-waits", "Rival", offers[0].From)
	case p.myTurn():
		p.prompt = p.advice()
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

// advice is the prompt on the viewer's turn.
func (p *plan) advice() string {
	v := p.View
	switch goal, next := p.View.NextGoal(p.Viewer), p.nextToken(); {
	case !p.me.Castle && v.Last.Verb == "end" && len(v.Last.Steps) > 0:
		return p.T("skyrose.prompt.recalled", "Goal", goal)
	case next == "board" && v.Vanguard(p.Viewer) != sky.NoPiece:
		return p.T("skyrose.prompt.reinforce", "Goal", goal)
	case next != "end":
		return p.T("skyrose.prompt.your-turn", "Goal", goal)
	case slices.ContainsFunc(v.Targets(p.Viewer), p.holdsNoAlly):
		return p.T("skyrose.prompt.attack-or-end", "Goal", goal)
	case len(p.castable()) > 0:
		return p.T("skyrose.prompt.cast-or-end", "Goal", goal)
	default:
		return p.T("skyrose.prompt.nothing-left", "Goal", goal)
	}
}
