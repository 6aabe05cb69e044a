package skyrose

import (
	"slices"
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// token is one part of a turn: open, done, or not possible now.
type token struct {
	figure
	pick string
	part control
	// roll is written on a die that has no pips.
	roll       string
	open, done bool
}

func (p *plan) tokens() []token {
	v, turn := p.View, p.View.Turn
	crew := token{figure: p.mine(sky.Leader), pick: "board", part: boardControl, open: len(p.boarders()) > 0}
	if _, landing := p.advises(sky.Land); p.me.Pieces.At(sky.Aboard) != 0 && (landing || !crew.open || p.me.Ship.Coastal()) {
		crew.pick, crew.part, crew.open = "land", landControl, p.lists("land ")
	}
	tile := sky.NoTile
	attack := token{figure: plain("swords"), pick: "attack", part: attackControl, done: turn.Attacked}
	placings, targets := v.Placings(p.Viewer), v.Targets(p.Viewer)
	if len(placings) > 0 {
		tile = placings[0].Terrain().Tile()
	}
	if attack.open = len(targets) > 0; len(targets) == 1 {
		attack.pick = sky.AttackMove(targets[0], nil).String()
	}
	return []token{
		crew,
		{plain("d12"), "sail", sailControl, strconv.Itoa(turn.SeaRoll), v.MaySail(p.Viewer) == nil, turn.Moved},
		{plain("d6-" + strconv.Itoa(turn.LandRoll)), "march", marchControl, "", p.lists("march ") || p.advice().control == marchControl, turn.Moved},
		{tileFigure(tile), "place", tileControl, "", len(placings) > 0, turn.Placed},
		attack,
	}
}

func (p *plan) lists(prefix string) bool {
	return slices.ContainsFunc(p.Moves, func(move string) bool { return strings.HasPrefix(move, prefix) })
}

func (t token) class(urged bool) string {
	switch {
	case !t.open:
		return "btn sky-token sky-spent"
	case urged:
		return "btn sky-token btn-primary"
	}
	return "btn sky-token"
}

func (t token) state() msg.Msg {
	switch {
	case t.done:
		return msg.New("skyrose.turn.done")
	case !t.open:
		return msg.New("skyrose.turn.not-now")
	}
	return msg.Msg{}
}

// tab opens a sheet.
type tab struct {
	figure
	sheet, label string
	// badge is a small count on the tab.
	badge string
	// seals replace the figure.
	seals []charm
	// urged is set where the advice leads.
	urged bool
}

func (t tab) class() string {
	if t.urged {
		return "btn sky-tab btn-primary"
	}
	return "btn sky-tab"
}

func castTabClass(urged bool) string { return tab{urged: urged}.class() + " sky-cast-tab" }

func (p *plan) tabs() (tabs []tab) {
	tabs = append(tabs, tab{figure: plain("store"), sheet: storeSheet, label: p.Text(storeControl), urged: p.urges(storeControl)})
	if p.me != nil {
		tabs = append(tabs, tab{figure: plain("backs"), sheet: cardsSheet, label: p.T("skyrose.tab.cards"), badge: strconv.Itoa(len(p.me.Hand))})
	}
	if p.me != nil && p.View.Seats() > 1 {
		trade := tab{figure: plain("scales"), sheet: tradeSheet, label: p.Text(tradeControl), urged: p.urges(tradeControl)}
		if offers := len(p.offersToMe()); offers > 0 {
			trade.badge = strconv.Itoa(offers)
		}
		tabs = append(tabs, trade)
	}
	tabs = append(tabs, tab{figure: plain("laurel"), sheet: scoreSheet, label: p.T("skyrose.tab.score")})
	if len(allCharms(p.View)) > 0 || recentCast(p.View) != nil {
		tabs = append(tabs, p.effectsTab())
	}
	return tabs
}

// closing is the action that puts the open sheet away.
func (p *plan) closing() ui.Action {
	if p.reportDue() || (p.View.Last.Verb == "battle" && p.Asked()) || p.aftermath() != "" {
		return p.BackAction(showMap)
	}
	return p.BackAction("")
}
