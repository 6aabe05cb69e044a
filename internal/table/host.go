package table

import (
	"context"
	"errors"
	"slices"

	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Batch is new matches that are stored by someone else, all or none.
type Batch struct {
	service *Service
	drafts  []*draft
}

// NewBatch returns an empty Batch.
func (s *Service) NewBatch() *Batch { return &Batch{service: s} }

// Add deals a match, and returns its id.
func (b *Batch) Add(plan Plan) (string, error) {
	d := b.service.newDraft(&Snapshot{Rules: plan.Game})
	err := safely(func() error {
		if err := d.lay(plan); err != nil {
			return err
		}
		return d.settle()
	})
	b.drafts = append(b.drafts, d)
	return d.ID, err
}

// Changes is what has to be stored.
func (b *Batch) Changes() []*models.Change {
	changes := make([]*models.Change, len(b.drafts))
	for i, d := range b.drafts {
		changes[i] = &d.change
	}
	return changes
}

// Start sets the matches going, once they are stored.
func (b *Batch) Start() {
	for _, d := range b.drafts {
		b.service.admit(d.Snapshot)
	}
}

// OnNightChange names the function that hears of each change to a game night's
// match. It is called under the match's lock, so it must not wait.
func (s *Service) OnNightChange(hear func(nightID string)) { s.nightChanged.Store(&hear) }

func (s *Service) tellNight(match *Snapshot) {
	if hear := s.nightChanged.Load(); hear != nil && match.NightID != "" {
		(*hear)(match.NightID)
	}
}

// Wishes is how a host wants a match to stand.
type Wishes struct {
	Hosted  models.Hosted
	Seats   []SeatPlan
	Paused  bool
	NoChat  bool
	Stopped bool
}

// Obey brings a match into line with its host's wishes. Doing so twice changes nothing.
func (s *Service) Obey(ctx context.Context, id string, wishes Wishes) error {
	_, err := s.change(ctx, id, func(d *draft) error {
		holds, err := s.store.Holds(ctx, id)
		if err != nil {
			return err
		}
		for number, wish := range wishes.Seats {
			if err := d.obeySeat(number, wish, holds); err != nil {
				return err
			}
		}
		if err := d.obeyTerms(wishes); err != nil || d.change.Terms {
			return err
		}
		return errUnchanged
	})
	return err
}

func (d *draft) obeySeat(number int, wish SeatPlan, holds []models.Hold) error {
	seat := d.Seats[number]
	holds = slices.DeleteFunc(slices.Clone(holds), func(hold models.Hold) bool { return hold.Seat != number })
	sameHolders := slices.EqualFunc(holds, wish.Holders, func(a, b models.Hold) bool { return a.ProfileID == b.ProfileID })
	if seat.Bot == wish.Bot && (wish.Bot != "" || (sameHolders && seat.Name == wish.Name)) {
		return nil
	}
	d.editTerms()
	d.change.Vacated = append(d.change.Vacated, number)
	if err := d.seat(number, wish); err != nil {
		return err
	}
	if seat.Bot == wish.Bot {
		// It is the same person, renamed or between devices. Arriving on a new one ends a stand-in.
		d.Seats[number].Orders = seat.Orders
		d.Seats[number].StandIn = seat.StandIn && (sameHolders || len(wish.Holders) == 0)
	}
	return nil
}

func (d *draft) obeyTerms(wishes Wishes) error {
	if d.Status != models.Playing {
		return nil
	}
	if d.Hosted != wishes.Hosted || d.NoChat != wishes.NoChat {
		d.editTerms()
		d.Hosted, d.NoChat = wishes.Hosted, wishes.NoChat
	}
	if wishes.Stopped {
		return d.stop()
	}
	if err := d.setPaused(wishes.Paused); !errors.Is(err, errUnchanged) {
		return err
	}
	return nil
}

// stop ends the match, ranked as it stands.
func (d *draft) stop() error {
	d.editTerms()
	d.Paused = 0
	return d.play(game.Host, game.TableMove(game.Stop))
}

// SetStandIn lets a host have a bot play a person's seat, or hand it back.
func (s *Service) SetStandIn(ctx context.Context, id string, seat game.Seat, on bool) error {
	_, err := s.change(ctx, id, func(d *draft) error {
		if d.Status != models.Playing {
			return refusal.Errorf(refusal.Stale, "that match is over")
		}
		d.editTerms()
		d.Seats[seat].StandIn = on
		return nil
	})
	return err
}

// AskedAt is when, on the wall clock, a seat's present question was put, or the
// oldest moment that the snapshot remembers.
func (s *Snapshot) AskedAt(seat game.Seat) models.Millis {
	for _, entry := range s.Recent {
		if entry.Version >= s.Marks[seat].Asked {
			return entry.Made
		}
	}
	return s.Updated
}

// unlessHosted refuses what only a game night's host decides.
func (s *Snapshot) unlessHosted(what string) error {
	if s.NightID != "" {
		return refusal.Errorf(refusal.Forbidden, "at a game night, players cannot %s", what)
	}
	return nil
}
