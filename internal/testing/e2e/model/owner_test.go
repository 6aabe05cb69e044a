package model

import (
	"net/http"
	"slices"
	"strconv"
)

// mostReports keeps the owner's list on one page.
const mostReports = 25

type report struct {
	// about is nil for a seat that was nobody's.
	by, about *person
	seat      *seat
	text      string
}

func (w *world) passOnReports(guest, heir *person) {
	for i := range w.reports {
		for _, p := range []**person{&w.reports[i].by, &w.reports[i].about} {
			if *p == guest {
				*p = heir
			}
		}
	}
}

func (w *world) eraseReports(goes func(report) bool) {
	w.erased = append(w.erased, textsOf(where(w.reports, goes))...)
	w.reports = slices.DeleteFunc(w.reports, goes)
}

func textsOf(reports []report) []string {
	return each(reports, func(made report) string { return made.text })
}

// ban takes a person out of all that goes on. It spares a seat that they have only borrowed from its player.
func (w *world) ban(p *person) {
	p.banned = true
	w.revoke(p)
	for _, at := range w.placesWhere(p.owns) {
		w.withdrawPlace(at)
	}
	for _, l := range where(w.leagues, func(l *league) bool { return l.hosts[p] && !l.started }) {
		w.removeLeague(l)
	}
	for _, m := range w.matches {
		if m.lobby && p.hosts[m] {
			w.remove(m)
		}
		for _, s := range p.held(m) {
			switch h := p.holds[s]; {
			case m.over, h == (hold{byLink: true}) && !p.invitedTo(s) && s.owner != nil:
			case m.lobby:
				w.giveUp(s)
				w.reopen(s)
			default:
				w.concede(s)
			}
		}
	}
}

// console is a browser apart, which takes no other step.
func (r *run) console() *browser {
	if r.owner == nil {
		r.owner = &browser{Visitor: r.server.Owner(), name: "owner", shown: map[string]string{}}
	}
	return r.owner
}

func (r *run) report(b *browser) bool {
	// A second report of a seat is to be as likely as a first.
	again := r.chance.IntN(2) == 0
	repeats := func(s *seat) func(report) bool {
		return func(made report) bool { return made.by == b.person && made.seat == s && made.about == s.owner }
	}
	s := r.chooseRival(b, func(s *seat) bool { return again == slices.ContainsFunc(r.reports, repeats(s)) })
	if s == nil || len(r.reports) >= mostReports {
		return false
	}
	text := "Reported by " + r.newName()
	r.claims(r.send(b, b.openPlayer(s).Form("#report button", "reason", "chat", "text", text)), "Your report has gone to the server’s owner.")
	r.reports = append(slices.DeleteFunc(r.reports, repeats(s)), report{r.somebody(b), s.owner, s, text})
	return true
}

func (r *run) putReportAway(*browser) bool {
	if len(r.reports) == 0 {
		return false
	}
	made, owner := pick(r, r.reports), r.console()
	r.claims(r.send(owner, owner.Open("/owner/reports").Form(`li:contains("`+made.text+`") [name=done]`)), "The report is put away.")
	r.eraseReports(func(other report) bool { return other == made })
	return true
}

func (r *run) removeMessage(*browser) bool {
	if len(r.messages) == 0 {
		return false
	}
	said, owner := pick(r, r.messages), r.console()
	page := owner.Open("/owner/matches/" + said.seat.match.id)
	r.claims(r.send(owner, page.Form(`#said li:contains("`+said.text+`") button`)), "The message is gone.")
	r.messages = slices.DeleteFunc(r.messages, func(other message) bool { return other == said })
	r.erased, r.touched = append(r.erased, said.text), append(r.touched, said.seat.match)
	return true
}

func ownerAction(do string) string { return `form:has([name=do][value="` + do + `"]) button` }

// closeTable leaves a league's matches alone, since the deal would decide their points.
func (r *run) closeTable(*browser) bool {
	m := r.choose(func(m *match) bool { return !m.over && !m.withBot() && m.league == nil })
	if m == nil {
		return false
	}
	owner := r.console()
	r.claims(r.send(owner, owner.Open("/owner/matches/"+m.id).Form(ownerAction("close"))), "The table was closed.")
	if !m.lobby {
		r.finish(m)
		return true
	}
	r.remove(m)
	r.checkGone("/m/" + m.id)
	return true
}

func (r *run) checkGone(address string) {
	if status := r.server.Visitor().Get(address).Status; status != http.StatusNotFound {
		r.fail("%s should be gone, and answers %d", address, status)
	}
}

func (r *run) beBanned(b *browser) bool {
	p := b.person
	theirs := func(s *seat) bool { return s.owner == p && !s.ownerInDoubt }
	if p == nil || p.banned || r.playsTwiceInALeague(p) {
		return false
	}
	m := r.choose(func(m *match) bool { return slices.ContainsFunc(m.seats[:], theirs) })
	if m == nil {
		return false
	}
	owner, number := r.console(), slices.IndexFunc(m.seats[:], theirs)
	page := owner.Open("/owner/matches/" + m.id).Follow(`#seats li:has([action$="as=` + strconv.Itoa(number) + `"]) a`)
	r.claims(r.send(owner, page.Form(ownerAction("ban"))), "The profile is banned.")
	unfinished := where(r.matches, func(m *match) bool { return !m.over && (p.hosts[m] || len(p.held(m)) > 0) })
	p.console, r.touched = page.URL.Path, append(r.touched, unfinished...)
	r.ban(p)
	for _, m := range where(unfinished, func(m *match) bool { return m.gone }) {
		r.checkGone("/m/" + m.id)
	}
	return true
}

func (r *run) sendWhileBanned(b *browser) bool {
	if !b.person.isBanned() {
		return false
	}
	form := pick(r, [][2]string{
		{"/new/black-bones", "main form button"}, {"/leagues/black-bones", "#create"}, {leaderboard, "#ranked button"}, {"/ladder/black-bones", "#next-captain button"},
	})
	r.refused(b.Open(form[0]).Form(form[1]), "")
	return true
}

func (r *run) liftBan(*browser) bool {
	banned := r.peopleWho((*person).isBanned)
	if len(banned) == 0 {
		return false
	}
	p, owner := pick(r, banned), r.console()
	r.claims(r.send(owner, owner.Open(p.console).Form(ownerAction("lift-ban"))), "The ban is lifted.")
	p.banned = false
	return true
}

func (r *run) checkReports() {
	if want := textsOf(r.reports); (r.owner != nil || len(want) > 0) && r.console().changed("/owner/reports", want) {
		r.same("the owner's reports", texts(r.owner.Open("/owner/reports"), "main blockquote"), want)
	}
}

func (r *run) checkOwnReports(b *browser, data download) {
	var got []string
	for _, row := range data.Reports {
		got = append(got, row.Text)
	}
	r.same(b.name+"'s reports", got, textsOf(where(r.reports, func(made report) bool { return made.by == b.person })))
}
