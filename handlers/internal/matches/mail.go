package matches

import (
	"errors"
	"strconv"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// confirmMail is "Mail me my turns", which also undoes an earlier stop.
func (h *Handlers) confirmMail(v *visit.Visit) error {
	return v.Act(func(player table.Player) (*table.Snapshot, error) {
		if !player.ByMail {
			return v.Match, refusal.New(refusal.Forbidden, "web.match.confirm-by-link")
		}
		mailbox, err := h.Store.Mailbox(v.Ctx(), v.Match.Seats[player.Seat].Address)
		if err != nil && !errors.Is(err, models.ErrNotFound) {
			return v.Match, err
		}
		if err == nil && !mailbox.Wants(models.TurnMail) {
			mailbox.Stopped, mailbox.NoTurns = false, false
			if err := h.Store.SetMailbox(v.Ctx(), mailbox); err != nil {
				return v.Match, err
			}
		}
		return h.Seating.Confirm(v.Ctx(), v.Match.ID, player)
	})
}

func (h *Handlers) saveAddress(v *visit.Visit) error {
	seat, err := v.FormSeat()
	if err != nil {
		return v.Answer(v.Match, err)
	}
	address, err := web.FormAddress(v)
	if err == nil && address != v.Profile.Address {
		err = h.Addresses.SpendInvitation(v, address)
	}
	if err == nil {
		hold, _ := v.Rights.Hold(int(seat))
		_, err = h.Mail.MailMe(v.Ctx(), v.Match.ID, hold, address, address == v.Profile.Address)
	}
	return h.answerSettings(v, err)
}

func (h *Handlers) reinvite(v *visit.Visit) error {
	seat, err := strconv.Atoi(v.FormValue("seat"))
	if err != nil || !v.Rights.Host {
		return v.Answer(v.Match, refusal.New(refusal.Forbidden, "web.match.not-the-inviter"))
	}
	address, err := web.FormAddress(v)
	if err == nil {
		err = h.Addresses.SpendInvitation(v, address)
	}
	if err == nil {
		_, err = h.Mail.Reinvite(v.Ctx(), v.Match.ID, game.Seat(seat), address)
	}
	return h.answerSettings(v, err)
}
