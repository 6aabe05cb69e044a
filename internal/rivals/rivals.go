// Package rivals lets people who have met at a table challenge or block each other.
// A rival is always named by a seat, so no page needs a profile's id.
package rivals

import (
	"context"
	"slices"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// MostBlocks is how many people a profile can block.
const MostBlocks = 500

// Service looks after challenges and blocks.
type Service struct {
	store   *models.Store
	seating *seating.Service
}

// New returns a Service.
func New(store *models.Store, seats *seating.Service) *Service {
	return &Service{store: store, seating: seats}
}

// Rival is the person in a seat, as another sees them.
type Rival struct {
	Match *table.Snapshot
	Seat  models.Seat
	Name  string
	// Holds are those of the profiles that are this person. It is empty if there is none.
	Holds []models.Hold
	// Blocks lists those between them and the one who looks.
	Blocks []models.Block
	// mine is the hold of the one who looks, if they sat at this table.
	mine *models.Hold
}

// Find reads the person in a seat that is not the profile's own.
func (s *Service) Find(ctx context.Context, match *table.Snapshot, number int, me *models.Profile) (rival Rival, err error) {
	rights, err := s.store.Rights(ctx, me, &match.Match)
	if err != nil {
		return rival, err
	}
	if _, held := rights.Hold(number); held || number < 0 || number >= len(match.Seats) || match.NightID != "" || match.Seats[number].Bot != "" || match.Seats[number].Name == "" {
		return rival, refusal.New(refusal.Unknown, "rivals.refusal.nobody")
	}
	rival = Rival{Match: match, Seat: match.Seats[number], Name: match.Names()[number]}
	if len(rights.Holds) > 0 {
		rival.mine = &rights.Holds[0]
	}
	if rival.Holds, err = s.store.Holds(ctx, match.ID); err != nil {
		return rival, err
	}
	rival.Holds = slices.DeleteFunc(rival.Holds, func(hold models.Hold) bool { return hold.Seat != number || (!hold.Own && !hold.ByMail) })
	rival.Blocks, err = s.store.BlocksBetween(ctx, me.ID, rival.profileIDs())
	return rival, err
}

// Reachable reports whether the seat is some profile's.
func (r Rival) Reachable() bool { return r.Seat.ProfileID != "" && len(r.Holds) > 0 }

// Opponent reports whether the one who looks sat at this table.
func (r Rival) Opponent() bool { return r.mine != nil }

// Met reports whether the two have finished this match together.
func (r Rival) Met() bool { return r.Opponent() && r.Match.Status == models.Over }

// BlockBy is a profile's block of this person, or nil.
func (r Rival) BlockBy(me *models.Profile) *models.Block {
	if i := slices.IndexFunc(r.Blocks, func(block models.Block) bool { return block.ProfileID == me.ID }); i >= 0 {
		return &r.Blocks[i]
	}
	return nil
}

func (r Rival) profileIDs() []string {
	ids := make([]string, len(r.Holds))
	for i, hold := range r.Holds {
		ids[i] = hold.ProfileID
	}
	return ids
}

func (r Rival) errGone() error {
	return refusal.New(refusal.Stale, "rivals.refusal.gone", "Name", r.Name)
}
