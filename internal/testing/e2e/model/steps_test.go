package model

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quarterdeck/internal/testing/apptest"
)

const (
	// A turn that only ends is legal, whatever was dealt, for this many moves.
	mostMoves = 4
	// mostMatches keeps a browser's list on one page.
	mostMatches = 25
)

// An invitation's subject depends on what its reader has done by the time that it is sent.
const invitation = "You are invited|You are challenged|Confirm your address|Your seat"

const (
	yourTurn      = "Your turn"
	signInSubject = "Sign in"
)

var addresses = []string{"ann@example.org", "bob@example.org", "cy@example.org"}

// A step does one thing in a browser and in the model, or reports that it does not apply.
type step struct {
	name   string
	weight int
	do     func(*run, *browser) bool
}

// A step that seldom applies has a high weight, so that it is taken when it does.
var steps = []step{
	{"set a table", 4, (*run).setTable}, {"play now", 1, (*run).playNow}, {"join", 6, (*run).join}, {"copy a seat link", 2, (*run).copySeatLink},
	{"move", 12, (*run).move}, {"lift the curtain", 6, (*run).liftCurtain}, {"chat", 4, (*run).chat}, {"resign", 5, (*run).resign},
	{"decline", 12, (*run).decline}, {"hide", 1, (*run).hide}, {"reissue a seat", 12, (*run).reissue},
	{"ask for a sign-in link", 4, (*run).askToSignIn}, {"open a sign-in link", 3, (*run).openSignIn}, {"type the mailed code", 8, (*run).typeCode},
	{"move to another device", 2, (*run).pair}, {"make a recovery link", 1, (*run).makeRecovery}, {"recover", 1, (*run).recover},
	{"revoke", 2, (*run).revokeLinks}, {"send a refused form", 1, (*run).beRefused},

	{"open a table to anyone", 2, (*run).openTable}, {"list or unlist a table", 4, (*run).toggleListing},
	{"join from the list", 6, (*run).joinFromList}, {"let anyone watch, or stop", 5, (*run).toggleWatching},
	{"challenge", 8, (*run).challenge}, {"accept a challenge", 12, (*run).acceptChallenge}, {"decline a challenge", 6, (*run).declineChallenge},
	{"block", 2, (*run).block}, {"unblock", 4, (*run).unblock}, {"join or leave the leaderboards", 2, (*run).toggleRanked},
	{"report", 2, (*run).report},
	{"set up a league", 5, (*run).setUpLeague}, {"join a league", 16, (*run).joinLeague}, {"start a league", 24, (*run).startLeague},
	{"withdraw", 2, (*run).withdraw}, {"remove a league's player", 2, (*run).removePlayer}, {"delete a league", 2, (*run).deleteLeague},
	{"subscribe to pushes", 3, (*run).subscribe}, {"remove a subscription", 1, (*run).unsubscribe},
	{"play a captain", 1, (*run).playCaptain}, {"try the puzzle", 1, (*run).tryPuzzle},
}

// These send no form that a ban forbids, or are the owner's.
var stepsOpenToTheBanned = []step{
	{"open a seat link", 8, (*run).openSeatLink}, {"sign out", 1, (*run).signOutHere}, {"sign out everywhere", 1, (*run).signOutEverywhere},
	{"delete the profile", 2, (*run).deleteProfile}, {"start or end a mail fault", 2, (*run).toggleFault}, {"restart", 1, (*run).restart},
	{"be banned", 2, (*run).beBanned}, {"send a form while banned", 6, (*run).sendWhileBanned}, {"lift a ban", 4, (*run).liftBan},
	{"remove a message", 1, (*run).removeMessage}, {"put a report away", 1, (*run).putReportAway}, {"close a table", 1, (*run).closeTable},
}

func (s step) openToTheBanned() bool {
	return slices.ContainsFunc(stepsOpenToTheBanned, func(other step) bool { return other.name == s.name })
}

