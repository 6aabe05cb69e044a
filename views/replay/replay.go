// Package replay draws a match's past: its replay, its review and the check of its dice.
package replay

import (
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
	"quarterdeck/views/match"
)

// Replay is a match at one of its past moves. Its View is as it stood then.
type Replay struct {
	*match.View
	// Move counts the moves made, from 0 to Last. Those taken back are left out.
	Move, Last int
	// Viewers lists the views that this browser may take.
	Viewers []game.Seat
	// StillIn lists the seats in which someone can play on.
	StillIn []game.Seat
	// As is the seat that a shared device is showing, or game.Spectator.
	As game.Seat
	// Finished is set once the match is over, and Opened if it came from a file.
	Finished, Opened bool
	// Playing makes a page without scripts go on by itself.
	Playing bool
	Link    forms.Link
	// Turn is the review's turning point at the next move, if there is one.
	Turn *TurningPoint
}

// ViewName is a viewer's name in a replay's address.
func ViewName(viewer game.Seat) string {
	switch viewer {
	case game.AllSeeing:
		return "all"
	case game.Spectator:
		return "public"
	}
	return strconv.Itoa(int(viewer))
}

// URL is the address of another move in the same view.
func (r *Replay) URL(move int) string { return r.urlAs(move, r.Viewer) }

func (r *Replay) urlAs(move int, viewer game.Seat) string {
	return paths.AsSeat(r.Paths().ReplayFrom(min(max(move, 0), r.Last), ViewName(viewer)), int(r.As))
}

func (r *Replay) place() string {
	if r.Move == 0 {
		return r.T("replay.page.start")
	}
	return r.T("replay.page.place", "Move", r.Move, "Last", r.Last)
}

func (r *Replay) pageTitle() string {
	return r.T("replay.page.title", "Place", r.place(), "Game", r.Board.Game)
}

func (r *Replay) running() bool { return r.Playing && r.Move < r.Last }

// caption is what the move did, in the order that it happened.
func (r *Replay) caption() []string {
	var lines []string
	for _, line := range slices.Backward(r.Log) {
		if line.Version == r.Move {
			lines = append(lines, line.Text)
		}
	}
	switch {
	case len(lines) > 0:
		return lines
	case r.Move == 0:
		return []string{r.T("replay.page.dealt")}
	}
	return []string{r.T("replay.page.unseen-move")}
}

func (r *Replay) viewLabel(viewer game.Seat) string {
	switch viewer {
	case game.AllSeeing:
		return r.T("replay.page.all-revealed")
	case game.Spectator:
		return r.T("replay.page.spectator")
	}
	return r.Names[viewer]
}

// seatChoices puts first the seat that the visitor most likely wants to play on in.
func (r *Replay) seatChoices() (choices []forms.Choice, usual string) {
	likely := slices.Concat([]game.Seat{r.Viewer}, r.Held, r.SeatsWhere(r.WaitingFor))
	for _, seat := range r.StillIn {
		choices = append(choices, forms.Choice{Value: ViewName(seat), Label: msg.Verbatim(r.Names[seat])})
	}
	if first := slices.IndexFunc(likely, func(seat game.Seat) bool { return slices.Contains(r.StillIn, seat) }); first >= 0 {
		usual = ViewName(likely[first])
	}
	return choices, usual
}

// PlayOnSitters lists who can take the other seats when a match is played on.
func PlayOnSitters() []forms.Choice {
	return append(forms.BotSitters(), forms.Choice{Value: forms.SitterLocal, Label: msg.New("replay.play-on.local")})
}

// TurningPoint is a move at which the chances shifted.
type TurningPoint struct {
	Move          int
	Seat          game.Seat
	Before, After []int
	// Advice is the hard bot's choice in words, and empty if there was no choice.
	Advice string
	Agreed bool
	// Lines is what the move did.
	Lines []string
}

// BotsChoice says what the hard bot would have played.
func (t *TurningPoint) BotsChoice() msg.Msg {
	switch {
	case t.Advice == "":
		return msg.New("replay.turn.forced", "Seat", t.Seat)
	case t.Agreed:
		return msg.New("replay.turn.agreed", "Seat", t.Seat, "Advice", t.Advice)
	}
	return msg.New("replay.turn.differs", "Seat", t.Seat, "Advice", t.Advice)
}
