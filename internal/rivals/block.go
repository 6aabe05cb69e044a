package rivals

import (
	"context"
	"errors"
	"slices"

	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Block keeps a person from the profile's tables. It also turns down or calls off any
// table that waits for the two, and hides the chat of the matches that they still play.
// Blocking twice changes nothing.
func (s *Service) Block(ctx context.Context, me *models.Profile, rival Rival) error {
	if !rival.Reachable() {
		return rival.errGone()
	}
	if rival.BlockBy(me) == nil {
		if err := s.addBlocks(ctx, me, rival); err != nil {
			return err
		}
	}
	shared, err := s.store.SharedMatches(ctx, me.ID, rival.profileIDs())
	for _, match := range shared {
		// A match that has moved on meanwhile needs nothing more.
		if failed := s.part(ctx, me, match, rival); !refusal.Is(failed, refusal.Stale, refusal.Unknown) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

func (s *Service) addBlocks(ctx context.Context, me *models.Profile, rival Rival) error {
	beyond, err := s.store.Blocks(ctx, me.ID, models.Range{Offset: MostBlocks - 1, Limit: 1})
	if err != nil {
		return err
	}
	if len(beyond) > 0 {
		return refusal.New(refusal.Invalid, "rivals.refusal.too-many-blocks", "Most", MostBlocks)
	}
	block := models.Block{ProfileID: me.ID, ID: secret.ID(), Name: rival.Seat.Name, Created: models.Now()}
	var blocks []models.Block
	for _, block.BlockedID = range rival.profileIDs() {
		blocks = append(blocks, block)
	}
	return s.store.AddBlocks(ctx, blocks)
}

func (s *Service) part(ctx context.Context, me *models.Profile, match *models.Match, rival Rival) error {
	rights, err := s.store.Rights(ctx, me, match)
	if err != nil || len(rights.Holds) == 0 {
		return err
	}
	theirs := slices.IndexFunc(match.Seats, func(seat models.Seat) bool { return slices.Contains(rival.profileIDs(), seat.ProfileID) })
	switch mine := rights.Holds[0].Seat; {
	case match.Status == models.Playing:
		_, err = s.seating.Mute(ctx, match.ID, game.Seat(mine), true)
	case rights.Host && theirs >= 0:
		// Reseat knows a seat by its name as it is shown, with namesakes numbered.
		_, err = s.seating.Reseat(ctx, match.ID, rights, seating.Reseating{Seat: theirs, Seen: &names.Distinct(match.SeatNames())[theirs]})
	case match.Seats[mine].Open:
		err = s.seating.Decline(ctx, match.ID, me)
	default:
		err = s.seating.Leave(ctx, match.ID, me)
	}
	return err
}
