package seating

import (
	"context"
	"slices"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Exits says how a profile can be rid of a match, beside hiding it.
type Exits struct {
	// Decline turns down a seat that was offered and never played.
	Decline bool
	// Leave gives up a seat in a lobby, or resigns.
	Leave bool
	// Delete removes a match in which nobody else has played.
	Delete bool
}

// ExitsOf lists the ways out that these rights give.
func ExitsOf(match *table.Snapshot, rights models.Rights) (exits Exits) {
	if match.NightID != "" {
		return exits
	}
	exits.Delete = rights.Host && (match.Status == models.Lobby || !slices.ContainsFunc(match.Seats, func(seat models.Seat) bool {
		hold, held := rights.Hold(seat.Number)
		mine := held && (hold.Own || !hold.ByLink)
		return !mine && seat.Secret != "" && !untouched(match, seat) && seat.Bot == ""
	}))
	if len(rights.Holds) != 1 || match.Status == models.Over {
		return exits
	}
	switch seat := match.Seats[rights.Holds[0].Seat]; {
	case match.Status == models.Lobby:
		exits.Decline = !rights.Host && (seat.Open || untouched(match, seat))
		exits.Leave = !rights.Host && !exits.Decline
	case untouched(match, seat) && !rights.Host && match.LeagueID == "":
		exits.Decline = true
	default:
		exits.Leave = !match.Play.HasResigned(game.Seat(seat.Number))
	}
	return exits
}

// untouched reports whether nobody has taken up a seat that was offered.
func untouched(match *table.Snapshot, seat models.Seat) bool {
	return seat.ProfileID == "" && !seat.Reissued && match.Marks[seat.Number].Moved == 0
}

func (s *Service) exit(ctx context.Context, id string, profile *models.Profile, leave func(*table.Draft, Exits, []models.Hold) error) error {
	_, err := s.tables.Change(ctx, id, func(d *table.Draft) error {
		if d.Status == models.Over {
			return d.RefuseMove(game.ErrOver)
		}
		rights, err := s.store.Rights(ctx, profile, &d.Match)
		if err != nil {
			return err
		}
		return leave(d, ExitsOf(d.Snapshot, rights), rights.Holds)
	})
	return err
}

// Decline turns an invitation down. In a lobby its seat opens to anyone, and in play a bot takes it.
func (s *Service) Decline(ctx context.Context, id string, profile *models.Profile) error {
	return s.exit(ctx, id, profile, func(d *table.Draft, exits Exits, holds []models.Hold) error {
		if !exits.Decline {
			return refusal.New(refusal.Stale, "seating.exit.no-invitation")
		}
		number := holds[0].Seat
		Vacate(d, number)
		if d.Status == models.Playing {
			d.Seats[number].Name, d.Seats[number].Open = d.From.Seats[number].Name, false
			clocks.StandIn(d, game.Seat(number))
		}
		d.Seats[number].Declined = true
		return nil
	})
}

// Leave gives up a seat in a lobby. Once play has begun, it resigns.
func (s *Service) Leave(ctx context.Context, id string, profile *models.Profile) error {
	return s.exit(ctx, id, profile, func(d *table.Draft, exits Exits, holds []models.Hold) error {
		switch {
		case !exits.Leave:
			return refusal.New(refusal.Stale, "seating.exit.no-seat")
		case d.Status == models.Lobby:
			Vacate(d, holds[0].Seat)
			return nil
		}
		player := table.PlayerWith(profile, holds[0])
		if err := d.ActAs(player); err != nil {
			return err
		}
		return d.Apply(player.Seat, game.TableMove(game.Resign))
	})
}

// Vacate opens a seat, and ends its links and holds.
func Vacate(d *table.Draft, number int) {
	d.Rows.Vacated, d.Rows.Left = append(d.Rows.Vacated, number), append(d.Rows.Left, d.Seats[number])
	d.Seats[number] = models.Seat{MatchID: d.ID, Number: number, Open: true}
}

// Delete removes a match for good, for whoever set it, unless someone else has played in it.
func (s *Service) Delete(ctx context.Context, id string, profile *models.Profile) error {
	return s.remove(ctx, id, func(match *table.Snapshot) error {
		rights, err := s.store.Rights(ctx, profile, &match.Match)
		switch {
		case err != nil:
			return err
		case !rights.Host:
			return errNotHost
		case !ExitsOf(match, rights).Delete:
			return refusal.New(refusal.Stale, "seating.exit.others-seated")
		}
		return nil
	})
}

// remove deletes a match for good, if allow agrees.
func (s *Service) remove(ctx context.Context, id string, allow func(*table.Snapshot) error) error {
	_, err := s.tables.Change(ctx, id, func(d *table.Draft) error {
		d.Remove()
		return allow(d.From)
	})
	return err
}

// MayReissue reports whether a host with these rights can be given a new link to a
// seat. One that gets mail has no need: its owner can have a new link mailed.
func (s *Service) MayReissue(match *table.Snapshot, rights models.Rights, number int) bool {
	if !rights.Host || match.Equals || match.Status != models.Playing || number < 0 || number >= len(match.Seats) {
		return false
	}
	seat := match.Seats[number]
	_, held := rights.Hold(number)
	mailed := s.mail.Enabled() && seat.Address != "" && (seat.Invited() || (seat.Confirmed && seat.Bounce == ""))
	return !held && !mailed && seat.Bot == "" && !match.Play.HasResigned(game.Seat(number))
}

// Reissue takes a lost seat from every browser and gives it a new link, which the
// host is shown. The table is told, and the match is no longer rated.
func (s *Service) Reissue(ctx context.Context, id string, rights models.Rights, number int) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		switch {
		case !rights.Host:
			return errNotHost
		case !s.MayReissue(d.Snapshot, rights, number):
			return refusal.New(refusal.Stale, "seating.exit.no-new-link")
		}
		Vacate(d, number)
		was, seat := d.From.Seats[number], &d.Seats[number]
		seat.Open, seat.Name, seat.StandIn, seat.Secret, seat.Reissued = false, was.Name, was.StandIn, secret.Text(), true
		d.Rated = false
		return nil
	})
}
