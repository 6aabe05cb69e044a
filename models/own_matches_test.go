package models

import (
	"fmt"
	"testing"
)

// heldMatch stores a match in which a profile holds the second seat.
func heldMatch(t testing.TB, store *Store, profile *Profile, id string, edit func(*Match)) {
	t.Helper()
	match := &Match{ID: id, Options: map[string]string{}, Status: Playing, Progress: Progress{Stamp: 1, Marks: make([]Marks, 2)}}
	match.Seats = []Seat{{MatchID: id, Number: 0, Open: true, StandIn: true}, {MatchID: id, Number: 1}}
	edit(match)
	must(t, store.Commit(&Change{Match: match, Profiles: []Profile{*profile}, Holds: []Hold{{ProfileID: profile.ID, MatchID: id, Seat: 1}}}))
}

func TestTheCountOfCallingMatchesAgreesWithTheList(t *testing.T) {
	cases := map[string]struct {
		calls bool
		edit  func(*Match)
	}{
		"my turn":     {true, func(m *Match) { m.Waiting = 0b10 }},
		"both turns":  {true, func(m *Match) { m.Waiting = 0b11 }},
		"their turn":  {false, func(m *Match) { m.Waiting = 0b01 }},
		"a kept seat": {true, func(m *Match) { m.Status, m.Seats[1].Open = Lobby, true }},
		"a lobby":     {false, func(m *Match) { m.Status = Lobby }},
		"a stand-in":  {true, func(m *Match) { m.Seats[1].StandIn = true }},
		"invited":     {true, func(m *Match) { m.Seats[1].Address = "a@example.org" }},
		"answered":    {false, func(m *Match) { m.Seats[1].Mailing = Mailing{Address: "a@example.org", Confirmed: true} }},
		"my own seat": {false, func(m *Match) { m.Seats[1].Address, m.Seats[1].ProfileID = "a@example.org", "me" }},
		"over":        {false, func(m *Match) { m.Status, m.Seats[1].StandIn = Over, true }},
	}
	onBoth(t, func(t *testing.T, store *Store) {
		for name, c := range cases {
			profile := &Profile{ID: name}
			heldMatch(t, store, profile, name, c.edit)
			listed, err := store.OwnMatches(t.Context(), profile, MatchRange{Limit: 1})
			must(t, err)
			count, err := store.CountCalling(t.Context(), profile, "")
			must(t, err)
			beside, err := store.CountCalling(t.Context(), profile, name)
			must(t, err)
			if listed[0].CallsHolder() != c.calls || (count == 1) != c.calls || beside != 0 {
				t.Errorf("%s: the list says %v, the count %d, and the count beside it %d", name, listed[0].CallsHolder(), count, beside)
			}
		}
	})
}

// BenchmarkCountCalling times the query that each whole page makes for its title. Five of the profile's matches are unfinished.
func BenchmarkCountCalling(b *testing.B) {
	for _, matches := range []int{10, 1000} {
		b.Run(fmt.Sprint(matches), func(b *testing.B) {
			store, err := ClaimSQLite(b.TempDir())
			must(b, err)
			defer store.Close()
			profile := &Profile{ID: "me"}
			for i := range matches {
				heldMatch(b, store, profile, fmt.Sprintf("%025d", i), func(m *Match) {
					if m.Waiting = 0b10; i >= 5 {
						m.Status, m.Waiting = Over, 0
					}
				})
			}
			for b.Loop() {
				_, err := store.CountCalling(b.Context(), profile, "")
				must(b, err)
			}
		})
	}
}
