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
		// A verdict here would be read before the last move has been seen.
		return v.T("match.title.over", "Game", v.Board.Game)
	}
	return v.T("match.title.playing", "Game", v.Board.Game)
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