// full reports whether there is no room for so many more matches, beside those that a league may still start.
func (r *run) full(more int) bool {
	for _, l := range r.leagues {
		more += len(l.unplayed())
	}
	return len(r.matches)+more > mostMatches
}

func (r *run) newName() string {
	r.names++
	return fmt.Sprintf("Sailor%dx", r.names)
}

// choose picks a match that fits, and looks at it after the step.
func (r *run) choose(fits func(*match) bool) *match {
	fitting := where(r.matches, fits)
	if len(fitting) == 0 {
		return nil
	}
	m := pick(r, fitting)
	r.touched = append(r.touched, m)
	r.note("  match %s", m.id)
	return m
}

// adopt adds the one match that has appeared on the browser's list.
func (r *run) adopt(b *browser) *match {
	fresh := slices.DeleteFunc(listed(b), func(id string) bool {
		return slices.ContainsFunc(r.matches, func(m *match) bool { return m.id == id })
	})
	if len(fresh) != 1 {
		r.fail("the form made %d matches", len(fresh))
	}
	m := newMatch(fresh[0])
	r.matches, r.touched = append(r.matches, m), append(r.touched, m)
	m.creator = r.somebody(b)
	m.creator.hosts[m] = true
	return m
}

func (r *run) sit(p *person, s *seat) {
	s.open, s.owner, s.address, s.confirmed = false, p, p.address, p.address != ""
	p.holds[s] = hold{own: true}
}

func (r *run) playNow(b *browser) bool {
	if r.full(1) {
		return false
	}
	r.send(b, b.Open("/").Form(`form[action="/play/black-bones"] button`))
	m := r.adopt(b)
	r.sit(b.person, m.seats[0])
	m.seats[1].bot = true
	return true
}

func (r *run) setTable(b *browser) bool {
	sitters := pick(r, [][2]string{{"me", "friend"}, {"friend", "friend"}, {"me", "mail"}, {"me", "mail"}, {"me", "local"}})
	free := slices.DeleteFunc(slices.Clone(addresses), func(address string) bool { return b.person != nil && address == b.person.address })
	r.chance.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	own, name, ownName := pick(r, []string{"", free[1]}), r.newName(), r.newName()
	if r.full(1) {
		return false
	}
	r.note("  %v, inviting %s, own address %q", sitters, free[0], own)
	r.send(b, b.Open("/new/black-bones").Form("main form button",
		"name", ownName, "first", "0", "seat-0", sitters[0], "seat-1", sitters[1], "name-1", name, "address-1", free[0], "address", own))
	m := r.adopt(b)
	r.rename(b.person, ownName)
	for i, s := range m.seats {
		switch sitters[i] {
		case "me":
			if r.sit(b.person, s); s.address == "" && own != "" {
				s.address = own
				r.mail(s, invitation, always)
			}
		case "friend":
			s.open, m.lobby = true, true
		case "local":
			s.name, b.person.holds[s] = name, hold{}
		case "mail":
			s.name, s.address, m.slow = name, free[0], true
			r.mail(s, invitation, always)
		}
	}
	return true
}

func (r *run) join(b *browser) bool {
	m := r.choose(func(m *match) bool { return m.hasRoomFor(b.person) })
	if m == nil {
		return false
	}
	r.sitDown(b, m, b.Open("/m/"+m.id))
	return true
}

func (m *match) hasRoomFor(p *person) bool {
	return len(p.held(m)) == 0 && slices.ContainsFunc(m.seats[:], func(s *seat) bool { return s.free() && !s.other().ownerInDoubt })
}

