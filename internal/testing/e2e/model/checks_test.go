package model

import (
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"quarterdeck/internal/testing/apptest"
)

func (r *run) check() {
	for _, l := range r.leagues {
		r.follow(l)
	}
	r.checkMail()
	r.checkPushes()
	r.touched = where(r.touched, func(m *match) bool { return !m.gone })
	// A match that is not to be listed may be so by mistake.
	nearlyListed := slices.ContainsFunc(r.touched, func(m *match) bool {
		return m.equals || m.seats[0].letsWatch || m.seats[1].letsWatch
	})
	looker := pick(r, r.browsers)
	if len(r.matches) > 0 {
		r.touched = append(r.touched, pick(r, r.matches))
	}
	for _, m := range r.touched {
		r.checkTurn(m)
	}
	for _, b := range r.browsers {
		r.checkPerson(b)
		r.checkLists(b, nearlyListed && b == looker)
		for _, l := range r.leagues {
			r.checkLeaguePage(b, l)
		}
		for _, m := range r.touched {
			r.checkTable(b, m)
		}
	}
	r.checkReports()
	if r.touched = nil; len(r.erased) > 0 && r.server.DB == "" {
		r.server.AwaitErased(r.erased...)
	}
	r.erased = nil
}

// checkMail waits for all that is owed, and allows nothing more.
func (r *run) checkMail() {
	if r.fault != apptest.NoMailFault {
		return
	}
	for _, mail := range r.outbox {
		if mail.stillNews() {
			r.awaitMail(mail)
		} else if mail.subject == yourTurn && slices.ContainsFunc(r.overtaken, func(m *match) bool { return m.id == mail.matchID }) {
			r.perhaps = append(r.perhaps, mail)
		}
	}
	r.outbox = nil
	for _, address := range addresses {
		for _, mail := range r.office.Inbox(address, "") {
			if r.read[mail] {
				continue
			}
			i := slices.IndexFunc(r.perhaps, func(allowed owed) bool { return allowed.is(mail) })
			if i < 0 {
				r.fail("%s got a mail that was not owed: %s", address, mail.Subject)
			}
			r.read[mail], r.perhaps = true, slices.Delete(r.perhaps, i, i+1)
		}
	}
}

func (o owed) is(mail *apptest.Mail) bool {
	return mail.To == o.address && regexp.MustCompile("^("+o.subject+")").MatchString(mail.Subject) && strings.Contains(mail.Link(), o.matchID)
}

func (r *run) awaitMail(want owed) {
	arrived := apptest.Poll(func() bool {
		for _, mail := range r.office.Inbox(want.address, "") {
			if !r.read[mail] && want.is(mail) {
				r.read[mail] = true
				want.arrived(mail.Link(), mail.Text)
				return true
			}
		}
		return false
	})
	if !arrived {
		r.fail("%s never got the mail %q", want.address, want.subject)
	}
}

// checkTurn waits for any bot that has a turn to play.
func (r *run) checkTurn(m *match) {
	if m.lobby || !slices.ContainsFunc(m.seats[:], func(s *seat) bool { return !s.bot && !s.standIn }) {
		return
	}
	api := r.api.Adopt(apptest.Match{ID: m.id})
	var view apptest.View
	if !apptest.Poll(func() bool {
		view = api.View(apptest.Spectator)
		return (view.Status == "over") == m.over && (m.over || slices.Equal(view.Waiting, []int{m.turn}))
	}) {
		r.fail("%s is %s and waits for %v, want over: %v, turn %d", m.id, view.Status, view.Waiting, m.over, m.turn)
	}
}

func listed(b *browser) []string { return linked(b.Open("/matches"), "main") }

// linked lists the matches that a part of a page links to.
func linked(page *apptest.Page, part string) (ids []string) {
	for _, href := range page.Values(part+` a[href^="/m/"]`, "href") {
		ids = append(ids, path.Base(href))
	}
	return ids
}

func idsOf(matches []*match) []string { return each(matches, func(m *match) string { return m.id }) }

func each[T any](all []T, describe func(T) string) (described []string) {
	for _, one := range all {
		described = append(described, describe(one))
	}
	return described
}

