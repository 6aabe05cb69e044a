package replays

import (
	"slices"
	"strconv"

	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/origins"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
	replayview "quarterdeck/views/replay"
)

func (h *Handlers) playOn(v *visit.Visit) error {
	step, stepErr := strconv.Atoi(v.FormValue("move"))
	mine, seatErr := strconv.Atoi(v.FormValue("seat"))
	if stepErr != nil || seatErr != nil {
		return refusal.Errorf(refusal.Invalid, "the form does not say from which move, or in which seat, to play on")
	}
	if err := h.Limits.Matches.Spend(v); err != nil {
		return err
	}
	me, err := h.Browsers.EnsureProfile(v)
	if err != nil {
		return err
	}
	fork := origins.Fork{Step: step, Seat: game.Seat(mine), CreatorID: me.ID}
	for number := range v.Match.Seats {
		sitter := v.FormValue("others")
		if number == mine {
			sitter = forms.SitterMe
		} else if !slices.ContainsFunc(replayview.PlayOnSitters(), func(choice forms.Choice) bool { return choice.Value == sitter }) {
			return refusal.Errorf(refusal.Invalid, "%.40q cannot take the other seats", sitter)
		}
		seat, err := planning.Seat(sitter, number, nil, me, false)
		if err != nil {
			return err
		}
		fork.Seats = append(fork.Seats, seat)
	}
	match, err := h.Origins.PlayOn(v.Ctx(), v.Match, fork)
	if err != nil {
		return err
	}
	return web.ToMatch(v, match.ID)
}
