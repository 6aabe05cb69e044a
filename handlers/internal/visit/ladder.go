package visit

import (
	"context"
	"slices"

	"quarterdeck/internal/bots"
	"quarterdeck/models"
	matchview "quarterdeck/views/match"
)

// climb says what a finished match against a captain did for the viewer's ladder. It goes by
// the stored wins, so a result that was not the viewer's own unlocks nothing.
func (v *Visit) climb(ctx context.Context) (climb matchview.Climb, err error) {
	seat, counts := v.Match.CaptainSeat()
	ladder := bots.Ladder(v.Match.Rules)
	rung := slices.Index(ladder, bots.CaptainOf(seat.Bot))
	if !counts || rung < 0 || len(v.Held) != 1 {
		return climb, nil
	}
	wins, err := v.finder.Store.CaptainWins(ctx, v.Profile.ID)
	if err != nil {
		return climb, err
	}
	climb.Captain = ladder[rung]
	climb.First = slices.ContainsFunc(wins, func(win models.CaptainWin) bool { return win.MatchID == v.Match.ID })
	if bots.Reach(v.Match.Rules, wins) > rung+1 {
		climb.Next = ladder[rung+1]
	}
	return climb, nil
}
