package browsertest

import (
	"slices"
	"strings"

	"quarterdeck/internal/testing/apptest"
)

// mostLooks bounds the boards that are read in search of one move.
const mostLooks = 200

// pickLinks leaves out the links that stand in for a script, such as a camera's:
// they lead to no move, and may be hidden.
const pickLinks = `#table a[data-pick]:not([data-pick=""]):not(.without-script *), #table a[data-back]:not(.without-script *)`

// lead is a link not yet looked behind, and the picks that end with it.
type lead struct {
	picks []string
	href  string
}

func (l lead) pick() string { return l.picks[len(l.picks)-1] }

// route finds the picks that lead to a move's button. Picks change nothing, so it
// reads the boards behind them outside the browser, likeliest first.
func (p *Page) route(board Board, move string) (picks []string, found bool) {
	p.t.Helper()
	if slices.Contains(board.Moves, move) {
		return nil, true
	}
	var leads []lead
	seen := map[string]bool{board.Picked: true}
	add := func(before []string, pick, href string) {
		if !seen[pick] {
			seen[pick], leads = true, append(leads, lead{append(slices.Clip(before), pick), href})
		}
	}
	for _, link := range Eval[[][2]string](p, call(`s => [...document.querySelectorAll(s)].map(a => [a.dataset.pick, a.getAttribute("href")])`, pickLinks)) {
		add(nil, link[0], link[1])
	}
	scout := p.scout()
	defer scout.HTTP.CloseIdleConnections()
	for looks := 0; len(leads) > 0 && looks < mostLooks; looks++ {
		slices.SortStableFunc(leads, func(a, b lead) int { return likeness(b.pick(), move) - likeness(a.pick(), move) })
		next := leads[0]
		leads = leads[1:]
		page := scout.Open(next.href)
		if page.Has(MoveButton(move) + ":not([disabled])") {
			return next.picks, true
		}
		for _, link := range page.Find(pickLinks).EachIter() {
			add(next.picks, link.AttrOr("data-pick", ""), link.AttrOr("href", ""))
		}
	}
	return nil, false
}

// scout is a client with this user's cookies.
func (p *Page) scout() *apptest.Visitor {
	p.t.Helper()
	scout := apptest.NewVisitor(p.t, strings.Replace(Eval[string](p, "location.origin"), PlainHost, "127.0.0.1", 1))
	cookies, err := p.driver.cookies()
	p.must(err)
	scout.Header["Cookie"] = cookies
	return scout
}

// likeness counts the words that a pick shares with a move, less those it does
// not. A prefix of the move beats another pick with the same count.
func likeness(pick, move string) int {
	score, words := 0, strings.Fields(move)
	for _, word := range strings.Fields(pick) {
		if i := slices.Index(words, word); i >= 0 {
			score, words = score+4, slices.Delete(words, i, i+1)
		} else {
			score -= 3
		}
	}
	if strings.HasPrefix(move+" ", pick+" ") {
		score++
	}
	return score
}