// download is what /me/data.json tells.
type download struct {
	Address string
	Seats   []struct {
		Match     string
		Seat      int
		LetsWatch bool `json:"lets_watch"`
	}
	Results []struct {
		Match  string
		Rating *int
	}
	Ranked  bool `json:"on_leaderboards"`
	Banned  bool
	Blocks  []struct{ Name string }
	Reports []struct{ Text string }
	Leagues []struct {
		League string
		Host   bool
	}
	Places []struct {
		League, Name, Address string
		Withdrawn             bool
	} `json:"league_places"`
	Push    struct{ Devices []struct{ Endpoint string } }
	Puzzles []struct {
		Day    string
		Helped bool
	}
}

// checkPerson compares who a browser is, its list, its record and its download.
func (r *run) checkPerson(b *browser) {
	var matches, results, seats []string
	for _, m := range r.matches {
		if b.person.lists(m) {
			matches = append(matches, m.id)
		}
		if b.person != nil && b.person.results[m] {
			results = append(results, m.id)
		}
		for _, s := range b.person.held(m) {
			seats = append(seats, fmt.Sprint(m.id, s.number, s.letsWatch && !m.over))
		}
	}
	r.same(b.name+"'s matches", listed(b), matches)
	answer := b.Get("/me/data.json")
	if (answer.Status == http.StatusForbidden) != (b.person == nil) {
		r.fail("%s is nobody: %v, but its download answers %d", b.name, b.person == nil, answer.Status)
	}
	if b.person == nil {
		return
	}
	data := apptest.Decode[download](r.t, answer.Response, http.StatusOK)
	var gotSeats, gotResults []string
	for _, row := range data.Seats {
		over := slices.ContainsFunc(r.matches, func(m *match) bool { return m.id == row.Match && m.over })
		gotSeats = append(gotSeats, fmt.Sprint(row.Match, row.Seat, row.LetsWatch && !over))
	}
	for _, row := range data.Results {
		gotResults = append(gotResults, row.Match)
	}
	r.same(b.name+"'s address", []string{data.Address}, []string{b.person.address})
	r.same(b.name+"'s seats", gotSeats, seats)
	r.same(b.name+"'s results", gotResults, results)
	r.checkStanding(b, data)
	r.checkOwnReports(b, data)
	r.checkPlaces(b, data)
	r.checkSubscriptions(b, data)
	r.checkPuzzles(b, data)
}

// checkTable compares the seats, the hand and the chat that a page shows, whatever its address asks for.
func (r *run) checkTable(b *browser, m *match) {
	asked := strconv.Itoa(r.chance.IntN(2))
	page := b.Open("/m/" + m.id + "?as=" + asked + "&pass=" + asked)
	held, mark := b.person.held(m), 0
	for _, s := range held {
		mark |= 8 << s.number
	}
	if b.person != nil && b.person.hosts[m] {
		mark |= 1
	}
	const rematchBits = 2 | 4
	what := b.name + " at " + m.id
	shown, err := strconv.Atoi(page.Find("#board").AttrOr("data-held", ""))
	if err != nil {
		r.fail("%s: %v", what, err)
	}
	r.same(what+": seats and host's controls", []string{strconv.Itoa(shown &^ rematchBits)}, []string{strconv.Itoa(mark)})
	sees := b.person.sees(m)
	if m.over || m.withBot() {
		return
	}
	if page.Has(".hand") != (sees != nil) {
		r.fail("%s: a hand is shown: %v, want %v", what, page.Has(".hand"), sees != nil)
	}
	switch {
	case sees == nil:
	case len(held) > 1:
		r.same(what+": the uncovered seat", page.Values("#moves", "action"), []string{"/m/" + m.id + "/moves?as=" + strconv.Itoa(sees.number)})
	case !page.Has(".plate:nth-child(" + strconv.Itoa(sees.number+1) + ") .plate-alias"):
		r.fail("%s: the hand is not that of seat %d", what, sees.number)
	}
	var chat []string
	for _, said := range r.messages {
		if said.seat.match == m && len(held) == 1 && !held[0].muted {
			chat = append(chat, said.text)
		}
	}
	r.same(what+": chat", strings.Fields(strings.ReplaceAll(page.Words("#chat bdi.whitespace-pre-line"), "Ahoy", " Ahoy")), strings.Fields(strings.Join(chat[max(len(chat)-12, 0):], " ")))
}

func (r *run) same(what string, got, want []string) {
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		r.fail("%s: got %q, want %q", what, got, want)
	}
}

// texts lists the words of each element that matches.
func texts(page *apptest.Page, selector string) []string {
	return page.Find(selector).Map(func(_ int, s *goquery.Selection) string { return strings.Join(strings.Fields(s.Text()), " ") })
}
