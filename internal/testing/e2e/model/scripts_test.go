package model

import (
	"slices"
	"testing"

	"quarterdeck/internal/testing/needs"
)

// These take the walk's steps in orders that it would seldom find by itself.

func script(t *testing.T) (r *run, ann, bob, cy, spare *browser) {
	needs.Time(t)
	t.Parallel()
	r = start(t)
	return r, r.browsers[0], r.browsers[1], r.browsers[2], r.browsers[3]
}

// take has a browser take a step. Some steps first draw lots, so each gets several tries.
func (r *run) take(b *browser, do func(*run, *browser) bool) {
	r.t.Helper()
	r.note("%s:", b.name)
	for range 64 {
		if do(r, b) {
			r.check()
			return
		}
	}
	r.fail("the step does not apply")
}

func becoming(b *browser) func(*run, *browser) bool {
	return func(r *run, other *browser) bool { return r.pairWith(b, other) }
}

func resigning(m *match) func(*run, *browser) bool {
	return func(r *run, b *browser) bool { return r.resignAt(b, func(other *match) bool { return other == m }) }
}

func (r *run) playLeague(pace string, host *browser, others ...*browser) *league {
	r.hostLeague(host, pace, "true")
	for _, b := range others {
		r.take(b, (*run).joinLeague)
	}
	r.take(host, (*run).startLeague)
	return r.leagues[0]
}

func TestAFinishedLeagueKeepsItsTableWhenItsChampionIsDeleted(t *testing.T) {
	r, ann, bob, cy, _ := script(t)
	r.playLeague("mail", ann, bob, cy)
	r.take(cy, (*run).resign)
	r.take(cy, (*run).resign)
	r.take(bob, (*run).resign)
	r.take(ann, (*run).deleteProfile)
}

func TestALeagueStartsNoMatchForSomeoneWhoIsBeingBanned(t *testing.T) {
	r, ann, bob, cy, _ := script(t)
	l := r.playLeague("live", ann, bob, cy)
	// Of the two who play first, this one is next to meet the third.
	playing := r.browsers[slices.IndexFunc(r.browsers, func(b *browser) bool { return b.person.has(l.matches[0].seats[1]) })]
	// The ban has these to end too, which gives the league time to go on.
	for range 6 {
		r.take(playing, (*run).playNow)
	}
	r.take(playing, (*run).beBanned)
}

func TestABannedHostsLeagueCannotBeJoined(t *testing.T) {
	r, ann, bob, _, _ := script(t)
	r.hostLeague(ann, "mail", "true")
	l := r.leagues[0]
	r.take(bob, (*run).joinLeague)
	r.take(ann, (*run).playNow)
	r.take(ann, (*run).beBanned)
	r.checkGone(l.page())
}

func TestPlayingAnotherPlayersSeatGivesNoSecondPlaceInTheLeague(t *testing.T) {
	r, ann, bob, cy, spare := script(t)
	l := r.playLeague("mail", ann, bob, cy)
	// The guest lives on in the spare browser, so signing in only shares its seats.
	r.take(spare, becoming(ann))
	r.take(ann, becoming(bob))
	r.take(bob, resigning(l.places[0].against(l.places[2])))
}

func TestASecondReportReplacesTheFirstAfterSigningIn(t *testing.T) {
	r, ann, bob, cy, _ := script(t)
	r.take(ann, (*run).openTable)
	r.take(bob, (*run).report)
	r.take(cy, (*run).subscribe)
	r.take(bob, becoming(cy))
	r.take(bob, (*run).report)
}
