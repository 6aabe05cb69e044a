package rivals

import (
	"cmp"
	"context"
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Pending finds a challenge between the two that waits for its answer, whoever made it. It gives nil if there is none.
func (s *Service) Pending(ctx context.Context, me *models.Profile, rival Rival) (*models.Match, error) {
	if !rival.Reachable() {
		return nil, nil
	}
	shared, err := s.store.SharedMatches(ctx, me.ID, rival.profileIDs())
	if i := slices.IndexFunc(shared, func(match *models.Match) bool { return match.Challenge && match.Status == models.Lobby }); i >= 0 {
		return shared[i], err
	}
	return nil, err
}

// Challenge plans a rated table for two, at which the rival's seat is kept for them.
// It has the terms of the match where they met, as far as the game and timing allow.
func (s *Service) Challenge(ctx context.Context, me *models.Profile, rival Rival, g *game.Game, timing models.Timing) (plan seating.Plan, err error) {
	switch {
	case !rival.Reachable():
		return plan, rival.errGone()
	case !rival.Met():
		return plan, refusal.New(refusal.Forbidden, "rivals.refusal.not-met")
	case rival.BlockBy(me) != nil:
		return plan, seating.RefuseBlocked(me, rival.Blocks)
	}
	profile, err := s.store.Profile(ctx, rival.Seat.ProfileID)
	if err != nil {
		return plan, err
	}
	// The challenger is not told which of the two it is.
	if len(rival.Blocks) > 0 || profile.Banned {
		return plan, refusal.New(refusal.Forbidden, "rivals.refusal.unavailable", "Name", rival.Name)
	}
	mine, theirs := seating.SeatFor(me), reachedAsAt(rival.Seat, seating.SeatFor(profile))
	theirs.Name, theirs.Open, theirs.Holders = rival.Seat.Name, true, rival.Holds
	if !rival.mine.Borrowed() {
		mine = reachedAsAt(rival.Match.Seats[rival.mine.Seat], mine)
	}
	plan = seating.Plan{
		Game: g, Seats: []seating.SeatPlan{mine, theirs}, First: secret.Chance("first seat").IntN(2),
		CreatorID: me.ID, Timing: timing, Rated: true, Challenge: true,
	}
	if g == rival.Match.Rules && len(rival.Match.Seats) == 2 && timing.Pace == rival.Match.Pace {
		plan.Options = g.TypedOptions(rival.Match.Options)
	}
	return plan, nil
}

// reachedAsAt gives a guest the address that they confirmed at an earlier seat, and its language.
func reachedAsAt(seat models.Seat, plan seating.SeatPlan) seating.SeatPlan {
	if plan.Address == "" && seat.Confirmed && seat.Bounce == "" && !seat.Lent {
		plan.Address, plan.Confirmed = seat.Address, true
	}
	plan.Lang = cmp.Or(plan.Lang, seat.Lang, msg.English.Tag())
	return plan
}
