package model

import (
	"maps"
	"slices"
)

// A league here is a round robin at tables for two.
const (
	leastPlaces, mostPlaces = 3, 5
	winPoints               = 10
	formerPlayer            = "Former player"
)

type league struct {
	id                        string
	slow, started, over, gone bool
	hosts                     map[*person]bool
	// places are in the order of joining.
	places  []*place
	matches []*match
}

type place struct {
	league        *league
	name, address string
	owner         *person
	ownerInDoubt  bool
	holds         map[*person]hold
	withdrawn     bool
}

func (at *place) heldBy(p *person) bool {
	_, holds := at.holds[p]
	return holds
}

// owns reports whether a place is a person's, as its player or by its mailed link.
func (p *person) owns(at *place) bool {
	return at != nil && !at.league.gone && (at.holds[p].own || at.holds[p].byMail)
}

func (l *league) placesOf(p *person) []*place {
	return where(l.places, func(at *place) bool { return at.heldBy(p) })
}

func (w *world) placesWhere(fits func(*place) bool) (places []*place) {
	for _, l := range w.leagues {
		places = append(places, where(l.places, fits)...)
	}
	return places
}

func (at *place) plays(m *match) bool { return m.seats[0].place == at || m.seats[1].place == at }

func (at *place) running() []*match {
	return where(at.league.matches, func(m *match) bool { return !m.over && at.plays(m) })
}

func (at *place) mostRunning() int {
	if at.league.slow {
		return 3
	}
	return 1
}

func (at *place) hasRoom() bool { return len(at.running()) < at.mostRunning() }

// against is the match between two places, or nil.
func (at *place) against(other *place) *match {
	if i := slices.IndexFunc(at.league.matches, func(m *match) bool { return at.plays(m) && other.plays(m) }); i >= 0 {
		return at.league.matches[i]
	}
	return nil
}

// unplayed lists the pairs whose match has yet to begin.
func (l *league) unplayed() (pairs [][2]*place) {
	for i, one := range l.places {
		for _, other := range l.places[:i] {
			if !one.withdrawn && !other.withdrawn && one.against(other) == nil {
				pairs = append(pairs, [2]*place{one, other})
			}
		}
	}
	return pairs
}

// points counts the wins of someone who has not withdrawn, and their walkovers.
func (at *place) points() (points int) {
	for _, other := range where(at.league.places, func(other *place) bool { return other != at }) {
		if m := at.against(other); (m == nil && other.withdrawn) || (m != nil && m.over && m.loser.place == other) {
			points += winPoints
		}
	}
	return points
}

func (w *world) addPlace(l *league, p *person, name string) {
	l.places = append(l.places, &place{league: l, name: name, address: p.address, owner: p, holds: map[*person]hold{p: {own: true}}})
}

// rename shows a person's new name in their unfinished leagues.
func (w *world) rename(p *person, name string) {
	for _, at := range w.placesWhere(func(at *place) bool { return at.holds[p].own && !at.league.over }) {
		at.name = name
	}
}

// begin seats two places, with all who hold them.
func (w *world) begin(l *league, id string, pair [2]*place) *match {
	m := newMatch(id)
	m.league, m.slow = l, l.slow
	for i, s := range m.seats {
		at := pair[i]
		s.place, s.owner, s.ownerInDoubt, s.address, s.confirmed = at, at.owner, at.ownerInDoubt, at.address, at.address != ""
		for p, h := range at.holds {
			p.holds[s] = h
		}
		if w.push(s); s.confirmed {
			w.mail(s, "Your next match", func() bool { return !m.over && !l.gone })
		}
	}
	w.matches, l.matches = append(w.matches, m), append(l.matches, m)
	return m
}

// endIfPlayed ends a league that has nothing left to play.
func (w *world) endIfPlayed(l *league) {
	if !l.started || l.over || len(l.unplayed()) > 0 || slices.ContainsFunc(l.matches, func(m *match) bool { return !m.over }) {
		return
	}
	l.over = true
	for _, at := range l.places {
		if address := at.address; address != "" && !at.withdrawn {
			w.outbox = append(w.outbox, owed{address, "Final result", "", func() bool { return at.address == address && !l.gone }, func(string, string) {}})
		}
	}
}

// withdrawPlace removes a place before the start. After that, it loses what it has yet to finish.
func (w *world) withdrawPlace(at *place) {
	switch l := at.league; {
	case !l.started:
		l.places = where(l.places, func(other *place) bool { return other != at })
	case !l.over:
		at.withdrawn = true
		for _, m := range at.running() {
			w.concede(m.seats[slices.IndexFunc(m.seats[:], func(s *seat) bool { return s.place == at })])
		}
	}
}

