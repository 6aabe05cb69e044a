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
	// part ends the key of its label.
	pick, part string
	// roll is written on a die that has no pips.
	roll       string
	open, done bool
}

func (p *plan) tokens() []token {
	v, turn := p.View, p.View.Turn
	crew := token{figure: p.mine(sky.Leader), pick: "board", part: "board", open: len(p.boarders()) > 0}
	if p.me.Pieces.At(sky.Aboard) != 0 && (!crew.open || p.me.Ship.Coastal()) {
		crew.pick, crew.part, crew.open = "land", "land", p.lists("land ")
	}
	tile := sky.NoTile
	attack := token{figure: plain("swords"), pick: "attack", part: "attack", done: turn.Attacked}
	placings, targets := v.Placings(p.Viewer), v.Targets(p.Viewer)
	if len(placings) > 0 {
		tile = placings[0].Terrain().Tile()
	}
	if attack.open = len(targets) > 0; len(targets) == 1 {
		attack.pick = sky.AttackMove(targets[0], nil).String()
	}
	return []token{
		crew,
		{plain("d12"), "sail", "sail", strconv.Itoa(turn.SeaRoll), v.MaySail(p.Viewer) == nil, turn.Moved},
		{plain("d6-" + strconv.Itoa(turn.LandRoll)), "march", "march", "", p.lists("march "), turn.Moved},
		{tileFigure(tile), "place", "tile", "", len(placings) > 0, turn.Placed},
		attack,
	}
}

func (p *plan) lists(prefix string) bool {
	return slices.ContainsFunc(p.Moves, func(move string) bool { return strings.HasPrefix(move, prefix) })
}

// nextToken is the part of the turn that most likely comes next.
func (p *plan) nextToken() string {
	v, me := p.View, p.me
	vanguard := v.Vanguard(p.Viewer)
	depth := me.Pieces[vanguard].Terrain()
	fresh := func(at sky.Hex) bool { return !me.Opened.Has(at.Terrain().Tile()) }
	switch {
	case !me.Castle && len(v.Targets(p.Viewer)) > 0:
		return "attack"
	case !me.Castle && v.Turn.Attacked && !p.can(sky.Move{Verb: sky.Buy, Ware: sky.NewCastle}):
		return "end"
	case !me.Castle, p.mustShop():
		return storeSheet
	case me.Ship.Serves(me.Home()) && len(p.boarders()) > 0:
		return "board"
	case me.Ship.Coastal() && p.lists("land "):
		return "land"
	case slices.ContainsFunc(v.Placings(p.Viewer), fresh):
		return "tile"
	case slices.Contains(v.Targets(p.Viewer), sky.Castle):
		return "attack"
	case vanguard != sky.NoPiece && depth > sky.Canyon && !v.Turn.Moved:
		return "march"
	case vanguard == sky.NoPiece && v.MaySail(p.Viewer) == nil:
		return "sail"
	}
	return "end"
}

func (t token) class(next string) string {
	switch {
	case !t.open:
		return "btn sky-token sky-spent"
	case t.part == next:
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

func (p *plan) tabs() (tabs []tab) {
	tabs = append(tabs, tab{figure: plain("store"), sheet: storeSheet, label: p.T("skyrose.tab.store"), urged: p.myTurn() && p.sheet == "" && len(p.buttons) == 0 && p.mustShop()})
	if p.me != nil {
		tabs = append(tabs, tab{figure: plain("backs"), sheet: cardsSheet, label: p.T("skyrose.tab.cards"), badge: strconv.Itoa(len(p.me.Hand))})
	}
	if p.me != nil && p.View.Seats() > 1 {
		trade := tab{figure: plain("scales"), sheet: tradeSheet, label: p.T("skyrose.tab.trade")}
		if offers := len(p.offersToMe()); offers > 0 {
			trade.badge = strconv.Itoa(offers)
		}
		tabs = append(tabs, trade)
	}
	tabs = append(tabs, tab{figure: plain("laurel"), sheet: scoreSheet, label: p.T("skyrose.tab.score")})
	if len(allCharms(p.View)) > 0 || recentCast(p.View) != nil {
		tabs = append(tabs, p.effectsTab())
	}
	if p.View.Report != nil {
		tabs = append(tabs, tab{figure: plain("blast"), sheet: reportSheet, label: p.T("skyrose.tab.battle")})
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
