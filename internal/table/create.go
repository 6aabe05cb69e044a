package table

import (
	"context"

	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Create is Change for a match that does not exist yet. The draft has an id, a
// seed and the game, and fill gives it the rest.
func (s *Service) Create(ctx context.Context, g *game.Game, fill func(*Draft) error) (*Snapshot, error) {
	d := s.newMatch(ctx, g)
	if err := s.commit(d, fill); err != nil {
		if d.loggedAhead {
			s.report("removing a half-saved file", s.store.DropLogAhead(ctx, d.ID))
		}
		return nil, err
	}
	s.admit(d.Snapshot)
	return d.Snapshot, nil
}

// newMatch is where every match gets its seed.
func (s *Service) newMatch(ctx context.Context, g *game.Game) *Draft {
	d := s.newDraft(ctx, &Snapshot{Rules: g})
	d.ID, d.Game, d.Seed, d.Created = secret.ID(), g.ID, s.hooks.Seed(), d.Wall
	return d
}

// admit puts a newly stored match in memory.
func (s *Service) admit(match *Snapshot) {
	m := s.enter(match.ID)
	defer s.release(m)
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.current.Load() == nil {
		s.publish(m, match)
	}
}

// CreateNext is Service.Create for a match of the same game that is stored with this change, or not at all.
func (d *Draft) CreateNext(fill func(*Draft) error) (*Snapshot, error) {
	next := d.service.newMatch(d.ctx, d.Rules)
	if err := next.prepare(fill); err != nil {
		return nil, err
	}
	d.next, d.Rows.Next = next, &next.Rows
	return next.Snapshot, nil
}

// Batch is the new matches that a change to a game night or a league brings.
type Batch struct {
	service *Service
	ctx     context.Context
	drafts  []*Draft
}

// Create is Service.Create for a match that is stored with that change, or not at all.
func (b *Batch) Create(g *game.Game, fill func(*Draft) error) (*Snapshot, error) {
	d := b.service.newMatch(b.ctx, g)
	if err := d.prepare(fill); err != nil {
		return nil, err
	}
	b.drafts = append(b.drafts, d)
	return d.Snapshot, nil
}

// CreateInNight edits a game night's record, and stores with it, in one
// transaction, the matches that the edit creates. Edit may be called more than once.
func (s *Service) CreateInNight(ctx context.Context, nightID string, edit func(*models.NightRecord, *Batch) error) error {
	return CreateWith(ctx, s, edit, func(edit func(*models.NightRecord) ([]*models.Change, error)) error {
		return s.store.EditNight(ctx, nightID, edit)
	})
}

// CreateWith is CreateInNight for any record, which write hands to an edit and then stores.
func CreateWith[R any](ctx context.Context, s *Service, edit func(R, *Batch) error, write func(func(R) ([]*models.Change, error)) error) error {
	var batch *Batch
	err := write(func(record R) (rows []*models.Change, err error) {
		batch = &Batch{service: s, ctx: ctx}
		if err := edit(record, batch); err != nil {
			return nil, err
		}
		for _, d := range batch.drafts {
			rows = append(rows, &d.Rows)
		}
		return rows, nil
	})
	if err != nil {
		return err
	}
	for _, d := range batch.drafts {
		s.admit(d.Snapshot)
	}
	return nil
}

// SetUp gives a new match its options and its seats, all empty.
func (d *Draft) SetUp(setup game.Setup) {
	d.Options, d.Revision = setup.Options, setup.Revision
	d.Seats, d.Marks = make([]models.Seat, setup.Seats), make([]models.Marks, setup.Seats)
}