// sitDown asks for the first free seat of a lobby.
func (r *run) sitDown(b *browser, m *match, page *apptest.Page) {
	s, name := m.seats[slices.IndexFunc(m.seats[:], (*seat).free)], r.newName()
	form := page.Form("#join button", "name", name)
	if r.estranged(b.person, s.other().owner) {
		r.counts["kept out by a block"]++
		r.refused(form, "")
		return
	}
	if s.letsWatch = s.other().letsWatch && r.chance.IntN(3) > 0; s.letsWatch {
		form.Fields.Set("watch", page.Value("#watch input", "value"))
	}
	r.send(b, form)
	r.rename(r.somebody(b), name)
	r.sit(b.person, s)
	r.seated(s)
}

func (r *run) copySeatLink(b *browser) bool {
	m := r.choose(func(m *match) bool { return b.person.sees(m) != nil && !m.over })
	if m == nil {
		return false
	}
	s := b.person.sees(m)
	r.links = append(r.links, seatLink{b.Open("/m/"+m.id+"/links").Value("#seat-link", "value"), s, false, s.links})
	return true
}

func (r *run) openSeatLink(b *browser) bool {
	if len(r.links) == 0 {
		return false
	}
	link := pick(r, r.links[max(len(r.links)-8, 0):])
	s, held := link.seat, b.person.held(link.seat.match)
	r.touched = append(r.touched, s.match)
	r.note("  seat %d of %s, mailed %v", s.number, s.match.id, link.mailed)
	page := b.Get(link.url)
	asks := !slices.Contains(held, s) && slices.ContainsFunc(held, func(other *seat) bool {
		h := b.person.holds[other]
		return h.own || !h.byLink || ((h.byMail || b.person.invitedTo(other)) && other.confirmed)
	})
	switch dead := link.links != s.links || (link.mailed && s.address == ""); {
	case dead != (page.Status == http.StatusNotFound):
		r.fail("a link that is dead: %v answered %d", dead, page.Status)
	case dead:
	case asks != page.Has(button("Play both seats here")):
		r.fail("the link should ask first: %v, but shows %.200s", asks, page.Words("main"))
	case asks:
	case !slices.Contains(held, s) || (link.mailed && !b.person.holds[s].byMail && !b.person.invitedTo(s)):
		p, other := r.somebody(b), s.match.seats[1-s.number]
		h, had := p.holds[s]
		if !had {
			delete(p.holds, other)
		}
		p.holds[s] = hold{h.byLink || !had, h.byMail || link.mailed, h.own}
	}
	return true
}

func (r *run) move(b *browser) bool {
	m := r.choose(func(m *match) bool {
		return !m.over && !m.withBot() && m.moves < mostMoves && b.person.sees(m) == m.seats[m.turn]
	})
	if m == nil {
		return false
	}
	r.send(b, b.Open("/m/"+m.id).Form("#typed-move button", "typed", "end"))
	r.act(b.person, m.seats[m.turn])
	r.passTurn(m)
	return true
}

func (r *run) liftCurtain(b *browser) bool {
	m := r.choose(func(m *match) bool {
		return !m.lobby && !m.over && !m.withBot() && len(b.person.held(m)) > 1 && m.uncovered == nil
	})
	if m == nil {
		return false
	}
	r.send(b, b.Open("/m/"+m.id).Form("[data-unveil]"))
	m.uncovered = m.seats[m.turn]
	return true
}

func (r *run) chat(b *browser) bool {
	m := r.choose(func(m *match) bool {
		return !m.lobby && !m.seats[1].bot && len(b.person.held(m)) == 1 && !b.person.sees(m).muted
	})
	if m == nil {
		return false
	}
	text := "Ahoy from " + r.newName()
	r.send(b, b.Open("/m/"+m.id).Form("#say button", "message", text))
	r.messages = append(r.messages, message{text, b.person, b.person.sees(m)})
	return true
}

func (r *run) resign(b *browser) bool { return r.resignAt(b, func(*match) bool { return true }) }

