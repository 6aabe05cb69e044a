package model

import (
	"fmt"
	"path"
	"slices"
	"time"
)

// playCaptain leads to the person's match against the first captain, and starts one only if there is none.
func (r *run) playCaptain(b *browser) bool {
	running := where(r.matches, func(m *match) bool { return m.ladder && !m.over && b.person != nil && b.person.holds[m.seats[0]].own })
	if r.full(1) {
		return false
	}
	answers := r.send(b, b.Open("/ladder/black-bones").Form("#next-captain button"))
	if len(running) == 0 {
		m := r.adopt(b)
		r.sit(b.person, m.seats[0])
		m.ladder, m.seats[1].bot, running = true, true, []*match{m}
	}
	for _, answer := range answers {
		if !slices.Contains(idsOf(running), path.Base(answer.URL.Path)) {
			r.fail("the ladder led to %s, want one of %q", answer.URL.Path, idsOf(running))
		}
	}
	return true
}

// tryPuzzle asks for help, which begins an attempt whatever the puzzle is. A run keeps to one day's, past midnight too.
func (r *run) tryPuzzle(b *browser) bool {
	if r.puzzle == "" {
		r.puzzle = time.Now().UTC().Format(time.DateOnly)
	}
	page, helped := b.Open("/puzzles/black-bones/"+r.puzzle), b.person != nil && b.person.puzzles[r.puzzle]
	if page.Has("#stuck") == helped {
		r.fail("%s has had help: %v, but the puzzle offers it: %v", b.name, helped, page.Has("#stuck"))
	}
	if !helped {
		r.send(b, page.Form("#stuck button"))
		r.somebody(b).puzzles[r.puzzle] = true
	}
	return true
}

func (r *run) checkPuzzles(b *browser, data download) {
	var got, want []string
	for _, row := range data.Puzzles {
		got = append(got, fmt.Sprint(row.Day, row.Helped))
	}
	for day, helped := range b.person.puzzles {
		want = append(want, fmt.Sprint(day, helped))
	}
	r.same(b.name+"'s puzzles", got, want)
}
