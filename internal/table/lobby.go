package table

import (
	"context"
	"slices"
	"strings"

	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Joiner is a person who asks for a seat in a lobby.
type Joiner struct {
	Profile *models.Profile
	// Picks holds their wish for each per-seat option.
	Picks map[string]string
	// ReservedOnly takes no seat but one that is kept for them.
	ReservedOnly bool
}

// Join gives a person the seats reserved for them, or else the first open one.
// Joining twice changes nothing. The match starts when its last seat is taken.
func (s *Service) Join(ctx context.Context, id string, joiner Joiner) (*Snapshot, error) {
	return s.change(ctx, id, func(d *draft) error {
		held, err := s.store.HoldsOf(ctx, joiner.Profile.ID, id)
		if err != nil {
			return err
		}
		if len(held) > 0 || joiner.ReservedOnly {
			return d.takeReserved(held)
		}
		number := slices.IndexFunc(d.Seats, func(seat models.Seat) bool { return seat.Open && seat.Name == "" })
		if number < 0 {
			return Refuse(Stale, "every seat has been taken, but you can watch")
		}
		d.editTerms()
		d.actor = game.Seat(number)
		if err := d.seat(number, SeatFor(joiner.Profile)); err != nil {
			return Refuse(Invalid, "%v", err)
		}
		if err := d.grantPicks(number, joiner.Picks); err != nil {
			return err
		}
		return d.dealIfFull()
	})
}

func (d *draft) takeReserved(held []models.Hold) error {
	if !slices.ContainsFunc(held, func(hold models.Hold) bool { return d.Seats[hold.Seat].Open }) {
		return errUnchanged
	}
	d.editTerms()
	for _, hold := range held {
		d.Seats[hold.Seat].Open, d.actor = false, game.Seat(hold.Seat)
	}
	return d.dealIfFull()
}

// grantPicks gives a seat its per-seat choices, by swapping with a bot or an
// empty seat that has one of them.
func (d *draft) grantPicks(number int, picks map[string]string) error {
	for _, option := range d.Rules.Options {
		wish := picks[option.Key]
		if option.Kind != game.PerSeat || wish == "" {
			continue
		}
		values := d.Setup().Options.BySeat(option.Key)
		if owner := slices.Index(values, wish); owner >= 0 && owner != number {
			if other := d.Seats[owner]; other.Bot == "" && other.Name != "" {
				return Refuse(Stale, "%s has already chosen that; pick another", other.Name)
			}
			values[owner] = values[number]
		}
		values[number] = wish
		d.Options[option.Key] = strings.Join(values, ",")
	}
	if _, err := d.Rules.NewSetup(len(d.Seats), d.Rules.TypedOptions(d.Options)); err != nil {
		return Refuse(Invalid, "%v", err)
	}
	return nil
}

// Reseat lets a lobby's creator give a seat to a bot, or with no bot open it to anyone.
func (s *Service) Reseat(ctx context.Context, id, profileID string, number int, bot string) (*Snapshot, error) {
	return s.change(ctx, id, func(d *draft) error {
		if err := d.checkLobbyHost(profileID); err != nil {
			return err
		}
		if number < 0 || number >= len(d.Seats) {
			return Refuse(Invalid, "there is no seat %d", number)
		}
		d.editTerms()
		d.change.Vacated = []int{number}
		if err := d.seat(number, SeatPlan{Bot: bot, Open: bot == ""}); err != nil {
			return Refuse(Invalid, "%v", err)
		}
		return d.dealIfFull()
	})
}

func (s *Snapshot) checkLobbyHost(profileID string) error {
	if s.Status != models.Lobby {
		return Refuse(Stale, "the match has already started")
	}
	if profileID == "" || profileID != s.CreatorID {
		return Refuse(Forbidden, "only the person who set this table can change it")
	}
	return nil
}

// Cancel lets a lobby's creator remove it.
func (s *Service) Cancel(ctx context.Context, id, profileID string) error {
	return s.remove(ctx, id, func(match *Snapshot) error { return match.checkLobbyHost(profileID) })
}

// remove deletes a match for good, if allow agrees.
func (s *Service) remove(ctx context.Context, id string, allow func(*Snapshot) error) error {
	t, err := s.acquire(ctx, id)
	if err != nil {
		return err
	}
	defer s.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := allow(t.current.Load()); err != nil {
		return err
	}
	if err := s.store.DeleteMatch(id); err != nil {
		return err
	}
	s.forget(t)
	return nil
}
