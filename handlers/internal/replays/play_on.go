package replays

import (
	"slices"
	"strconv"

	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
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
		return refusal.New(refusal.Invalid, "web.replay.no-place-named")
	}
	if err := h.Browsers.MayCreate(v); err != nil {
		return err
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
			return refusal.New(refusal.Invalid, "web.replay.bad-sitter", "Typed", msg.Quote(sitter, 40))
		}
		seat, err := planning.Seat(web.Language(v), sitter, number, nil, me, false)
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