func (w *world) removeLeague(l *league) {
	l.gone = true
	w.leagues = where(w.leagues, func(other *league) bool { return other != l })
}

// learnPlaces gives a place to whoever has shown at one of its seats that they are its player.
// Someone who has another place is an opponent, and must not be dealt this one's hands.
func (w *world) learnPlaces(m *match) {
	for _, s := range m.seats {
		at := s.place
		if at == nil || at.withdrawn || at.league.gone {
			continue
		}
		for _, p := range w.profilesOf(s) {
			switch h, had := p.holds[s], at.holds[p]; {
			case slices.ContainsFunc(at.league.placesOf(p), func(other *place) bool { return other != at }):
			case at.heldBy(p):
				at.holds[p] = hold{had.byLink, had.byMail || h.byMail, had.own || h.own}
			default:
				at.holds[p] = h
			}
		}
	}
}

// sharePlaces gives one person a guest's leagues. Unless it is all, it leaves out a place where they have another.
func (w *world) sharePlaces(guest, to *person, all bool) {
	for _, l := range w.leagues {
		l.hosts[to] = l.hosts[to] || l.hosts[guest]
		theirs := l.placesOf(to)
		for _, at := range l.placesOf(guest) {
			if !all && slices.ContainsFunc(theirs, func(other *place) bool { return other != at }) {
				continue
			}
			h := at.holds[guest]
			if had, holds := at.holds[to]; holds {
				h = hold{had.byLink && h.byLink, had.byMail, had.own || h.own}
			}
			at.holds[to] = h
		}
	}
}

func (w *world) passOnPlaces(guest, heir *person) {
	for _, l := range w.leagues {
		delete(l.hosts, guest)
		for _, at := range l.placesOf(guest) {
			if delete(at.holds, guest); at.owner == guest {
				at.owner = heir
			}
		}
	}
}

func (w *world) revokePlaces(p *person) (revoked bool) {
	for _, at := range w.placesWhere(func(at *place) bool { return at.heldBy(p) }) {
		maps.DeleteFunc(at.holds, func(other *person, h hold) bool { return other != p && h.byLink && !h.own })
		revoked = true
	}
	return revoked
}

// erasePlaces takes a person's name and address from their places. One that is nobody else's is
// withdrawn, and a league that has not started goes with its last host.
func (w *world) erasePlaces(p *person) {
	var vacated []*place
	for _, at := range w.placesWhere(p.owns) {
		heirs := w.peopleWho(func(q *person) bool { return q != p && at.holds[q].own })
		maps.DeleteFunc(at.holds, func(q *person, _ hold) bool { return !slices.Contains(heirs, q) })
		at.name, at.address, at.owner, at.ownerInDoubt = formerPlayer, "", nil, len(heirs) > 1
		if len(heirs) > 0 {
			at.owner = heirs[0]
		} else {
			at.withdrawn, vacated = at.withdrawn || !at.league.over, append(vacated, at)
		}
	}
	for _, at := range vacated {
		w.overtaken = append(w.overtaken, at.running()...)
		w.withdrawPlace(at)
	}
	for _, l := range w.leagues {
		hosted := l.hosts[p]
		if delete(l.hosts, p); hosted && !l.started && len(w.peopleWho(func(q *person) bool { return l.hosts[q] })) == 0 {
			w.removeLeague(l)
		}
	}
}

// borrowsMailedFixture reports whether a person plays a seat whose place is someone else's and has an address.
// Deleting them takes the address from the seat, and the league gives it back at a time that the model cannot tell.
func (w *world) borrowsMailedFixture(p *person) bool {
	return slices.ContainsFunc(w.matches, func(m *match) bool {
		return !m.over && m.league != nil && !m.league.gone &&
			slices.ContainsFunc(p.held(m), func(s *seat) bool { return s.place.address != "" && !p.owns(s.place) })
	})
}

// playsTwiceInALeague reports whether the order in which a person's seats resign could decide someone's points.
func (w *world) playsTwiceInALeague(p *person) bool {
	return slices.ContainsFunc(w.leagues, func(l *league) bool {
		played := where(l.places, func(at *place) bool {
			return at.heldBy(p) || slices.ContainsFunc(at.running(), func(m *match) bool {
				return slices.ContainsFunc(p.held(m), func(s *seat) bool { return s.place == at })
			})
		})
		return l.started && !l.over && len(played) > 1
	})
}
