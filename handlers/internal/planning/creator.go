package planning

import (
	"slices"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
)

// Creator makes matches for pages and programs alike.
type Creator struct {
	Seating   *seating.Service
	Addresses *web.Addresses
	Browsers  *web.Browsers
	Limits    *web.Limits
}

// Create makes a match, within the limits on matches and invitations.
func (cr *Creator) Create(c echo.Context, plan seating.Plan) (*table.Snapshot, error) {
	if err := cr.Browsers.MayCreate(c); err != nil {
		return nil, err
	}
	if err := cr.Limits.Matches.Spend(c); err != nil {
		return nil, err
	}
	for i, seat := range plan.Seats {
		if seat.Address != "" && slices.ContainsFunc(plan.Seats[:i], func(other seating.SeatPlan) bool { return other.Address == seat.Address }) {
			return nil, refusal.New(refusal.Invalid, "web.plan.address-twice", "Address", seat.Address)
		}
		if seat.Address == "" || seat.Confirmed {
			continue
		}
		if err := cr.Addresses.SpendInvitation(c, seat.Address); err != nil {
			return nil, err
		}
	}
	return cr.Seating.Create(c.Request().Context(), plan)
}
