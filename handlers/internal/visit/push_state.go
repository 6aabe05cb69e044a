package visit

import (
	"slices"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
	pushview "quarterdeck/views/push"
)

// pushState follows from the snapshot alone, like the mailState that it is part of.
func (v *Visit) pushState() (state matchview.PushState) {
	match := v.Match
	if match.Pace != models.ByMail || match.Status == models.Over {
		return state
	}
	for number, person := range match.Seats {
		seat, marks := game.Seat(number), match.Marks[number]
		switch {
		case person.Secret == "" || (match.Play != nil && match.Play.HasResigned(seat)):
			continue
		case marks.Pushed:
			state.Reached = append(state.Reached, seat)
		default:
			state.Unreached = append(state.Unreached, seat)
		}
		if slices.Contains(v.Held, number) {
			state.Offered, state.OnlyPush = state.Offered || marks.Moved > 0, state.OnlyPush || marks.PushOnly
		}
	}
	return state
}

// checkPush comes before a whole page of a slow match. It brings what the table says
// of pushes up to date, and returns what a device needs to subscribe, if it has yet to.
func (v *Visit) checkPush() *pushview.Setup {
	if web.WantsFragment(v) || v.Match.Pace != models.ByMail || v.Match.Status == models.Over || (len(v.Held) == 0 && !v.isHost()) {
		return nil
	}
	match, listeners, err := v.finder.Mail.CheckPushMarks(v.Ctx(), v.Match)
	if err == nil && match != v.Match {
		err = v.MoveTo(match)
	}
	if err != nil {
		// The board matters more than the offer.
		web.LogFailure(v, "checking a match's subscriptions", err)
		return nil
	}
	actor, err := v.finder.Browsers.Actor(v)
	subscribed := slices.ContainsFunc(listeners, func(listener models.Listener) bool { return listener.DeviceID == actor.Device })
	if err != nil || subscribed || len(v.Held) == 0 || !v.finder.Mail.Pushes(v.Profile.TellBy) {
		return nil
	}
	return &pushview.Setup{Key: v.finder.Push.PublicKey(), ProfileID: v.Profile.ID}
}
