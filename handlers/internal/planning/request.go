package planning

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/seating"
)

// SeatRequest is one player, as a program names them.
type SeatRequest struct {
	Name  string `json:"name"`
	Email string `json:"email"`
	Bot   string `json:"bot"`
	Lang  string `json:"lang"`
}

// AnyAddress reports whether any of the players is reached by mail.
func AnyAddress(seats []seating.SeatPlan) bool {
	return slices.ContainsFunc(seats, func(seat seating.SeatPlan) bool { return seat.Address != "" })
}

// SeatsFromRequest plans the players that a request lists under a field.
func SeatsFromRequest(field string, seats []SeatRequest) (plans []seating.SeatPlan, err error) {
	for i, seat := range seats {
		planned := seating.SeatPlan{Name: seat.Name, Bot: seat.Bot}
		if seat.Email != "" && seat.Bot == "" {
			if planned, err = InvitedSeat(msg.English, seat.Email, seat.Name, i); err != nil {
				return nil, refusal.Errorf(refusal.Invalid, "%s[%d].email: %v", field, i, err)
			}
		}
		if err := CheckTypedName(planned); err != nil {
			return nil, refusal.Errorf(refusal.Invalid, "%s[%d]: %v", field, i, err)
		}
		if planned.Lang, err = msg.ServedTag(seat.Lang); err != nil {
			return nil, refusal.Errorf(refusal.Invalid, "%s[%d].lang: %v", field, i, err)
		}
		plans = append(plans, planned)
	}
	return plans, nil
}
