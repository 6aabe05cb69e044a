package handlers

import (
	"log/slog"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/letters"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
)

// mailState is for the players and the table's creator. It follows from the
// snapshot alone, so that a rendering can be shared.
func (v *visit) mailState(at vantage) matchview.MailState {
	match := v.match
	if at.held == 0 && !at.isHost {
		return matchview.MailState{}
	}
	state := matchview.MailState{Seats: make([]matchview.SeatMail, len(match.Seats)), Forfeits: match.Forfeits}
	if match.Deserted() {
		state.Rest = match.Rest()
	}
	for number, person := range match.Seats {
		seat, marks := game.Seat(number), match.Marks[number]
		if person.Secret != "" && (match.Play == nil || !match.Play.HasResigned(seat)) {
			state.Seats[seat] = matchview.SeatMail{
				NoAddress: person.Address == "", Late: marks.MailLate, ClockHeld: marks.ClockHeld,
				Unsent: match.Unsent(seat), Unreachable: match.Unreachable(seat),
			}
		}
	}
	return state
}

// noteZone is told of each address that a browser has shown to be its own.
func (s *site) noteZone(c echo.Context, address string) {
	cookie, err := c.Cookie("zone")
	if err != nil || address == "" || letters.Zone(cookie.Value) == nil {
		return
	}
	// The request is about something else, and goes on whatever happens here.
	if err := s.Store.SetZone(c.Request().Context(), address, cookie.Value); err != nil && c.Request().Context().Err() == nil {
		slog.Error("noting a time zone", "error", err)
	}
}

// confirmMail is "Mail me my turns", which also undoes an earlier stop.
func (s *site) confirmMail(v *visit) error {
	return v.act(func(player table.Player) (*table.Snapshot, error) {
		if !player.ByMail {
			return v.match, refusal.Errorf(refusal.Forbidden, "open the link in your invitation to confirm its address")
		}
		if mailbox, err := s.Store.Mailbox(v.ctx(), v.match.Seats[player.Seat].Address); err == nil && !mailbox.Wants(models.TurnMail) {
			mailbox.Stopped, mailbox.NoTurns = false, false
			if err := s.Store.SaveMailbox(mailbox); err != nil {
				return v.match, err
			}
		}
		return s.Tables.Confirm(v.ctx(), v.match.ID, player)
	})
}

func (s *site) saveAddress(v *visit) error {
	seat, err := v.formSeat()
	if err != nil {
		return v.answer(v.match, err)
	}
	address, err := formAddress(v)
	if err == nil && address != v.profile.Address {
		err = s.spendInvitation(v, address)
	}
	if err == nil {
		hold, _ := v.rights.Hold(int(seat))
		_, err = s.Tables.MailMe(v.ctx(), v.match.ID, hold, address, address == v.profile.Address)
	}
	return v.answerSettings(err)
}

func (s *site) reinvite(v *visit) error {
	seat, err := strconv.Atoi(v.FormValue("seat"))
	if err != nil || !v.rights.Host {
		return v.answer(v.match, refusal.Errorf(refusal.Forbidden, "only the person who set this table can change a seat's invitation"))
	}
	address, err := formAddress(v)
	if err == nil {
		err = s.spendInvitation(v, address)
	}
	if err == nil {
		_, err = s.Tables.Reinvite(v.ctx(), v.match.ID, game.Seat(seat), address)
	}
	return v.answerSettings(err)
}
