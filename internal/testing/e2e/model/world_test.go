package model

import (
	"maps"
	"slices"
)

// This file is the model: what should be so, with no word of HTTP or SQL. The files
// of the features add to it in the methods of world, and keep their steps beside those.

// person is a profile.
type person struct {
	address string
	// unclaimed people only keep the record of an address, and gone ones are no more.
	unclaimed, gone bool
	holds           map[*seat]hold
	hosts, hidden   map[*match]bool
	results         map[*match]bool
	// recovery is the one recovery link that works.
	recovery string
	// left holds the addresses of the seats that it has given up.
	left []string
	// ranked people have asked to be on the leaderboards.
	ranked, banned bool
	// console is the owner's page about them, once the owner has been there.
	console string
	// puzzles holds the days whose puzzles they have asked for help with.
	puzzles map[string]bool
}

type hold struct{ byLink, byMail, own bool }

type match struct {
	id          string
	seats       [2]*seat
	lobby, over bool
	slow        bool
	turn, moves int
	// uncovered is the seat that a shared device shows, if any.
	uncovered *seat
	creator   *person
	// A listed lobby is open to anyone. Among equals, the host has no power over a seat in play.
	listed, equals    bool
	challenge, ladder bool
	league            *league
	loser             *seat
	// gone is set for a lobby that has been removed.
	gone bool
}

type seat struct {
	match  *match
	number int
	// A bot's seat is open to nobody. Bots make the deal matter, so no person moves beside one.
	open, bot, standIn bool
	name, address      string
	confirmed          bool
	// takenUp seats have been played or reissued, and cannot be declined.
	takenUp bool
	owner   *person
	// links counts the times that its links were ended.
	links int
	// A kept seat is open only to those who hold it.
	kept, letsWatch, muted bool
	// ownerInDoubt is set once the seat has been left to one of several people, since any of them will do.
	ownerInDoubt bool
	place        *place
}

type seatLink struct {
	url    string
	seat   *seat
	mailed bool
	links  int
}

// signIn is a mailed link and its code.
type signIn struct {
	address, url, code string
	asker              *browser
	// device is the asker's at the time, and guest who they were.
	device      int
	guest       *person
	spent, gone bool
}

type message struct {
	text   string
	author *person
	seat   *seat
}

// owed is a mail that must arrive, unless it is no longer news when it can be sent.
type owed struct {
	address, subject string
	// matchID is empty for a sign-in mail and a league's result.
	matchID   string
	stillNews func() bool
	arrived   func(link, text string)
}

type world struct {
	browsers []*browser
	people   []*person
	matches  []*match
	links    []seatLink
	signIns  []*signIn
	messages []message
	outbox   []owed
	// erased holds the messages that must be in no file.
	erased []string

	// blocks gives the id of each block. One id covers all the profiles of a seat.
	blocks  map[block]string
	reports []report
	leagues []*league
	// calls holds the seats that this step owes a push.
	calls []*seat
	// overtaken holds the matches that a league ended while a bot may have been moving in them.
	overtaken []*match
}

func (w *world) newPerson(address string) *person {
	p := &person{address: address, holds: map[*seat]hold{}, hosts: map[*match]bool{}, hidden: map[*match]bool{}, results: map[*match]bool{}}
	p.puzzles = map[string]bool{}
	w.people = append(w.people, p)
	return p
}

func (w *world) peopleWho(are func(*person) bool) []*person {
	return where(w.people, func(p *person) bool { return !p.gone && are(p) })
}

func where[T any](all []T, fits func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !fits(one) })
}

func (w *world) somebody(b *browser) *person {
	if b.person == nil {
		b.person = w.newPerson("")
	}
	return b.person
}

func (w *world) addressee(address string) *person {
	for _, p := range w.people {
		if p.address == address && !p.gone {
			return p
		}
	}
	p := w.newPerson(address)
	p.unclaimed = true
	return p
}

// held lists the seats of a match that a person may play. Nobody holds none.
func (p *person) held(m *match) (seats []*seat) {
	if p == nil {
		return nil
	}
	for _, s := range m.seats {
		if _, holds := p.holds[s]; holds {
			seats = append(seats, s)
		}
	}
	for _, s := range m.seats {
		if seats == nil && p.invitedTo(s) {
			seats = []*seat{s}
		}
	}
	return seats
}

// has reports whether a person has a hold on a seat, and not only its address.
func (p *person) has(s *seat) bool {
	if p == nil {
		return false
	}
	_, holds := p.holds[s]
	return holds
}

func (p *person) isBanned() bool { return p != nil && p.banned }

func (p *person) invitedTo(s *seat) bool { return s.address != "" && s.address == p.address }

func (p *person) lists(m *match) bool {
	return p != nil && (len(p.held(m)) > 0 || p.hosts[m]) && !p.hidden[m]
}

