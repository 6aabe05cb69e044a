package table

import (
	"context"
	"errors"
	"slices"

	"quarterdeck/internal/refusal"
	"quarterdeck/models"
)

// Rematch accepts, for the seats that a profile holds, another match on the same
// terms, and returns it. The first to ask creates it, with the next player
// starting and the other people's seats reserved. Those with an address are mailed.
func (s *Service) Rematch(ctx context.Context, id string, profile *models.Profile) (*Snapshot, error) {
	var next *draft
	var rights models.Rights
	old, err := s.change(ctx, id, func(d *draft) (err error) {
		next = nil
		if rights, err = s.store.Rights(ctx, profile, &d.Match); err != nil {
			return err
		}
		if err := d.checkRematch(ctx, rights); err != nil {
			return err
		}
		holds, err := s.store.Holds(ctx, id)
		if err != nil {
			return err
		}
		holds = slices.DeleteFunc(holds, func(hold models.Hold) bool { return hold.ProfileID == profile.ID })
		next = s.newDraft(&Snapshot{Rules: d.Rules})
		if err := next.lay(rematchPlan(d.Snapshot, append(holds, rights.Holds...), profile.ID)); err != nil {
			return err
		}
		d.editTerms()
		d.RematchID, d.change.Next = next.ID, &next.change
		return next.settle()
	})
	if err != nil {
		return nil, err
	}
	if next != nil {
		s.admit(next.Snapshot)
		return next.Snapshot, nil
	}
	// This browser may have come by its seat after the rematch was set.
	for _, hold := range rights.Holds {
		if hold.ByLink {
			if err := s.followToRematch(ctx, old, hold); err != nil {
				return nil, err
			}
		}
	}
	return s.Join(ctx, old.RematchID, Joiner{Profile: profile, ReservedOnly: true})
}

// checkRematch gives errUnchanged if there is one already. Only one that is known to be gone is replaced.
func (d *draft) checkRematch(ctx context.Context, rights models.Rights) error {
	if len(rights.Holds) == 0 {
		return refusal.Errorf(refusal.Forbidden, "only the players can ask for a rematch")
	}
	if err := d.unlessHosted("ask for a rematch"); err != nil {
		return err
	}
	if d.Status != models.Over {
		return refusal.Errorf(refusal.Stale, "this match is not over yet")
	}
	switch _, err := d.service.store.Stamp(ctx, d.RematchID); {
	case err == nil:
		return errUnchanged
	case !errors.Is(err, models.ErrNotFound):
		return err
	}
	return nil
}

func (s *Service) followToRematch(ctx context.Context, old *Snapshot, hold models.Hold) error {
	next, err := s.Get(ctx, old.RematchID)
	if err != nil {
		return err
	}
	was, is := old.Seats[hold.Seat], next.Seats[(hold.Seat+len(old.Seats)-1)%len(old.Seats)]
	if !is.Open || is.Name == "" || is.ProfileID != was.ProfileID {
		return nil
	}
	hold.MatchID, hold.Seat = next.ID, is.Number
	return s.GrantSeat(ctx, hold)
}

// RematchInvites lists the addresses that a rematch would invite afresh.
func (s *Snapshot) RematchInvites() (addresses []string) {
	for _, seat := range s.Seats {
		if seat.Address != "" && seat.Bounce == "" && !seat.Confirmed {
			addresses = append(addresses, seat.Address)
		}
	}
	return addresses
}

func rematchPlan(old *Snapshot, holds []models.Hold, profileID string) Plan {
	plan := Plan{
		Game: old.Rules, Options: old.Rules.TypedOptions(old.Options), First: 1 % len(old.Seats),
		CreatorID: profileID, Timing: old.Timing, Hints: old.Hints, Rated: old.Rated, NoChat: old.NoChat, NoUndo: old.NoUndo,
	}
	for _, seat := range old.Seats {
		planned := SeatPlan{Name: seat.Name, Emblem: seat.Emblem, Bot: seat.Bot, ProfileID: seat.ProfileID, Open: seat.Bot == ""}
		if seat.Bot == "" && seat.Secret == "" {
			planned = SeatPlan{Open: true} // Its person declined, or is gone.
		}
		if seat.Bounce == "" {
			planned.Address, planned.Confirmed = seat.Address, seat.Confirmed
		}
		plan.Seats = append(plan.Seats, planned)
	}
	for _, hold := range holds {
		seat := &plan.Seats[hold.Seat]
		seat.Holders, seat.Open = append(seat.Holders, hold), seat.Open && hold.ProfileID != profileID
		if hold.ProfileID == profileID && speaksForAnother(hold, seat.ProfileID) {
			plan.Rated, plan.CreatorID = false, seat.ProfileID
		}
	}
	return plan
}

// speaksForAnother reports whether a hold is a borrowed link to somebody's seat. It
// may agree to a rematch, but not stake their rating on it, nor be its host.
func speaksForAnother(hold models.Hold, ownerID string) bool { return hold.Borrowed() && ownerID != "" }
