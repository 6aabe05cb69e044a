package models

import (
	"errors"
	"testing"
	"time"
)

func TestTheReleasedWaysToFinishSignInAndLeaveStillWork(t *testing.T) {
	onBoth(t, func(t *testing.T, store *Store) {
		match := storedMatch(t, store, "m")
		match.Stamp, match.Status, match.Winners = 2, Over, 1
		match.Seats[0].ProfileID, match.Seats[1].ProfileID = "guest", "bob"
		must(t, store.Commit(&Change{
			Match: match, Terms: true, Profiles: []Profile{{ID: "guest"}, {ID: "bob"}},
			Holds:  []Hold{{ProfileID: "guest", MatchID: "m"}, {ProfileID: "bob", MatchID: "m", Seat: 1}},
			Finish: &Finish{Places: []int{1, 2}, Rate: func([]Skill, []int) []Skill { return []Skill{{30, 5}, {20, 5}} }},
		}))

		link := SignIn{Token: "link", Address: "ann@example.org", GuestID: "guest", Expires: Now().Add(time.Hour)}
		must(t, store.OfferSignIn(link, Mail{ID: "mail", Address: link.Address}))
		ann, touched, err := store.UseSignIn(&link, Profile{ID: "ann", Address: link.Address}, "guest")
		must(t, err)
		results, err := store.Results(t.Context(), ann.ID)
		must(t, err)
		if len(touched) != 1 || len(results) != 1 || results[0].Outcome != Won || !results[0].Rated || results[0].Mu != 30 {
			t.Errorf("signing in touched %q and brought %+v", touched, results)
		}
		if _, _, err := store.UseSignIn(&link, *ann, ""); !errors.Is(err, ErrNotFound) {
			t.Errorf("a second use gave %v", err)
		}

		_, err = store.DeleteProfile(ann)
		must(t, err)
		match, err = store.Match(t.Context(), "m")
		must(t, err)
		if seat := match.Seats[0]; seat.Name != "Former player" || !seat.StandIn || seat.ProfileID != "" || match.Seats[1].ProfileID != "bob" {
			t.Errorf("the seats are %+v", match.Seats)
		}
	})
}
