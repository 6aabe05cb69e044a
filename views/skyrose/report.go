package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// reports are the battles to show, oldest first: the attacks that the viewer has yet to see the end of, or else the latest.
func (p *plan) reports() []*sky.Report {
	if unseen := p.unseenDefences(); len(unseen) > 0 && p.pick == "" && p.reportDue() {
		return unseen
	}
	return []*sky.Report{p.View.Report}
}

// verdict sums up the last of the reports.
func (p *plan) verdict() string {
	reports := p.reports()
	r := reports[len(reports)-1]
	first := r.Duels[0]
	if len(r.Duels) == 1 {
		winner, loser := first[0], first[1]
		if loser.Beats(winner) {
			winner, loser = loser, winner
		}
		name := func(b sky.Blow) msg.Msg { return p.View.FighterName(b.Seat, b.Piece, r.At, p.Viewer) }
		if winner.Score == loser.Score && winner.Beats(loser) {
			return p.T("skyrose.verdict.tie-won", "Winner", name(winner), "Loser", name(loser), "Score", winner.Score)
		}
		if winner.Score == loser.Score {
			return p.T("skyrose.verdict.tie", "Attacker", name(winner), "Defender", name(loser), "Score", winner.Score)
		}
		return p.T("skyrose.verdict.win", "Winner", name(winner), "Loser", name(loser), "High", winner.Score, "Low", loser.Score)
	}
	won, lost := 0, 0
	for _, blows := range r.Duels {
		if blows[0].Beats(blows[1]) {
			won++
		} else if blows[1].Beats(blows[0]) {
			lost++
		}
	}
	if first[0].Seat == p.Viewer {
		return p.T("skyrose.verdict.your-duels", "Count", len(r.Duels), "Won", won, "Lost", lost)
	}
	if first[1].Seat == p.Viewer && p.Seated() {
		return p.T("skyrose.verdict.your-defence", "Seat", first[0].Seat, "Count", len(r.Duels), "Won", lost, "Lost", won)
	}
	return p.T("skyrose.verdict.duels", "Seat", first[0].Seat, "Count", len(r.Duels), "Won", won, "Lost", lost)
}

// unseenDefences are the attacks on the viewer since they last moved in a turn of their own.
func (p *plan) unseenDefences() []*sky.Report {
	v := p.View
	// A draw comes after the report.
	if v.Report == nil || !p.Seated() || (v.Turn.Seat == p.Viewer && v.Last.Verb == "draw") {
		return nil
	}
	return slices.DeleteFunc(append(slices.Clone(v.Defences), v.Report), func(r *sky.Report) bool {
		return r.Duels[0][1].Seat != p.Viewer || !p.yetToAnswer(r.Duels[0][0].Seat, r.Round)
	})
}

// reportDue reports whether the latest battle comes before the viewer's question.
func (p *plan) reportDue() bool {
	switch p.Question() {
	case sky.AskTurn:
		return p.View.Last.Verb == "battle" || len(p.unseenDefences()) > 0
	case sky.AskDraw, sky.AskDefend:
		return len(p.unseenDefences()) > 0
	}
	return false
}

// sides heads a battle's two columns. The viewer's own side is always the first.
func (p *plan) sides(attacker, defender game.Seat) (left, right msg.Msg) {
	left, right = msg.New("skyrose.side.attacks", "Seat", attacker), msg.New("skyrose.side.defends", "Seat", defender)
	switch defender {
	case sky.Nobody:
		right = msg.New("skyrose.side.defence")
	case p.Viewer:
		return msg.New("skyrose.side.you-defend"), left
	}
	if attacker == p.Viewer {
		left = msg.New("skyrose.side.you-attack")
	}
	return left, right
}

// viewerFirst orders a duel's blows as sides does.
func (p *plan) viewerFirst(duel [2]sky.Blow) (left, right sky.Blow) {
	if p.Seated() && duel[1].Seat == p.Viewer {
		return duel[1], duel[0]
	}
	return duel[0], duel[1]
}

// conquered reports whether the latest battle took the castle.
func (p *plan) conquered() bool { return p.View.Conqueror != sky.Nobody && p.View.Report != nil }

// outcome is the end of a class and of a key.
func outcome(own, other sky.Blow) string {
	switch {
	case own.Beats(other):
		return "wins"
	case other.Beats(own):
		return "loses"
	}
	return "ties"
}

// killed reports whether a player's piece died of its duel. What a monster does is settled afterwards.
func killed(own, other sky.Blow) bool {
	return other.Beats(own) && !own.Spared && own.Seat != sky.Nobody && own.Piece != sky.Ship && other.Piece != sky.Monster
}

// footnotes explain what the sums of a report leave out: each weapon that was wielded.
func footnotes(v *sky.View, r *sky.Report) (notes []charm) {
	for _, blow := range r.Duels[0] {
		if effect, wielded := v.Numbers().Effect(blow.Weapon); wielded {
			notes = append(notes, charm{blow.Seat, blow.Weapon, effect.Face()})
		}
	}
	return notes
}

// A battle's reveal plays in this order, in milliseconds.
const (
	revealCards = 100
	revealDice  = 600
	revealScore = 1300
)

// revealing plays a motion only when the battle is the last thing that happened.
func revealing(v *sky.View, r *sky.Report, motion ui.Motion) []ui.Motion {
	if v.Last.Verb != "battle" || r != v.Report {
		return nil
	}
	return []ui.Motion{motion}
}

func flip(delay int) ui.Motion {
	return ui.Motion{Delay: delay, Duration: 400, Frames: []ui.Keyframe{{"scale": "0 1"}, {"scale": "1 1"}}}
}

func tumble(delay int) ui.Motion {
	return ui.Motion{Delay: delay, Duration: 650, Easing: "ease-out", Frames: []ui.Keyframe{
		{"rotate": "-540deg", "translate": "0 -24px", "opacity": 0}, {"opacity": 1, "offset": 0.2}, {"rotate": "0deg", "translate": "0 0"},
	}}
}
