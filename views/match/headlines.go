package match

import (
	"quarterdeck/internal/msg"
	"quarterdeck/views/ui"
)

func (v *View) title() string {
	switch {
	case v.yourTurn():
		return v.T("match.title.your-turn", "Game", v.Board.Game)
	case v.Over:
		return v.Say(v.T("match.title.over", "Verdict", v.ownVerdict(), "Game", v.Board.Game))
	}
	return v.T("match.title.playing", "Game", v.Board.Game)
}

// headline is the latest public news. A private line would hide what the others just did.
func (v *View) headline() string {
	for _, line := range v.Log {
		if !line.Private {
			return line.Text
		}
	}
	return ""
}

// PromptText says what the match waits for, with seats as placeholders.
func (v *View) PromptText(drawing ui.Drawing) string {
	switch {
	case v.curtained():
		return v.T("match.prompt.pass-device", "Seat", v.Curtain)
	case v.Paused && v.Night.Hosted:
		return v.T("match.prompt.night-paused")
	case v.Paused:
		return v.T("match.prompt.paused")
	case v.Advice != "":
		return v.addressed(v.Advice)
	case drawing.Prompt != "":
		return v.addressed(drawing.Prompt)
	case v.Asked():
		return v.T("match.prompt.yours")
	}
	return v.T("match.prompt.waiting", "Seats", msg.And(v.SeatsWhere(v.WaitingFor)))
}

// ownPrompt is PromptText, which on a shared device names the seat that is asked.
func (v *View) ownPrompt(drawing ui.Drawing) string {
	if v.shared() && v.Asked() {
		return v.T("match.prompt.addressed", "Seat", v.Viewer, "Prompt", v.PromptText(drawing))
	}
	return v.PromptText(drawing)
}

// Verdict says who won, as a spectator is told.
func (v *View) Verdict() msg.Msg {
	switch winners := v.Winners; {
	case v.Night.Discarded:
		return msg.New("match.night.discarded")
	case len(winners) == 0:
		return msg.New("match.verdict.lost")
	case len(winners) == 1:
		return msg.New("match.verdict.winner", "Seat", winners[0])
	case len(winners) == len(v.Players):
		return msg.New("match.verdict.draw")
	}
	return msg.New("match.verdict.shared", "Seats", msg.And(v.Winners))
}

// ownVerdict is Verdict as the viewer is told.
func (v *View) ownVerdict() msg.Msg {
	if len(v.Winners) == 1 && v.Winners[0] == v.Viewer && !v.shared() {
		return msg.New("match.verdict.you")
	}
	return v.Verdict()
}
