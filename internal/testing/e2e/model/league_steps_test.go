package model

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strconv"

	"quarterdeck/internal/names"
	"quarterdeck/internal/testing/apptest"
)

func (l *league) page() string { return "/l/" + l.id }

// shownNames numbers namesakes, as the league's page does.
func (l *league) shownNames() []string {
	return names.Distinct(each(l.places, func(at *place) string { return at.name }))
}

func (r *run) chooseLeague(fits func(*league) bool) *league {
	fitting := where(r.leagues, fits)
	if len(fitting) == 0 {
		return nil
	}
	l := pick(r, fitting)
	r.note("  league %s", l.id)
	return l
}

func (r *run) setUpLeague(b *browser) bool {
	if r.full(leastPlaces) || slices.ContainsFunc(r.leagues, func(l *league) bool { return !l.over }) {
		return false
	}
	r.hostLeague(b, pick(r, []string{"live", "mail"}), pick(r, []string{"true", "true", ""}))
	return true
}

func (r *run) hostLeague(b *browser, pace, plays string) {
	name := r.newName()
	r.note("  pace %s, playing %q", pace, plays)
	r.send(b, b.Open("/leagues/black-bones").Form("#create", "name", name, "pace", pace, "seconds", "0", "plays", plays))
	fresh := where(b.Open("/leagues").Values("#own-leagues a", "href"), func(href string) bool {
		return !slices.ContainsFunc(r.leagues, func(l *league) bool { return l.page() == href })
	})
	if len(fresh) != 1 {
		r.fail("the form made %d leagues", len(fresh))
	}
	l := &league{id: path.Base(fresh[0]), slow: pace == "mail", hosts: map[*person]bool{r.somebody(b): true}}
	if r.leagues = append(r.leagues, l); plays != "" {
		r.addPlace(l, b.person, name)
	}
}

func (r *run) joinLeague(b *browser) bool {
	l := r.chooseLeague(func(l *league) bool {
		return !l.started && len(l.placesOf(b.person)) == 0 && len(l.places) < mostPlaces && !r.full(len(l.places))
	})
	if l == nil {
		return false
	}
	name := r.newName()
	form := b.Open(l.page()).Form("#join button", "name", name)
	if len(r.peopleWho(func(host *person) bool { return l.hosts[host] && r.estranged(b.person, host) })) > 0 {
		r.counts["kept out by a block"]++
		r.refused(form, "")
		return true
	}
	r.send(b, form)
	r.addPlace(l, r.somebody(b), name)
	return true
}

func (r *run) startLeague(b *browser) bool {
	l := r.chooseLeague(func(l *league) bool { return !l.started && l.hosts[b.person] && len(l.places) >= leastPlaces })
	if l == nil {
		return false
	}
	r.send(b, b.Open(l.page()).Form("#start"))
	l.started = true
	return true
}

func (r *run) withdraw(b *browser) bool {
	l := r.chooseLeague(func(l *league) bool {
		own := l.placesOf(b.person)
		return !l.over && len(own) == 1 && !own[0].withdrawn
	})
	if l == nil {
		return false
	}
	r.send(b, b.Open(l.page()).Form(`form:has(input[name=person]) button`))
	r.leaveLeague(l.placesOf(b.person)[0])
	return true
}

func (r *run) leaveLeague(at *place) {
	r.touched = append(r.touched, at.running()...)
	r.withdrawPlace(at)
}

func (r *run) removePlayer(b *browser) bool {
	l := r.chooseLeague(func(l *league) bool { return l.started && !l.over && l.hosts[b.person] })
	if l == nil {
		return false
	}
	at, page := pick(r, where(l.places, func(at *place) bool { return !at.withdrawn })), b.Open(l.page())
	const options = "select[name=person] option"
	name := l.shownNames()[slices.Index(l.places, at)]
	option := slices.Index(texts(page, options), name)
	if r.note("  %s", name); option < 0 {
		r.fail("the host is offered only %q", texts(page, options))
	}
	r.send(b, page.Form(`form:has(select[name=person]) button`, "person", page.Values(options, "value")[option]))
	r.leaveLeague(at)
	return true
}

func (r *run) deleteLeague(b *browser) bool {
	l := r.chooseLeague(func(l *league) bool { return l.hosts[b.person] })
	if l == nil {
		return false
	}
	r.claims(r.send(b, b.Open(l.page()).Form(`form[action$="/delete"] button`)), "The league was deleted.")
	r.removeLeague(l)
	r.checkGone(l.page())
	r.touched = append(r.touched, l.matches...)
	return true
}

