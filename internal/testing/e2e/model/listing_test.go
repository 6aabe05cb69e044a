package model

import "slices"

// Only slow matches are listed here, since a live one leaves the lists within minutes.

func (m *match) public() bool {
	return !m.lobby && !m.over && !slices.ContainsFunc(m.seats[:], func(s *seat) bool { return !s.bot && !s.letsWatch })
}

// offered lists the matches that a person is shown: none of their own, nor of anyone from whom a block parts them.
func (w *world) offered(p *person, fits func(*match) bool) []*match {
	return where(w.matches, func(m *match) bool {
		seated := w.peopleWho(func(q *person) bool { return q.has(m.seats[0]) || q.has(m.seats[1]) })
		return fits(m) && (p == nil || !p.hosts[m]) && !slices.ContainsFunc(seated, func(q *person) bool { return q == p || w.estranged(p, q) })
	})
}

func (w *world) openTables(p *person) []*match {
	return w.offered(p, func(m *match) bool { return m.listed })
}

func (r *run) openTable(b *browser) bool {
	if r.full(1) {
		return false
	}
	name, watch := r.newName(), pick(r, []string{"", "true"})
	page := b.Open("/tables").Follow(`a[href^="/new/black-bones"]`)
	r.send(b, page.Form("main form button", "name", name, "first", "0", "pace", "mail", "watch", watch))
	m := r.adopt(b)
	r.rename(b.person, name)
	r.sit(b.person, m.seats[0])
	m.seats[0].letsWatch, m.seats[1].open = watch != "", true
	m.lobby, m.slow, m.listed, m.equals = true, true, true, true
	return true
}

func (r *run) toggleListing(b *browser) bool {
	m := r.choose(func(m *match) bool {
		return m.slow && b.person != nil && b.person.hosts[m] && slices.ContainsFunc(m.seats[:], (*seat).free)
	})
	if m == nil {
		return false
	}
	control := "#list-table button"
	if m.listed {
		control = "#unlist"
	}
	r.send(b, b.Open("/m/"+m.id).Form(control))
	m.listed = !m.listed
	return true
}

func (r *run) joinFromList(b *browser) bool {
	open := r.openTables(b.person)
	m := r.choose(func(m *match) bool { return slices.Contains(open, m) && m.hasRoomFor(b.person) })
	if m == nil {
		return false
	}
	r.sitDown(b, m, b.Open("/tables").Follow(`#open-tables a[href="/m/`+m.id+`"]`))
	return true
}

func (r *run) toggleWatching(b *browser) bool {
	m := r.choose(func(m *match) bool {
		return m.slow && !m.over && (b.person.sees(m) != nil || (m.lobby && len(b.person.held(m)) == 1))
	})
	if m == nil {
		return false
	}
	held := b.person.held(m)
	lets := !held[0].letsWatch
	r.send(b, b.Open("/m/"+m.id+"/links").Form("#watching button"))
	for _, s := range held {
		s.letsWatch = lets
	}
	r.learnPlaces(m)
	return true
}

func (r *run) checkLists(b *browser, anyway bool) {
	open, public := idsOf(r.openTables(b.person)), idsOf(r.offered(b.person, (*match).public))
	if !b.changed("/tables", open, public) && !anyway {
		return
	}
	page := b.Open("/tables")
	r.same(b.name+"'s open tables", linked(page, "#open-tables"), open)
	r.same(b.name+"'s matches to watch", linked(page, "#public-matches"), public)
	r.counts["public matches seen"] += len(public)
}
