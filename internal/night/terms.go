package night

import (
	"context"
	"slices"

	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// terms is how the night's record says that one of its matches should stand.
type terms struct {
	Hosted  models.Hosted
	Seats   []seating.SeatPlan
	Paused  bool
	NoChat  bool
	Stopped bool
}

func (t terms) equal(other terms) bool {
	return t.Hosted == other.Hosted && t.Paused == other.Paused && t.NoChat == other.NoChat && t.Stopped == other.Stopped &&
		slices.EqualFunc(t.Seats, other.Seats, func(a, b seating.SeatPlan) bool {
			return a.Name == b.Name && a.Bot == b.Bot && slices.Equal(a.Holders, b.Holders)
		})
}

// apply brings a match into line with its terms. Doing so twice changes nothing.
func (s *Service) apply(ctx context.Context, matchID string, want terms) error {
	_, err := s.tables.Change(ctx, matchID, func(d *table.Draft) error {
		holds, err := s.store.Holds(ctx, matchID)
		if err != nil {
			return err
		}
		for number, plan := range want.Seats {
			if err := s.applySeat(d, number, plan, holds); err != nil {
				return err
			}
		}
		if d.Status == models.Playing {
			d.Hosted, d.NoChat = want.Hosted, want.NoChat
			if want.Stopped {
				return clocks.EndMatch(d)
			}
			clocks.SetPaused(d, want.Paused)
		}
		if !d.TermsChanged() {
			return table.ErrUnchanged
		}
		return nil
	})
	return err
}

func (s *Service) applySeat(d *table.Draft, number int, plan seating.SeatPlan, holds []models.Hold) error {
	seat := d.Seats[number]
	holds = slices.DeleteFunc(slices.Clone(holds), func(hold models.Hold) bool { return hold.Seat != number })
	sameHolders := slices.EqualFunc(holds, plan.Holders, func(a, b models.Hold) bool { return a.ProfileID == b.ProfileID })
	if seat.Bot == plan.Bot && (plan.Bot != "" || (sameHolders && seat.Name == plan.Name)) {
		return nil
	}
	d.Rows.Vacated = append(d.Rows.Vacated, number)
	if err := s.seating.FillSeat(d, number, plan); err != nil {
		return err
	}
	if seat.Bot == plan.Bot {
		// It is the same person, renamed or between devices. Arriving on a new one ends a stand-in.
		d.Seats[number].Orders = seat.Orders
		d.Seats[number].StandIn = seat.StandIn && (sameHolders || len(plan.Holders) == 0)
	}
	return nil
}