func (r *run) resignAt(b *browser, fits func(*match) bool) bool {
	m := r.choose(func(m *match) bool { return !m.over && b.person.sees(m) != nil && fits(m) })
	if m == nil {
		return false
	}
	r.send(b, b.Open("/m/"+m.id+"/resign").Form(button("Resign")))
	s := b.person.sees(m)
	r.act(b.person, s)
	r.concede(s)
	return true
}

func (r *run) decline(b *browser) bool {
	m := r.choose(func(m *match) bool {
		held := b.person.held(m)
		return len(held) == 1 && !m.lobby && !m.over && !b.person.hosts[m] && m.league == nil && held[0].owner == nil && !held[0].takenUp
	})
	if m == nil {
		return false
	}
	r.claims(r.send(b, b.Open("/matches/"+m.id).Form(button("Yes, decline"))), "You have declined the invitation.")
	s := b.person.held(m)[0]
	r.giveUp(s)
	r.vacate(s)
	r.standIn(s)
	return true
}

func (r *run) hide(b *browser) bool {
	m := r.choose(b.person.lists)
	if m == nil {
		return false
	}
	r.claims(r.send(b, b.Open("/matches/"+m.id).Form(button("Hide this match"))), "The match is hidden.")
	b.person.hidden[m] = true
	return true
}

func (r *run) reissue(b *browser) bool {
	m := r.choose(func(m *match) bool {
		s := m.seats[1]
		return b.person != nil && b.person.hosts[m] && !m.equals && !m.lobby && !m.over && !m.withBot() && s.address == "" && s.owner != nil && !slices.Contains(b.person.held(m), s)
	})
	if m == nil {
		return false
	}
	s, settings := m.seats[1], "/m/"+m.id+"/settings"
	r.send(b, b.Open(settings).Form(`#reissue form:has([name=seat][value="1"]) button`))
	r.vacate(s)
	s.takenUp = true
	r.links = append(r.links, seatLink{b.Open(settings).Value("#guest-1", "value"), s, false, s.links})
	if !r.server.Visitor().Open("/m/" + m.id).Has(`[data-seat-note="1"]`) {
		r.fail("the table was not told of the new link")
	}
	return true
}

var mailedCode = regexp.MustCompile(`(?m)^\d{8}\b`)

func (r *run) askToSignIn(b *browser) bool {
	link := &signIn{address: pick(r, addresses), asker: b, device: b.device, guest: b.person}
	// Two such mails that wait side by side could not be told apart.
	waiting := slices.ContainsFunc(r.outbox, func(mail owed) bool { return mail.address == link.address && mail.subject == signInSubject })
	if waiting || (b.person != nil && b.person.address == link.address) {
		return false
	}
	r.note("  at %s", link.address)
	r.send(b, b.Open("/in").Form(button("Mail me a sign-in link"), "address", link.address))
	r.signIns = append(r.signIns, link)
	r.outbox = append(r.outbox, owed{link.address, signInSubject, "", func() bool { return !link.gone }, func(url, text string) {
		link.url, link.code = url, mailedCode.FindString(text)
	}})
	return true
}

// signInAs sends the form only once if it leads to a banned person, who could not send it again.
func (r *run) signInAs(b *browser, form *apptest.Form, to, asker *person) {
	way := pick(r, deliveries)
	if to.banned {
		way = once
	}
	r.claims(r.deliver(b, form, way), "You are signed in.")
	r.enter(b, to, asker)
}

func (r *run) openSignIn(b *browser) bool {
	arrived := slices.DeleteFunc(slices.Clone(r.signIns), func(link *signIn) bool { return link.url == "" })
	if len(arrived) == 0 {
		return false
	}
	link := pick(r, arrived[max(len(arrived)-2, 0):])
	r.note("  at %s, asked by %s", link.address, link.asker.name)
	if link.spent || link.gone {
		if page := r.server.Visitor().Get(link.url); page.Status != http.StatusNotFound {
			r.fail("a spent link answered %d", page.Status)
		}
		return true
	}
	r.signInAs(b, b.Open(link.url).Form(button("Sign in")), r.addressee(link.address), link.guest)
	link.spent = true
	return true
}