type leagueView struct {
	Status  string
	Matches []struct {
		ID     string
		People [2]string
		Over   bool
	}
}

// follow adopts the matches that a league has started. The draw is the server's, so the model
// asks only that each was allowed, and that no pair who could play is left waiting.
func (r *run) follow(l *league) {
	if !l.started || l.over {
		return
	}
	var view leagueView
	settled := apptest.Poll(func() bool {
		view = apptest.Decode[leagueView](r.t, r.api.Do(http.MethodGet, "/api/v1/leagues/"+l.id, ""), http.StatusOK)
		agreed := true
		for _, listed := range view.Matches {
			i := slices.Index(idsOf(l.matches), listed.ID)
			if i < 0 {
				i = len(l.matches)
				r.touched = append(r.touched, r.begin(l, listed.ID, r.allowedPair(l, listed.People)))
			}
			agreed = agreed && listed.Over == l.matches[i].over
		}
		r.endIfPlayed(l)
		return agreed && (view.Status == "over") == l.over &&
			!slices.ContainsFunc(l.unplayed(), func(pair [2]*place) bool { return pair[0].hasRoom() && pair[1].hasRoom() })
	})
	if !settled {
		r.fail("the league is stuck at %+v; it should be over: %v", view, l.over)
	}
	if l.over {
		r.counts["leagues ended"]++
	}
}

func (r *run) allowedPair(l *league, people [2]string) (pair [2]*place) {
	r.note("  the league starts %q", people)
	for i, name := range people {
		number := slices.Index(l.shownNames(), name)
		if number < 0 {
			r.fail("the league seats %q, and has only %q", name, l.shownNames())
		}
		if pair[i] = l.places[number]; pair[i].withdrawn || !pair[i].hasRoom() {
			r.fail("the league seats %q, who has withdrawn: %v, and has %d matches running", name, pair[i].withdrawn, len(pair[i].running()))
		}
	}
	if pair[0] == pair[1] || pair[0].against(pair[1]) != nil {
		r.fail("the league pairs %q twice", people)
	}
	return pair
}

// checkLeaguePage compares the names, the points and the matches that a browser is offered.
func (r *run) checkLeaguePage(b *browser, l *league) {
	shown, own := l.shownNames(), l.placesOf(b.person)
	var points, running []string
	for i, at := range l.places {
		// Of two who withdraw at once, either may be the one who loses.
		if l.started && !at.withdrawn {
			points = append(points, shown[i]+" "+strconv.Itoa(at.points()))
		}
	}
	if len(own) == 1 {
		running = idsOf(own[0].running())
	}
	if !b.changed(l.page(), shown, points, running, len(own), l.hosts[b.person], l.over) {
		return
	}
	page, what := b.Open(l.page()), b.name+" in the league"
	r.same(what+": names", texts(page, "#people bdi, #standings bdi"), shown)
	const stillIn = "#standings tbody tr:not(:has(.pill)) "
	got := texts(page, stillIn+"bdi")
	for i, score := range texts(page, stillIn+"td:last-child") {
		got[i] += " " + score
	}
	r.same(what+": points", got, points)
	if len(own) <= 1 {
		r.same(what+": own matches", linked(page, "#yours"), running)
	}
	const controls = "may join %v, may delete %v"
	r.same(what, []string{fmt.Sprintf(controls, page.Has("#join"), page.Has(`form[action$="/delete"]`))},
		[]string{fmt.Sprintf(controls, !l.started && len(own) == 0, l.hosts[b.person])})
}

func (r *run) checkPlaces(b *browser, data download) {
	var got, want []string
	for _, row := range data.Leagues {
		got = append(got, fmt.Sprintf("%s, host %v", row.League, row.Host))
	}
	for _, row := range data.Places {
		got = append(got, fmt.Sprintf("%s as %s <%s>, withdrawn %v", row.League, row.Name, row.Address, row.Withdrawn))
	}
	for _, l := range r.leagues {
		own := l.placesOf(b.person)
		if l.hosts[b.person] || len(own) > 0 {
			want = append(want, fmt.Sprintf("%s, host %v", l.id, l.hosts[b.person]))
		}
		for _, at := range own {
			want = append(want, fmt.Sprintf("%s as %s <%s>, withdrawn %v", l.id, at.name, at.address, at.withdrawn))
		}
	}
	r.same(b.name+"'s leagues", got, want)
}
