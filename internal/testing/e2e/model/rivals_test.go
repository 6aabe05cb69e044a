package model

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"quarterdeck/internal/testing/apptest"
)

type block struct{ by, against *person }

func (w *world) blocked(by, against *person) bool {
	return w.blocks[block{by, against}] != "" && !by.gone && !against.gone
}

func (w *world) estranged(p, q *person) bool { return w.blocked(p, q) || w.blocked(q, p) }

// blocksBy lists the ids of a person's blocks.
func (w *world) blocksBy(p *person) (ids []string) {
	for b, id := range w.blocks {
		if w.blocked(p, b.against) && b.by == p {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// shareBlocks keeps signing in from ending a block, in either direction.
func (w *world) shareBlocks(guest, to *person) {
	for b, id := range maps.Clone(w.blocks) {
		switch {
		case b.by == guest && b.against != to:
			b.by = to
		case b.against == guest && b.by != to:
			b.against = to
		}
		w.blocks[b] = cmp.Or(w.blocks[b], id)
	}
}

// profilesOf lists the people who are a seat's player. It leaves out those who have only borrowed its link.
func (w *world) profilesOf(s *seat) []*person {
	return w.peopleWho(func(p *person) bool { return p.holds[s].own || p.holds[s].byMail })
}

// shared lists the unfinished matches in which a person sits opposite one of some others.
func (w *world) shared(p *person, others []*person) []*match {
	return where(w.matches, func(m *match) bool {
		return !m.over && slices.ContainsFunc(m.seats[:], func(s *seat) bool {
			return p.has(s) && slices.ContainsFunc(others, func(q *person) bool { return q.has(s.other()) })
		})
	})
}

// part follows a block: a table that waits for the two is given up, and one in play loses its chat.
func (w *world) part(p *person, others []*person, m *match) {
	held := p.held(m)
	theirs := slices.IndexFunc(m.seats[:], func(s *seat) bool { return slices.Contains(others, s.owner) })
	switch {
	case !m.lobby && !held[0].muted:
		held[0].muted = true
		w.learnPlaces(m)
	case !m.lobby:
	case p.hosts[m] && theirs >= 0:
		w.giveUp(m.seats[theirs])
		w.reopen(m.seats[theirs])
	case !p.hosts[m] && len(held) == 1:
		w.giveUp(held[0])
		w.reopen(held[0])
	}
}

// chooseRival picks someone else's seat that fits.
func (r *run) chooseRival(b *browser, fits func(*seat) bool) *seat {
	isRival := func(s *seat) bool {
		return s.named() && !s.ownerInDoubt && !slices.Contains(b.person.held(s.match), s) && fits(s)
	}
	m := r.choose(func(m *match) bool { return slices.ContainsFunc(m.seats[:], isRival) })
	if m == nil {
		return nil
	}
	s := pick(r, where(m.seats[:], isRival))
	r.note("  seat %d", s.number)
	return s
}

func (b *browser) openPlayer(s *seat) *apptest.Page {
	return b.Open("/m/" + s.match.id + "/players/" + strconv.Itoa(s.number))
}

// reachedAt is the address of a person's next seat: their own, or else the one that they confirmed at this one.
func reachedAt(p *person, s *seat) string {
	if h := p.holds[s]; p.address == "" && s.confirmed && (h.own || h.byMail || !h.byLink) {
		return s.address
	}
	return p.address
}

func (r *run) challenge(b *browser) bool {
	p := b.person
	was := r.chooseRival(b, func(s *seat) bool {
		if !s.match.over || s.owner == nil || len(p.held(s.match)) == 0 {
			return false
		}
		address := reachedAt(p, s.other())
		return address == "" || address != reachedAt(s.owner, s)
	})
	if was == nil || r.full(1) {
		return false
	}
	page, rivals := b.openPlayer(was), r.profilesOf(was)
	pending := where(r.shared(p, rivals), func(m *match) bool { return m.challenge && m.lobby })
	switch {
	case slices.ContainsFunc(rivals, func(q *person) bool { return r.blocked(p, q) }):
		if !page.Has("#blocked") || page.Has("#challenge") {
			r.fail("a blocked player's page says: %.300s", page.Words("main"))
		}
	case len(pending) > 0:
		if shown := linked(page, "#pending"); len(shown) != 1 || !slices.Contains(idsOf(pending), shown[0]) || page.Has("#challenge") {
			r.fail("the challenge that waits is %q, want one of %q", shown, idsOf(pending))
		}
	case slices.ContainsFunc(rivals, func(q *person) bool { return r.blocked(q, p) }):
		if page.Has("#challenge") {
			r.fail("%s is offered a challenge to someone who blocks them", b.name)
		}
	case was.owner.banned:
		r.refused(page.Form("#challenge button"), "cannot be challenged")
	default:
		pace := pick(r, []string{"live", "mail"})
		r.send(b, page.Form("#challenge button", "pace", pace))
		r.adoptChallenge(b, was, pace == "mail")
	}
	return true
}

func (r *run) adoptChallenge(b *browser, was *seat, slow bool) {
	m := r.adopt(b)
	m.lobby, m.slow, m.challenge, m.equals = true, slow, true, true
	// Who starts is drawn by lot.
	mine := m.seats[0]
	if b.Open("/m/" + m.id).Has(`#crew input[name=seat][value="0"]`) {
		mine = m.seats[1]
	}
	r.sit(b.person, mine)
	mine.address = reachedAt(b.person, was.other())
	theirs := mine.other()
	theirs.open, theirs.kept, theirs.owner, theirs.address = true, true, was.owner, reachedAt(was.owner, was)
	mine.confirmed, theirs.confirmed = mine.address != "", theirs.address != ""
	for _, q := range r.profilesOf(was) {
		q.holds[theirs] = q.holds[was]
	}
	if r.push(theirs); theirs.confirmed {
		r.mail(theirs, invitation, always)
	}
}

// chooseChallenge picks a seat that is kept for the browser.
func (r *run) chooseChallenge(b *browser, fits func(*seat) bool) *seat {
	m := r.choose(func(m *match) bool {
		held := b.person.held(m)
		return len(held) == 1 && held[0].kept && fits(held[0])
	})
	if m == nil {
		return nil
	}
	return b.person.held(m)[0]
}

func (r *run) acceptChallenge(b *browser) bool {
	s := r.chooseChallenge(b, (*seat).named)
	if s == nil {
		return false
	}
	r.send(b, b.Open("/m/"+s.match.id).Form("#join button"))
	r.act(b.person, s)
	r.seated(s)
	return true
}

func (r *run) declineChallenge(b *browser) bool {
	s := r.chooseChallenge(b, func(s *seat) bool { return s.other().named() && !b.person.hosts[s.match] })
	if s == nil {
		return false
	}
	r.claims(r.send(b, b.Open("/m/"+s.match.id).Form("#decline button")), "You have declined the invitation.")
	r.giveUp(s)
	r.reopen(s)
	return true
}

func blockIDs(b *browser) []string {
	return b.Open("/rivals/blocked").Values("#blocks [name=unblock]", "value")
}

func (r *run) block(b *browser) bool {
	p := b.person
	if p == nil {
		return false
	}
	// Half of the blocks are between two who still share a table.
	anyone := r.chance.IntN(2) == 0
	s := r.chooseRival(b, func(s *seat) bool {
		return s.owner != nil && (anyone || (!s.match.over && p.has(s.other()))) &&
			!slices.ContainsFunc(r.profilesOf(s), func(q *person) bool { return r.blocked(p, q) })
	})
	if s == nil {
		return false
	}
	r.send(b, b.openPlayer(s).Form(`form[action$="/block"] button`))
	fresh := where(blockIDs(b), func(id string) bool { return !slices.Contains(r.blocksBy(p), id) })
	if len(fresh) != 1 {
		r.fail("the form made %d blocks", len(fresh))
	}
	rivals := r.profilesOf(s)
	for _, q := range rivals {
		r.blocks[block{p, q}] = fresh[0]
	}
	for _, m := range r.shared(p, rivals) {
		r.part(p, rivals, m)
		r.touched = append(r.touched, m)
	}
	return true
}

func (r *run) unblock(b *browser) bool {
	ids := r.blocksBy(b.person)
	if len(ids) == 0 {
		return false
	}
	// The page's order is that of time, which a seed repeats. That of the ids is not.
	shown := blockIDs(b)
	r.same(b.name+"'s blocks", slices.Clone(shown), ids)
	id := pick(r, shown)
	r.claims(r.send(b, b.Open("/rivals/blocked").Form(`#blocks [value="`+id+`"]`)), "That player is no longer blocked.")
	maps.DeleteFunc(r.blocks, func(made block, its string) bool { return made.by == b.person && its == id })
	return true
}

const leaderboard = "/leaders/black-bones"

func (r *run) toggleRanked(b *browser) bool {
	if b.person == nil {
		return false
	}
	r.send(b, b.Open(leaderboard).Form("#ranked button"))
	b.person.ranked = !b.person.ranked
	return true
}

// checkStanding takes the download's word for which results were rated.
func (r *run) checkStanding(b *browser, data download) {
	p, rated := b.person, 0
	const facts = "%d blocks, ranked %v, banned %v"
	r.same(b.name+"'s standing", []string{fmt.Sprintf(facts, len(data.Blocks), data.Ranked, data.Banned)}, []string{fmt.Sprintf(facts, len(r.blocksBy(p)), p.ranked, p.banned)})
	for _, result := range data.Results {
		if result.Rating != nil {
			rated++
		}
	}
	willing := r.peopleWho(func(q *person) bool { return q.ranked && !q.banned })
	var played []string
	if slices.Contains(willing, p) && rated > 0 {
		played = []string{strconv.Itoa(rated)}
	}
	if !b.changed(leaderboard, played, rated > 0 && len(willing) > 0) {
		return
	}
	page := b.Open(leaderboard)
	r.same(b.name+"'s matches on the leaderboard", texts(page, "#leaders .night-you td:nth-child(3)"), played)
	if rows := page.Find("#leaders tbody tr").Length(); rows > len(willing) {
		r.fail("the leaderboard has %d people, and %d have asked to be on it", rows, len(willing))
	}
	r.counts["leaderboard places seen"] += len(played)
}
