// Package rematch sets up another match between the players of a finished one.
package rematch

import (
	"cmp"
	"context"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// Service sets up rematches.
type Service struct {
	store   *models.Store
	tables  *table.Service
	seating *seating.Service
}

// New returns a Service.
func New(store *models.Store, tables *table.Service, seats *seating.Service) *Service {
	return &Service{store: store, tables: tables, seating: seats}
}

// Accept agrees, for the seats that a profile holds, to another match on the same
// terms, and returns it. The first to ask creates it, with the next player
// starting and the other people's seats reserved. Those with an address are mailed.
// A rematch that has no Offer for the profile is replaced.
func (s *Service) Accept(ctx context.Context, id string, profile *models.Profile) (*table.Snapshot, error) {
	return s.agree(ctx, id, profile, true)
}

// Join is Accept for someone who was shown an offer. It sets up no other match if that has lapsed.
func (s *Service) Join(ctx context.Context, id string, profile *models.Profile) (*table.Snapshot, error) {
	return s.agree(ctx, id, profile, false)
}

func (s *Service) agree(ctx context.Context, id string, profile *models.Profile, mayCreate bool) (*table.Snapshot, error) {
	var next *table.Snapshot
	var rights models.Rights
	old, err := s.tables.Change(ctx, id, func(d *table.Draft) (err error) {
		next = nil
		if rights, err = s.store.Rights(ctx, profile, &d.Match); err != nil {
			return err
		}
		if err := check(d, rights); err != nil {
			return err
		}
		switch offer, err := s.OfferTo(ctx, d.From, profile, rights.Holds); {
		case err != nil:
			return err
		case offer != None:
			return table.ErrUnchanged
		case !mayCreate:
			return refusal.New(refusal.Stale, "rematch.refusal.lapsed")
		}
		if err := s.seating.CheckBlocks(ctx, profile, d.From); err != nil {
			return err
		}
		holds, err := s.store.Holds(ctx, id)
		if err != nil {
			return err
		}
		holds = slices.DeleteFunc(holds, func(hold models.Hold) bool { return hold.ProfileID == profile.ID })
		plan := rematchPlan(d.Snapshot, append(holds, rights.Holds...), profile.ID)
		if next, err = d.CreateNext(func(d *table.Draft) error { return s.seating.Fill(d, plan) }); err != nil {
			return err
		}
		d.RematchID = next.ID
		return nil
	})
	if err != nil {
		return nil, err
	}
	if next != nil {
		return next, nil
	}
	// This browser may have come by its seat after the rematch was set.
	for _, hold := range rights.Holds {
		if hold.ByLink {
			if err := s.followToRematch(ctx, old, hold); err != nil {
				return nil, err
			}
		}
	}
	return s.seating.Join(ctx, old.RematchID, seating.Joiner{Profile: profile, ReservedOnly: true})
}

func check(d *table.Draft, rights models.Rights) error {
	if len(rights.Holds) == 0 {
		return refusal.New(refusal.Forbidden, "rematch.refusal.players-only")
	}
	if d.NightID != "" {
		return refusal.New(refusal.Forbidden, "rematch.refusal.at-night")
	}
	if d.Status != models.Over {
		return refusal.New(refusal.Stale, "rematch.refusal.not-over")
	}
	return nil
}

func (s *Service) followToRematch(ctx context.Context, old *table.Snapshot, hold models.Hold) error {
	next, err := s.tables.Get(ctx, old.RematchID)
	if err != nil {
		return err
	}
	is, kept := keptSeat(old, next, hold.Seat)
	if !kept || !is.Open {
		return nil
	}
	hold.MatchID, hold.Seat = next.ID, is.Number
	return s.seating.GrantSeat(ctx, hold)
}

// Invites lists the addresses that a rematch would invite afresh.
func Invites(match *table.Snapshot) (addresses []string) {
	for _, seat := range match.Seats {
		if seat.Address != "" && seat.Bounce == "" && !seat.Confirmed {
			addresses = append(addresses, seat.Address)
		}
	}
	return addresses
}

func rematchPlan(old *table.Snapshot, holds []models.Hold, profileID string) seating.Plan {
	plan := seating.Plan{
		Game: old.Rules, Options: old.Rules.TypedOptions(old.Options), First: 1 % len(old.Seats),
		CreatorID: profileID, Timing: old.Timing, Hints: old.Hints, Rated: old.Rated, NoChat: old.NoChat, NoUndo: old.NoUndo,
		Equals: old.Equals || old.LeagueID != "",
	}
	for _, seat := range old.Seats {
		planned := seating.SeatPlan{Name: seat.Name, Emblem: seat.Emblem, Bot: seat.Bot, ProfileID: seat.ProfileID, Open: seat.Bot == ""}
		if seat.Bot == "" && seat.Secret == "" {
			planned = seating.SeatPlan{Open: true} // Its person declined, or is gone.
		}
		if seat.Bounce == "" {
			// Each seat keeps its own language, whoever asks for the rematch.
			planned.Address, planned.Confirmed, planned.Lang = seat.Address, seat.Confirmed, cmp.Or(seat.Lang, msg.English.Tag())
		}
		plan.Seats = append(plan.Seats, planned)
	}
	for _, hold := range holds {
		seat := &plan.Seats[hold.Seat]
		seat.Holders, seat.Open = append(seat.Holders, hold), seat.Open && hold.ProfileID != profileID
		if hold.ProfileID == profileID && seating.SpeaksForAnother(hold, seat.ProfileID) {
			plan.Rated, plan.CreatorID = false, seat.ProfileID
		}
	}
	return plan
}
