package skyrose

import (
	"iter"
	"slices"

	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// spot is a named place on the chart.
type spot struct {
	at     ui.Point
	action ui.Action
	label  string
}

// spots lists the lit spaces first, for the keyboard, and then all who stand on the map. The rest is scenery.
func (p *plan) spots() (spots []spot, rest []scenery) {
	v := p.View
	spots = make([]spot, 0, len(p.marks)+6*len(v.Players))
	rest = make([]scenery, 0, len(v.Finds)+len(v.Gates)+len(v.Monsters))
	taken := func(at ui.Point) bool {
		for i := range spots {
			if spots[i].at == at {
				return true
			}
		}
		return false
	}
	add := func(at ui.Point, action ui.Action, label string) {
		if !taken(at) {
			spots = append(spots, spot{at, action, p.Say(label)})
		}
	}
	about := func(at sky.Hex) {
		// A home comes up once for each piece on it, and is described only once.
		if !taken(centre(at)) {
			add(centre(at), p.PickAction("about "+at.String()), sightLabel(p.Language, sightOf(v, at)))
		}
	}
	aboutScenery := func(at sky.Hex) {
		if !taken(centre(at)) && !slices.ContainsFunc(rest, func(s scenery) bool { return s.at == at }) {
			rest = append(rest, sceneryAt(v, at))
		}
	}
	for _, m := range p.marks {
		add(centre(m.at), m.action, p.Text(m.label))
	}
	if p.myTurn() {
		p.ownSpots(add)
	}
	for seat := range v.Seats() {
		player := &v.Players[seat]
		for _, at := range append(append(make([]sky.Hex, 0, 32), player.Ship, player.Home(), player.Crab), player.Pieces[:]...) {
			if at.OnMap() {
				about(at)
			}
		}
	}
	about(sky.Castle)
	for _, find := range v.Finds {
		aboutScenery(find.At)
	}
	for _, at := range slices.Concat(v.Gates, v.Monsters) {
		aboutScenery(at)
	}
	return spots, rest
}

const sceneryInAGroup = 8

// groups cuts the scenery after certain spaces, so that a piece which is found or covered changes only its own group.
func groups(all []scenery) iter.Seq[[]scenery] {
	return func(yield func([]scenery) bool) {
		from := 0
		for i, s := range all {
			if s.at%5 == 0 || i+1 == from+sceneryInAGroup || i+1 == len(all) {
				if !yield(all[from : i+1]) {
					return
				}
				from = i + 1
			}
		}
	}
}

func groupOf(some []scenery) (group [sceneryInAGroup]scenery) {
	copy(group[:], some)
	return group
}

var ownShipLabel = ui.KeepWords(2048, func(s sight) msg.Msg { return msg.New("skyrose.spot.own-ship", "Place", s.seenBy(sky.Nobody)) })

func (p *plan) ownSpots(add func(ui.Point, ui.Action, string)) {
	v := p.View
	if p.me.Ship != sky.Nowhere {
		add(centre(p.me.Ship), p.PickAction("sail"), ownShipLabel(p.Language, sightOf(v, p.me.Ship)))
	}
	for piece := sky.Leader; piece < sky.Ship; piece++ {
		at := p.me.Pieces[piece]
		if !at.OnMap() {
			continue
		}
		switch board, name := (sky.Move{Verb: sky.Board, Piece: piece}), p.nameOf(piece); {
		case at.Ashore():
			add(centre(at), p.PickAction("march "+piece.String()), p.T("skyrose.spot.own-piece", "Piece", name, "Space", at, "Ring", at.Terrain()))
		case p.can(board):
			add(standing(v, p.Viewer, piece), ui.Move(board.String()), p.T("skyrose.spot.board", "Piece", name))
		default:
			add(standing(v, p.Viewer, piece), p.PickAction(board.String()), p.T("skyrose.spot.at-home", "Piece", name))
		}
	}
}
