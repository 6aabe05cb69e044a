package seating

import (
	"context"
	"slices"
	"strings"

	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/listing"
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
	// LetsWatch is set if they let anyone watch.
	LetsWatch bool
}

// Join gives a person the seats reserved for them, or else the first open one.
// Joining twice changes nothing. The match starts when its last seat is taken.
func (s *Service) Join(ctx context.Context, id string, joiner Joiner) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		rights, err := s.store.Rights(ctx, joiner.Profile, &d.Match)
		if err != nil {
			return err
		}
		if len(rights.Holds) > 0 || joiner.ReservedOnly {
			return takeReserved(d, joiner, rights.Holds)
		}
		number := slices.IndexFunc(d.Seats, func(seat models.Seat) bool { return seat.Open && seat.Name == "" })
		if number < 0 {
			return refusal.New(refusal.Stale, "seating.lobby.full")
		}
		if err := s.CheckBlocks(ctx, joiner.Profile, d.Snapshot); err != nil {
			return err
		}
		plan := SeatFor(joiner.Profile)
		d.Actor, plan.LetsWatch = game.Seat(number), joiner.LetsWatch
		if err := s.FillSeat(d, number, plan); err != nil {
			return refusal.From(refusal.Invalid, err)
		}
		if err := grantPicks(d, number, joiner.Picks); err != nil {
			return err
		}
		return dealIfFull(d)
	})
}

// CheckBlocks refuses to seat a profile with the people of a match, if it blocks one of them or one blocks it.
func (s *Service) CheckBlocks(ctx context.Context, profile *models.Profile, match *table.Snapshot) error {
	var others []string
	for _, seat := range match.Seats {
		if seat.ProfileID != "" {
			others = append(others, seat.ProfileID)
		}
	}
	blocks, err := s.store.BlocksBetween(ctx, profile.ID, others)
	if err != nil {
		return err
	}
	return RefuseBlocked(profile, blocks)
}

// RefuseBlocked is nil if there is no block between a profile and those whom it wants to play.
func RefuseBlocked(profile *models.Profile, blocks []models.Block) error {
	for _, block := range blocks {
		if block.ProfileID == profile.ID {
			return refusal.New(refusal.Forbidden, "seating.lobby.you-block", "Name", block.Name)
		}
	}
	if len(blocks) > 0 {
		return refusal.New(refusal.Forbidden, "seating.lobby.blocked")
	}
	return nil
}

func takeReserved(d *table.Draft, joiner Joiner, held []models.Hold) error {
	if !slices.ContainsFunc(held, func(hold models.Hold) bool { return d.Seats[hold.Seat].Open }) {
		return table.ErrUnchanged
	}
	for _, hold := range held {
		d.Seats[hold.Seat].Open = false
		d.Rated = d.Rated && !SpeaksForAnother(hold, d.Seats[hold.Seat].ProfileID)
		if err := d.ActAs(table.PlayerWith(joiner.Profile, hold)); err != nil {
			return err
		}
		// The lobby's form asks for a name if the seat has none, and offers an invented one.
		if seat := &d.Seats[hold.Seat]; !joiner.ReservedOnly && seat.ProfileID == joiner.Profile.ID && names.IsPlaceholder(seat.Name) {
			seat.Name = joiner.Profile.Name
		}
	}
	return dealIfFull(d)
}

// grantPicks gives a seat its per-seat choices, by swapping with a bot or an
// empty seat that has one of them.
func grantPicks(d *table.Draft, number int, picks map[string]string) error {
	for _, option := range d.Rules.Options {
		wish := picks[option.Key]
		if option.Kind != game.PerSeat || wish == "" {
			continue
		}
		values := d.Setup().Options.BySeat(option.Key)
		if owner := slices.Index(values, wish); owner >= 0 && owner != number {
			if other := d.Seats[owner]; other.Bot == "" && other.Name != "" {
				return refusal.New(refusal.Stale, "seating.lobby.pick-taken", "Name", d.Names()[owner])
			}
			values[owner] = values[number]
		}
		values[number] = wish
		d.Options[option.Key] = strings.Join(values, ",")
	}
	if _, err := d.Rules.NewSetupAt(d.Revision, len(d.Seats), d.Rules.TypedOptions(d.Options)); err != nil {
		return refusal.From(refusal.Invalid, err)
	}
	return nil
}

// Reseating is what a lobby's host wants of a seat.
type Reseating struct {
	Seat int
	// Bot is the level of the bot that is to sit there. With none, the seat opens to anyone.
	Bot string
	// Seen is the name that the host saw there. If another has come since, nothing is done.
	Seen *string
}

// Reseat lets a lobby's host give an open seat to a bot, or free a seat.
func (s *Service) Reseat(ctx context.Context, id string, rights models.Rights, wish Reseating) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		if err := checkLobbyHost(d.Snapshot, rights); err != nil {
			return err
		}
		if wish.Seat < 0 || wish.Seat >= len(d.Seats) {
			return refusal.New(refusal.Invalid, "seating.lobby.no-seat", "Number", wish.Seat)
		}
		seat, name := d.Seats[wish.Seat], d.Names()[wish.Seat]
		switch {
		case seat.Bot == wish.Bot && (seat.Bot != "" || seat.Name == ""):
			return table.ErrUnchanged
		case wish.Bot != "" && seat.Bot == "" && !seat.Open, wish.Seen != nil && *wish.Seen != name && name != "":
			return refusal.New(refusal.Stale, "seating.lobby.seat-taken", "Name", name)
		}
		Vacate(d, wish.Seat)
		if err := s.FillSeat(d, wish.Seat, SeatPlan{Bot: wish.Bot, Open: wish.Bot == ""}); err != nil {
			return refusal.From(refusal.Invalid, err)
		}
		return dealIfFull(d)
	})
}

// SeatBots lets a lobby's host stop waiting: bots take every seat that is open to anyone.
func (s *Service) SeatBots(ctx context.Context, id string, rights models.Rights, level string) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		if err := checkLobbyHost(d.Snapshot, rights); err != nil {
			return err
		}
		for number, seat := range d.Seats {
			if seat.Open && seat.Name == "" {
				if err := s.FillSeat(d, number, SeatPlan{Bot: level}); err != nil {
					return refusal.From(refusal.Invalid, err)
				}
			}
		}
		return dealIfFull(d)
	})
}

// OpenToAnyone lets a lobby's host have it listed, or not.
func (s *Service) OpenToAnyone(ctx context.Context, id string, rights models.Rights, open bool) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		if err := checkLobbyHost(d.Snapshot, rights); err != nil {
			return err
		}
		if d.ListedUntil = 0; open {
			listing.List(d)
		}
		return nil
	})
}

var errNotHost = refusal.New(refusal.Forbidden, "seating.lobby.not-host")

func checkLobbyHost(match *table.Snapshot, rights models.Rights) error {
	if match.Status != models.Lobby {
		return refusal.New(refusal.Stale, "seating.lobby.started")
	}
	if !rights.Host {
		return errNotHost
	}
	return nil
}

// Cancel lets a lobby's creator remove it.
func (s *Service) Cancel(ctx context.Context, id string, rights models.Rights) error {
	return s.remove(ctx, id, func(match *table.Snapshot) error { return checkLobbyHost(match, rights) })
}

// SpeaksForAnother reports whether a hold is a borrowed link to somebody's seat. It
// may agree to a rematch, but not stake their rating on it, nor be its host.
func SpeaksForAnother(hold models.Hold, ownerID string) bool { return hold.Borrowed() && ownerID != "" }