// typeCode also tries the code in a browser that did not ask for it.
func (r *run) typeCode(b *browser) bool {
	i := slices.IndexFunc(r.signIns, func(link *signIn) bool {
		return link.asker == b && link.device == b.device && link.code != "" && !link.gone
	})
	if i < 0 {
		return false
	}
	link := r.signIns[i]
	r.note("  at %s", link.address)
	if page := r.server.Visitor().Open("/in").Submit("#code-form button", "code", link.code); page.Status != http.StatusUnprocessableEntity {
		r.fail("a stranger's try of the code answered %d", page.Status)
	}
	r.signInAs(b, b.Open("/in").Form("#code-form button", "code", link.code), r.addressee(link.address), link.guest)
	link.code = ""
	return true
}

func (r *run) pair(b *browser) bool { return r.pairWith(b, pick(r, r.browsers)) }

func (r *run) pairWith(b, other *browser) bool {
	if b.person == nil || other.person == b.person || other.person.isBanned() {
		return false
	}
	r.note("  to %s", other.name)
	r.send(b, b.Open("/me").Form(button("Use on another device")))
	page := b.Open("/me/device")
	link := page.Value("#device-link", "value")
	if r.chance.IntN(2) == 0 {
		r.signInAs(other, other.Open(link).Form(button("Sign in")), b.person, nil)
	} else {
		r.signInAs(other, other.Open("/in").Form("#code-form button", "code", strings.ToLower(page.Words("#device-code"))), b.person, nil)
	}
	if status := r.server.Visitor().Get(link).Status; status != http.StatusNotFound {
		r.fail("a spent device link answered %d", status)
	}
	return true
}

func (r *run) makeRecovery(b *browser) bool {
	if b.person == nil {
		return false
	}
	r.send(b, b.Open("/me").Form(`form[action="/me/recovery"] button`))
	b.person.recovery = b.Open("/me").Value("#recovery-link", "value")
	r.recoveries = append(r.recoveries, b.person.recovery)
	return true
}

func (r *run) recover(b *browser) bool {
	if len(r.recoveries) == 0 {
		return false
	}
	link := pick(r, r.recoveries)
	i := slices.IndexFunc(r.people, func(p *person) bool { return p.recovery == link })
	switch page := b.Get(link); {
	case (i < 0) != (page.Status == http.StatusNotFound):
		r.fail("a recovery link that is dead: %v answered %d", i < 0, page.Status)
	case i >= 0 && r.people[i] != b.person:
		r.signInAs(b, page.Form(button("Sign in")), r.people[i], nil)
	}
	return true
}

// leave sends a form after which some browsers are nobody. Their streams must end, and copies of their cookies die.
func (r *run) leave(b *browser, words, done string, whose func(*browser) bool) bool {
	page := b.Open("/me")
	control := `form:not(:has([name=everywhere])) ` + button(words)
	if words != "Sign out" {
		control = button(words)
	}
	if !page.Has(control) {
		return false
	}
	var streams []*apptest.Stream
	var copies []*apptest.Visitor
	for _, other := range r.browsers {
		if !whose(other) {
			continue
		}
		thief := r.server.Visitor()
		thief.HTTP.Jar.SetCookies(page.URL, other.HTTP.Jar.Cookies(page.URL))
		copies = append(copies, thief)
		if m := r.choose(other.person.lists); m != nil {
			streams = append(streams, other.Stream("/m/"+m.id+"/stream"))
		}
	}
	r.claims(r.send(b, page.Form(control)), done, "This browser has no profile.")
	for _, stream := range streams {
		stream.AwaitEnd()
	}
	for _, thief := range copies {
		if status := thief.Get("/me/data.json").Status; status != http.StatusForbidden {
			r.fail("a copy of the cookie still works: %d", status)
		}
	}
	return true
}