// sees is the seat whose hand a person's pages show, or nil.
func (p *person) sees(m *match) *seat {
	switch held := p.held(m); {
	case m.lobby || len(held) == 0:
		return nil
	case len(held) == 1:
		return held[0]
	}
	return m.uncovered
}

func (m *match) withBot() bool {
	return slices.ContainsFunc(m.seats[:], func(s *seat) bool { return s.bot || s.standIn })
}

func newMatch(id string) *match {
	m := &match{id: id}
	m.seats = [2]*seat{{match: m}, {match: m, number: 1}}
	return m
}

func (s *seat) other() *seat { return s.match.seats[1-s.number] }

// free reports whether anyone may sit down here.
func (s *seat) free() bool { return s.open && !s.kept }

func (s *seat) named() bool { return !s.free() && !s.bot }

func (w *world) mail(s *seat, subject string, stillNews func() bool) {
	address := s.address
	w.outbox = append(w.outbox, owed{
		address, subject, s.match.id, func() bool { return s.address == address && !s.match.gone && stillNews() },
		func(link, _ string) { w.links = append(w.links, seatLink{link, s, true, s.links}) },
	})
}

func always() bool { return true }

// passTurn starts the wait for the other seat.
func (w *world) passTurn(m *match) {
	m.turn, m.moves, m.uncovered = 1-m.turn, m.moves+1, nil
	w.tellOfTurn(m)
}

func (w *world) tellOfTurn(m *match) {
	if !m.slow {
		return
	}
	next, moves := m.seats[m.turn], m.moves
	if w.push(next); next.confirmed {
		w.mail(next, yourTurn, func() bool { return !m.over && m.moves == moves })
	}
}

// seated starts a match if this seat was the last that it waited for.
func (w *world) seated(s *seat) {
	m := s.match
	s.open, s.kept = false, false
	m.lobby, m.listed = s.other().open, m.listed && s.other().free()
	if !m.lobby && s.number != m.turn {
		w.tellOfTurn(m)
	}
}

// remove deletes a lobby.
func (w *world) remove(m *match) {
	m.gone = true
	for _, s := range m.seats {
		w.vacate(s)
	}
	w.matches = slices.DeleteFunc(slices.Clone(w.matches), func(other *match) bool { return other == m })
	w.links = slices.DeleteFunc(w.links, func(link seatLink) bool { return link.seat.match == m })
}

// act is a person doing something at their seat.
func (w *world) act(p *person, s *seat) {
	s.takenUp = true
	switch h := p.holds[s]; {
	case (h.byMail || p.invitedTo(s)) && s.address != "" && !s.confirmed:
		owner := w.addressee(s.address)
		s.confirmed, owner.holds[s] = true, hold{byMail: true, own: true}
		if s.owner == nil {
			s.owner = owner
		}
	case h.byLink && s.address == "" && s.owner == nil && s.match.seats[1-s.number].owner != p:
		s.owner, p.holds[s] = p, hold{byLink: true, own: true}
	}
}

func (w *world) concede(s *seat) {
	s.match.loser = s
	w.finish(s.match)
}

func (w *world) finish(m *match) {
	m.over = true
	w.learnPlaces(m)
	for _, s := range m.seats {
		for _, p := range w.people {
			if p.holds[s].own {
				p.results[m] = true
			}
		}
		if m.slow && s.confirmed {
			w.mail(s, "Result", always)
		}
	}
}

func (w *world) dropHolds(s *seat, drop func(*person, hold) bool) {
	for _, p := range w.people {
		if h, holds := p.holds[s]; holds && drop(p, h) {
			delete(p.holds, s)
		}
	}
}

// vacate ends a seat's holds, links and address.
func (w *world) vacate(s *seat) {
	w.dropHolds(s, func(*person, hold) bool { return true })
	s.links, s.address, s.confirmed, s.owner = s.links+1, "", false, nil
	s.kept, s.letsWatch, s.muted, s.ownerInDoubt = false, false, false, false
}

// giveUp notes the address of a seat that is about to be left.
func (w *world) giveUp(s *seat) {
	for _, p := range w.people {
		if p.holds[s].byMail {
			p.left = append(p.left, s.address)
		}
	}
}

// reopen frees a seat of a lobby.
func (w *world) reopen(s *seat) {
	w.vacate(s)
	s.open = true
}

func (w *world) standIn(s *seat) {
	m := s.match
	alone := !m.withBot()
	if s.standIn = true; alone && !m.over && m.turn == s.number {
		w.passTurn(m)
	}
}

// share gives one person what a guest has. Unless it is all, it leaves out the matches that they play against each other.
func (w *world) share(guest, to *person, all bool) {
	w.sharePlaces(guest, to, all)
	w.shareBlocks(guest, to)
	maps.Copy(to.puzzles, guest.puzzles)
	for _, m := range w.matches {
		if !all && slices.ContainsFunc(to.held(m), func(s *seat) bool { return !slices.Contains(guest.held(m), s) }) {
			continue
		}
		to.hosts[m], to.hidden[m], to.results[m] = to.hosts[m] || guest.hosts[m], to.hidden[m] || guest.hidden[m], to.results[m] || guest.results[m]
		for _, s := range guest.held(m) {
			h := guest.holds[s]
			if had, holds := to.holds[s]; holds {
				h = hold{had.byLink && h.byLink, had.byMail, had.own || h.own}
			}
			to.holds[s] = h
		}
	}
}

