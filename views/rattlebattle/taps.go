package rattlebattle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

const (
	// dieSpot is the side of a die's tap target, and gridCell that of an aim's.
	dieSpot  = 24
	gridCell = 40
)

// tap is a named part of the sea.
type tap struct {
	box    ui.Box
	action ui.Action
	label  string
	// pick is what a die answers to when the script finds it nearest to a tap.
	pick string
	at   rb.Point
}

func point(p rb.Point) ui.Point { return ui.Point{X: p.X, Y: p.Y} }

func (p *plan) taps() []tap {
	if p.showsRibbon() {
		return append([]tap{{box: ribbonBox, label: p.Text(p.spokenChain())}}, p.pictureTaps()...)
	}
	return p.pictureTaps()
}

func (p *plan) pictureTaps() []tap {
	switch {
	case p.topic == aboutAdventure:
		return nil
	case p.closeUp() != nil:
		return []tap{{box: wholeBox, action: p.BackAction(p.previous()), label: p.T("rattle-battle.chart.whole-sea")}}
	case p.topic == aboutRecap:
		return p.wreckTaps(nil, aboutRecap+" ")
	case p.View.Phase == rb.Settling:
		sheet := p.sheet()
		taps := sheet.taps(p.Frame)
		if losses := p.shownLosses(sheet); len(losses) > 0 {
			opens := p.PickAction(withTopic(p.draft, aboutRecap+" "+losses[0].victim.String()))
			taps = append(taps, tap{box: lossesBox, action: opens, label: p.T("rattle-battle.report.losses", "Count", len(losses))})
		}
		return taps
	case p.inHarbour():
		var taps []tap
		for _, b := range p.buildings() {
			taps = append(taps, tap{box: b.box, action: p.about(b.topic), label: p.Text(b.about())})
		}
		return taps
	case p.asks(rb.PlacingRuler):
		return p.rulerTaps()
	case !p.atSea():
		return nil
	}
	if _, aiming := p.aiming(); aiming || p.draft != "" {
		return append(p.dieTaps(), p.gridTaps()...)
	}
	return p.wreckTaps(p.dieTaps(), "")
}

type seenDie struct {
	die    rb.Die
	viewer game.Seat
}

var wreckLabel = ui.KeepWords(512, func(s seenDie) msg.Msg { return msg.New("rattle-battle.chart.wreck", "Ship", s.die.SeenBy(s.viewer)) })

// wreckTaps adds a tap for each wreck, whose topic follows a prefix.
func (p *plan) wreckTaps(taps []tap, prefix string) []tap {
	f := p.film()
	for _, ship := range f.table.Ships {
		if at := f.place(ship.Die); ship.Status == rb.Sunk {
			t := tap{box: ui.Around(point(at), dieSpot), at: at, pick: withTopic(p.draft, prefix+ship.Die.String())}
			if t.label = p.Say(wreckLabel(p.Language, seenDie{ship.Die, p.Viewer})); !crowded(taps, at) {
				t.action = p.PickAction(t.pick)
			}
			taps = append(taps, t)
		}
	}
	return taps
}

// crowded reports whether a target at a place would lie over an earlier one.
func crowded(taps []tap, at rb.Point) bool {
	return slices.ContainsFunc(taps, func(other tap) bool {
		off := other.at.Minus(at)
		return other.action != ui.Action{} && max(off.X, -off.X, off.Y, -off.Y) < dieSpot
	})
}

// dieTaps names every die. Only those with room for it get a target of their
// own: the script and the row of choices reach the rest.
func (p *plan) dieTaps() []tap {
	dice, offers := p.View.Targets(nil), p.offers()
	for ship := range p.View.Afloat() {
		if owner := p.View.Owner(ship.Die); owner == p.Viewer && p.Seated() {
			dice = slices.Insert(dice, 0, ship.Die)
		} else if owner != rb.Nobody {
			dice = append(dice, ship.Die)
		}
	}
	_, aiming := p.aiming()
	taps := make([]tap, len(dice), len(dice)+len(p.View.Ships)/2)
	for i, die := range dice {
		at := p.film().place(die)
		t := tap{box: ui.Around(point(at), dieSpot), label: p.describe(die), at: at, pick: offers[die]}
		if t.pick == "" && !aiming && die != p.die {
			t.pick = withTopic("", die.String())
		}
		if t.pick != "" && !aiming && !crowded(taps[:i], at) {
			t.action = p.PickAction(t.pick)
		}
		taps[i] = t
	}
	return taps
}

// gridTaps is the coarse grid of aims, which needs no script.
func (p *plan) gridTaps() (taps []tap) {
	aim, aiming := p.aiming()
	for cell := 0; aiming && cell < 49; cell++ {
		aim.At = rb.Point{X: cell%7*gridCell + gridCell/2, Y: cell/7*gridCell + gridCell/2}
		if p.worthMaking(aim) {
			label := p.T("rattle-battle.chart.aim", "X", aim.At.X, "Y", aim.At.Y)
			taps = append(taps, tap{box: ui.Around(point(aim.At), gridCell), action: p.propose(aim, ""), label: label})
		}
	}
	return taps
}

func (p *plan) rulerTaps() (taps []tap) {
	for x := gridCell / 2; x < rb.BoxSize; x += gridCell {
		move := rb.Move{Verb: rb.Ruler, Count: min(x, rb.BoxSize-x), East: x > rb.Centre.X}
		label := p.T("rattle-battle.chart.wall-off", "Side", rulerName(move))
		taps = append(taps, tap{box: ui.Box{X: x - gridCell/2, W: gridCell, H: rb.BoxSize}, action: p.propose(move, ""), label: label})
	}
	return taps
}

// aimPoint is where the crosshair stands.
func (p *plan) aimPoint() rb.Point {
	switch {
	case p.whole && p.move.Target != rb.NoDie:
		at, _ := p.View.Locate(p.move.Target)
		return at
	case p.whole && p.move.Verb != rb.Pass:
		return p.move.At
	case p.move.Ship != rb.NoDie:
		return p.ship().Point
	}
	return rb.Centre
}

// scriptData tells board.js what a tap, a drag or an arrow key may pick.
func (p *plan) scriptData() templ.Attributes {
	if p.PickPrefix == "" {
		return nil
	}
	data := templ.Attributes{"data-sea": p.PickPrefix}
	if aim, aiming := p.aiming(); aiming && p.topic != aboutRecap && p.topic != aboutAdventure && p.wreck == rb.NoDie {
		at, from, reach := p.aimPoint(), rb.Centre, 2*rb.BoxSize
		if aim.Verb == rb.Play {
			from, reach = p.ship().Point, p.View.Reach(p.Viewer, aim.Card)
		}
		data["data-aim"] = strings.TrimSuffix(aim.String(), " 0 0")
		data["data-limits"] = fmt.Sprint(at.X, at.Y, from.X, from.Y, reach, p.View.West, rb.BoxSize-p.View.East)
	}
	return data
}