func (r *run) signOutHere(b *browser) bool {
	here := func(other *browser) bool { return other == b }
	if b.person == nil || !r.leave(b, "Sign out", "You are signed out.", here) {
		return false
	}
	r.signOut(here)
	return true
}

func (r *run) signOutEverywhere(b *browser) bool {
	p := b.person
	theirs := func(other *browser) bool { return other.person == p }
	if p == nil || !r.leave(b, "Sign out everywhere", "You are signed out.", theirs) {
		return false
	}
	p.recovery = ""
	for _, link := range r.signIns {
		link.gone = link.gone || link.address == p.address
	}
	r.signOut(theirs)
	return true
}

func (r *run) deleteProfile(b *browser) bool {
	p := b.person
	if p == nil || r.borrowsMailedFixture(p) || !r.leave(b, "Delete for good", "Your profile is deleted.", func(other *browser) bool { return other.person == p }) {
		return false
	}
	for _, s := range r.erase(p) {
		r.touched = append(r.touched, s.match)
		name := r.server.Visitor().Open("/m/" + s.match.id).Words(".plate:nth-child(" + strconv.Itoa(s.number+1) + ") bdi")
		if !s.match.lobby && !strings.HasPrefix(name, "Former player") {
			r.fail("seat %d of %s is still called %q", s.number, s.match.id, name)
		}
	}
	return true
}

func (r *run) revokeLinks(b *browser) bool {
	if b.person == nil {
		return false
	}
	answers := r.send(b, b.Open("/me").Form(button("Revoke my seat links")))
	if r.revoke(b.person) {
		r.claims(answers, "Your old seat links no longer work.")
	} else {
		r.claims(answers, "You have no seat links, so there were none to revoke.")
	}
	return true
}

func (r *run) beRefused(b *browser) bool {
	refused := pick(r, [][]string{
		{"/new/black-bones", "seat-1", "mail", "address-1", "not an address"}, {"/me", "name", "\u3164"}, {"/host", "name", " "},
	})
	if page := b.Open(refused[0]).Submit("main form button", refused[1:]...); page.Status != http.StatusUnprocessableEntity || !page.Has("#notice") {
		r.fail("a bad form to %s answered %d", refused[0], page.Status)
	}
	return true
}

func (r *run) toggleFault(*browser) bool {
	if r.fault != apptest.NoMailFault {
		// A server that keeps running takes seconds to try again, so most are restarted.
		r.endFault(r.chance.IntN(5) > 0)
		return true
	}
	r.server.AwaitEmptyOutbox()
	r.fault = pick(r, apptest.MailFaults)
	r.note("  %s", r.fault)
	r.office.SetFault(r.fault)
	return true
}

func (r *run) endFault(restart bool) {
	r.note("  the fault ends, with a restart: %v", restart)
	if restart {
		r.stop()
	}
	r.fault = apptest.NoMailFault
	r.office.SetFault(r.fault)
	if restart {
		r.startAgain()
	}
}

// restart waits for the outbox first, since a kill in the middle of a mail may rightly send it twice.
func (r *run) restart(*browser) bool {
	if r.fault == apptest.NoMailFault {
		r.server.AwaitEmptyOutbox()
	}
	r.startAgain()
	return true
}

// stop kills the server, unless it may have claimed a mail in a shared database:
// a killed server's claim is left to run out there, which takes over a minute.
// During a fault it also spares a push that may have just gone.
func (r *run) stop() {
	if (r.server.DB != "" || len(r.devices) > 0) && r.fault != apptest.NoMailFault {
		r.server.Terminate()
	}
	r.server.Kill()
}

func (r *run) startAgain() {
	r.stop()
	r.server.Restart()
	for _, b := range r.browsers {
		b.HTTP.CloseIdleConnections()
	}
	if r.owner != nil {
		r.owner.HTTP.CloseIdleConnections()
	}
}