func (w *world) enter(b *browser, to, asker *person) {
	here := b.person
	b.person, to.unclaimed = to, false
	isGuest := func(p *person) bool { return p != nil && p != to && p.address == "" && !p.gone }
	if here != to && !isGuest(here) {
		b.subscription = nil
	}
	if isGuest(here) {
		last := !slices.ContainsFunc(w.browsers, func(other *browser) bool { return other.person == here })
		if w.share(here, to, last); last {
			w.succeed(here, to)
		}
	}
	if isGuest(asker) && asker != here {
		w.share(asker, to, false)
	}
}

// succeed ends a guest whose seats and messages are now another person's.
func (w *world) succeed(guest, heir *person) {
	for s := range guest.holds {
		if s.owner == guest {
			s.owner = heir
		}
	}
	for i := range w.messages {
		if w.messages[i].author == guest {
			w.messages[i].author = heir
		}
	}
	for _, m := range w.matches {
		if m.creator == guest {
			m.creator = heir
		}
	}
	w.passOnPlaces(guest, heir)
	w.passOnReports(guest, heir)
	heir.left, heir.ranked = append(heir.left, guest.left...), heir.ranked || guest.ranked
	guest.gone, guest.recovery, guest.holds = true, "", nil
}

func (w *world) signOut(out func(*browser) bool) {
	for _, b := range w.browsers {
		if out(b) {
			b.person, b.device, b.subscription = nil, b.device+1, nil
		}
	}
}

func (w *world) revoke(p *person) (revoked bool) {
	for _, m := range w.matches {
		for _, s := range p.held(m) {
			revoked, s.links = true, s.links+1
			w.dropHolds(s, func(other *person, h hold) bool { return other != p && h.byLink && !h.own })
		}
	}
	return w.revokePlaces(p) || revoked
}

// erase deletes a person, and returns the seats that lose their names.
func (w *world) erase(p *person) (unnamed []*seat) {
	addresses := append(slices.Clone(p.left), p.address)
	for _, m := range w.matches {
		held := p.held(m)
		m.listed = m.listed && m.creator != p
		for _, s := range m.seats {
			if slices.Contains(held, s) || p.invitedTo(s) || p.owns(s.place) {
				if addresses = append(addresses, s.address); w.eraseSeat(p, s) {
					unnamed = append(unnamed, s)
				}
			}
		}
	}
	w.erasePlaces(p)
	w.eraseReports(func(made report) bool { return made.by == p || made.about == p })
	for _, b := range w.browsers {
		if b.person == p && b.subscription != nil {
			w.erased = append(w.erased, b.subscription.Endpoint)
		}
	}
	w.messages = slices.DeleteFunc(w.messages, func(said message) bool {
		gone := said.author == p || slices.Contains(unnamed, said.seat)
		if gone {
			w.erased = append(w.erased, said.text)
		}
		return gone
	})
	for _, link := range w.signIns {
		if !link.gone && (link.guest == p || link.address == p.address) {
			link.gone, addresses = true, append(addresses, link.address)
		}
	}
	p.gone, p.recovery, p.holds = true, "", nil
	w.signOut(func(b *browser) bool { return b.person == p })
	for _, other := range w.people {
		other.gone = other.gone || (other.unclaimed && len(other.holds) == 0 && slices.Contains(addresses, other.address) && !w.inUse(other.address))
		if other.gone {
			other.holds = nil
		}
	}
	return unnamed
}

func (w *world) inUse(address string) bool {
	return slices.ContainsFunc(w.signIns, func(link *signIn) bool { return !link.gone && link.address == address }) ||
		slices.ContainsFunc(w.matches, func(m *match) bool { return m.seats[0].address == address || m.seats[1].address == address })
}

// eraseSeat leaves a seat with anyone else who is its person, and else with a bot.
func (w *world) eraseSeat(p *person, s *seat) (unnamed bool) {
	heirs := w.peopleWho(func(q *person) bool { return q != p && !q.unclaimed && q.holds[s].own })
	_, holds := p.holds[s]
	switch {
	case len(heirs) > 0 && !holds:
		s.address, s.confirmed = "", false
		return false
	case len(heirs) > 0:
		w.dropHolds(s, func(q *person, h hold) bool { return !h.own || q.unclaimed })
		s.links, s.address, s.confirmed, s.owner = s.links+1, "", false, heirs[0]
		s.letsWatch, s.muted, s.ownerInDoubt = false, false, len(heirs) > 1
	case s.match.lobby:
		w.reopen(s)
	default:
		w.vacate(s)
		w.standIn(s)
	}
	return true
}
