package rematch

import (
	"context"
	"slices"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

// Offer is how a match's rematch stands for one of its players.
type Offer int

// The offers.
const (
	// None means that there is no rematch, or that it has ended, is gone or goes on without them.
	None Offer = iota
	// Awaiting means that its lobby keeps a seat for them.
	Awaiting
	// Accepted means that they have their seat in a live rematch, which waits only for the others' answers.
	Accepted
	// Joined means that they have their seat in any other that is not over.
	Joined
)

// OfferTo is read from the rematch itself, so nothing has to be undone when that ends or goes.
// The holds are the profile's in the old match.
func (s *Service) OfferTo(ctx context.Context, old *table.Snapshot, profile *models.Profile, holds []models.Hold) (Offer, error) {
	if old.RematchID == "" || len(holds) == 0 {
		return None, nil
	}
	next, err := s.tables.Get(ctx, old.RematchID)
	switch {
	case refusal.Is(err, refusal.Unknown):
		return None, nil
	case err != nil || next.Status == models.Over:
		return None, err
	}
	rights, err := s.store.Rights(ctx, profile, &next.Match)
	if err != nil {
		return None, err
	}
	var seats []models.Seat
	for _, hold := range rights.Holds {
		seats = append(seats, next.Seats[hold.Seat])
	}
	for _, hold := range holds {
		if seat, kept := keptSeat(old, next, hold.Seat); kept && hold.ByLink {
			seats = append(seats, seat)
		}
	}
	switch {
	case len(seats) == 0:
		return None, nil
	case slices.ContainsFunc(seats, func(seat models.Seat) bool { return seat.Open }):
		return Awaiting, nil
	case awaitsOnlyAnswers(next):
		return Accepted, nil
	}
	return Joined, nil
}

// awaitsOnlyAnswers is false once a lobby needs its host: to fill a free seat, or to see to a slow match's invitations.
func awaitsOnlyAnswers(next *table.Snapshot) bool {
	return next.Status == models.Lobby && next.Pace != models.ByMail &&
		!slices.ContainsFunc(next.Seats, func(seat models.Seat) bool { return seat.Open && seat.Name == "" })
}

// keptSeat finds an old seat in the rematch, and reports whether it is still its person's.
func keptSeat(old, next *table.Snapshot, number int) (models.Seat, bool) {
	was, is := old.Seats[number], next.Seats[(number+len(old.Seats)-1)%len(old.Seats)]
	samePerson := is.ProfileID == was.ProfileID && (is.ProfileID != "" || is.Name == was.Name)
	return is, samePerson && is.Bot == "" && is.Name != "" && !is.Declined
}
