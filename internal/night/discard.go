package night

import (
	"context"

	"quarterdeck/internal/refusal"
	"quarterdeck/models"
)

// DiscardAt discards the round that people know by a number.
func (s *Service) DiscardAt(ctx context.Context, id string, position int) error {
	return s.change(ctx, id, func(d *draft) error {
		counted := d.Counted()
		if position < 1 || position > len(counted) {
			return refusal.New(refusal.Unknown, "night.refusal.no-such-round", "Round", position)
		}
		d.setDiscarded(counted[position-1].Number, true)
		return nil
	})
}

// SetDiscarded takes the round with a Number out of the standings, ending it if need be, or counts it again.
func (s *Service) SetDiscarded(ctx context.Context, id string, number int, discarded bool) error {
	return s.change(ctx, id, func(d *draft) error {
		if number < 1 || number > len(d.Rounds) {
			return refusal.New(refusal.Unknown, "night.refusal.no-such-round", "Round", number)
		}
		d.setDiscarded(number, discarded)
		return nil
	})
}

func (d *draft) setDiscarded(number int, discarded bool) {
	latest, round := d.Round(), &d.Rounds[number-1]
	round.Discarded, round.Stopped = discarded, round.Stopped || discarded
	d.unsettleSeats(func(seat models.NightSeat) bool { return seat.Round == number })
	if d.Round() != latest {
		d.Paused, d.Closes, d.Featured = 0, 0, 0
	}
	d.Podium = d.Podium && d.Scored()
	if shown := d.tableOf(d.Replay.MatchID); shown == nil {
		d.Replay = models.NightReplay{}
	}
}
