package table

import (
	"context"
	"slices"

	"quarterdeck/models"
)

// Rematch accepts, for the seats that a profile holds, another match on the same
// terms, and returns it. The first to ask creates it, with the next player
// starting and the other people's seats reserved.
func (s *Service) Rematch(ctx context.Context, id string, profile *models.Profile) (*Snapshot, error) {
	holds, err := s.store.Holds(ctx, id)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(holds, func(hold models.Hold) bool { return hold.ProfileID == profile.ID }) {
		return nil, Refuse(Forbidden, "only the players can ask for a rematch")
	}
	var next *draft
	old, err := s.change(ctx, id, func(d *draft) error {
		next = nil
		if err := d.unlessHosted("ask for a rematch"); err != nil {
			return err
		}
		if d.Status != models.Over {
			return Refuse(Stale, "this match is not over yet")
		}
		if _, err := s.store.Match(ctx, d.RematchID); err == nil {
			return errUnchanged
		}
		next = s.newDraft(&Snapshot{Rules: d.Rules})
		if err := next.lay(rematchPlan(d.Snapshot, holds, profile.ID)); err != nil {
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
	for _, hold := range holds {
		if hold.ProfileID == profile.ID && hold.ByLink {
			if err := s.followToRematch(ctx, old, hold); err != nil {
				return nil, err
			}
		}
	}
	return s.Join(ctx, old.RematchID, Joiner{Profile: profile, ReservedOnly: true})
}

func (s *Service) followToRematch(ctx context.Context, old *Snapshot, hold models.Hold) error {
	next, err := s.Get(ctx, old.RematchID)
	if err != nil {
		return err
	}
	was, is := old.Seats[hold.Seat], next.Seats[(hold.Seat+len(old.Seats)-1)%len(old.Seats)]
	if !is.Open || is.Name != was.Name || is.ProfileID != was.ProfileID {
		return nil
	}
	return s.store.HoldByLink(hold.ProfileID, next.ID, is.Number, hold.ByMail)
}

func rematchPlan(old *Snapshot, holds []models.Hold, profileID string) Plan {
	plan := Plan{
		Game: old.Rules, Options: old.Rules.TypedOptions(old.Options), First: 1 % len(old.Seats),
		CreatorID: profileID, Timing: old.Timing, Rated: old.Rated, NoChat: old.NoChat, NoUndo: old.NoUndo,
	}
	plan.Hints = old.Hints
	for _, seat := range old.Seats {
		planned := SeatPlan{Name: seat.Name, Emblem: seat.Emblem, Bot: seat.Bot, ProfileID: seat.ProfileID, Open: seat.Bot == ""}
		if seat.Confirmed && seat.Bounce == "" {
			planned.Address, planned.Confirmed = seat.Address, true
		}
		plan.Seats = append(plan.Seats, planned)
	}
	for _, hold := range holds {
		seat := &plan.Seats[hold.Seat]
		seat.Holders, seat.Open = append(seat.Holders, hold), seat.Open && hold.ProfileID != profileID
	}
	return plan
}
