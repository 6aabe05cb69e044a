package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// readStep handles the picks that build a move on the map.
func (p *plan) readStep() bool {
	piece := sky.NoPiece
	if name := p.word(1); name != "" {
		piece, _ = sky.ParsePiece(name) // The steps refuse what is no piece.
	}
	switch p.word(0) {
	case "sail":
		p.readSail()
	case "march":
		p.readMarch(piece)
	case "board", "land":
		p.readCrew(piece)
	case "place":
		p.readPlace()
	case "attack":
		p.readAttack()
	case "end":
		p.prompt = p.T("skyrose.prompt.end-turn")
		p.back()
		p.confirm(p.T("skyrose.button.end-turn"), sky.Move{Verb: sky.End})
	default:
		return false
	}
	return true
}

// propose lights a space. A first tap previews the move, and a second makes it.
func (p *plan) propose(m sky.Move, style markStyle, label msg.Msg) {
	action := p.PickAction(m.String())
	if p.whole && p.move == m {
		style, action, label = chosen, ui.Move(m.String()), msg.New("skyrose.spot.confirm", "Move", label)
		p.confirming = true
	}
	p.marks = append(p.marks, mark{m.At, style, action, label})
}

func (p *plan) readSail() {
	v := p.View
	p.back()
	voyages := v.Voyages(p.Viewer)
	if len(voyages) == 0 {
		p.prompt = p.why(sky.Move{Verb: sky.Sail, At: p.me.Ship})
		return
	}
	remoteness, course := p.course()
	slices.SortStableFunc(voyages, func(a, b sky.Hex) int { return remoteness(a) - remoteness(b) })
	p.voyages = voyages
	p.focus = []sky.Hex{voyages[0], p.me.Ship}
	switch {
	case p.whole && p.can(p.move):
		path := v.SeaReach(p.Viewer, p.me.Ship, v.Turn.SeaRoll).Path(p.move.At)
		p.preview, p.focus[0] = []sky.Step{{Seat: p.Viewer, Piece: sky.Ship, Path: path}}, p.move.At
		place, _ := anchorage(v, p.Viewer, p.move.At)
		p.prompt = p.T("skyrose.prompt.sail-to", "Place", place)
		p.confirm(p.T("skyrose.button.sail"), p.move)
	case p.me.Pieces.At(sky.Aboard) == 0 && len(p.boarders()) > 0:
		p.prompt = p.T("skyrose.prompt.empty-ship")
	default:
		p.prompt = p.T("skyrose.prompt.sail-open-sea", "Roll", v.Turn.SeaRoll)
		if slices.ContainsFunc(voyages, func(at sky.Hex) bool { style, _ := p.berth(at); return style == useful }) {
			p.prompt = p.T("skyrose.prompt.sail", "Roll", v.Turn.SeaRoll)
		}
		if m, advised := p.advises(sky.Sail); advised {
			p.focus[0] = m.At
			p.lead(p.Text(course), p.mine(sky.Ship), p.PickAction(m.String()))
		} else {
			p.offerButton(p.Text(course), p.mine(sky.Ship), p.PickAction(sky.Move{Verb: sky.Sail, At: voyages[0]}.String()))
		}
	}
}

// course ranks the sea by where the viewer's ship is most likely bound, and labels a button that heads there.
// Any free beach comes before open sea, even where a better landfall lies further on.
func (p *plan) course() (remoteness func(sky.Hex) int, label msg.Msg) {
	if p.me.Pieces.At(sky.Aboard) == 0 || !p.me.Castle {
		return p.me.Home().Distance, msg.New("skyrose.button.head-home")
	}
	const openSea = 100
	landfall := p.View.Landfall(p.Viewer)
	return func(at sky.Hex) int {
		if p.View.OffFreeBeach(at) {
			return at.Distance(landfall)
		}
		return openSea + at.Distance(landfall)
	}, msg.New("skyrose.button.head-for-beach")
}

// markVoyages lights the sea. It may be hundreds of spaces, so only the chart asks for it.
func (p *plan) markVoyages() *plan {
	for _, at := range p.voyages {
		style, place := p.berth(at)
		p.propose(sky.Move{Verb: sky.Sail, At: at}, style, msg.New("skyrose.spot.sail-to", "Place", place))
	}
	return p
}

// berth is how to light and name a space that the ship can reach.
func (p *plan) berth(at sky.Hex) (markStyle, any) {
	place, beside := anchorage(p.View, p.Viewer, at)
	if staying := at.Serves(p.me.Home()) && p.me.Ship.Serves(p.me.Home()); beside && !staying {
		return useful, place
	}
	return reachable, place
}

// partyOf reads who marches from the end of a pick that may lack its space.
func (p *plan) partyOf(piece sky.Piece) sky.Move {
	if p.whole {
		return p.move
	}
	m, err := sky.Parse(slices.Concat([]string{"march", piece.String(), sky.Castle.String()}, p.words[min(2, len(p.words)):]))
	if err != nil || m.Party&^p.me.Pieces.Group(piece) != 0 {
		return sky.Move{Verb: sky.March, Piece: piece}
	}
	return m
}

func (p *plan) readMarch(piece sky.Piece) {
	v := p.View
	best, advised := p.advises(sky.March)
	switch {
	case piece != sky.NoPiece:
	case advised:
		piece = best.Piece
	default:
		piece = v.Vanguard(p.Viewer)
	}
	p.back()
	from := p.me.Pieces[piece]
	if !from.Ashore() {
		p.prompt = p.T("skyrose.prompt.not-ashore")
		return
	}
	m := p.partyOf(piece)
	p.focus = []sky.Hex{from}
	for _, m.At = range v.BestMarchesFirst(p.Viewer, m) {
		style := reachable
		if m.At.Terrain() < from.Terrain() || v.FindAt(m.At) {
			style = useful
		}
		p.propose(m, style, msg.New("skyrose.spot.march-to", "Place", describe(v, m.At, sky.Nobody)))
		p.focus = append(p.focus, m.At)
	}
	if board := (sky.Move{Verb: sky.Board, Piece: piece}); p.can(board) && !p.whole {
		p.offerButton(p.T("skyrose.button.board"), p.mine(sky.Ship), ui.Move(board.String()))
	}
	switch {
	case v.Turn.Moved:
		p.prompt = p.T("skyrose.prompt.has-marched", "Piece", p.nameOf(piece), "Count", piece.Strength())
		return
	case p.whole && p.can(p.move):
		p.preview = v.PlanMarch(p.Viewer, p.move)
		p.prompt = p.Text(msg.Sentences(msg.New("skyrose.prompt.march-to", "Place", describe(v, p.move.At, p.Viewer)), p.lagWarning()))
		p.confirm(p.T("skyrose.button.march"), p.move)
		return
	case p.whole:
		p.prompt = p.why(p.move)
	default:
		p.prompt = p.T("skyrose.prompt.march", "Roll", v.Turn.LandRoll, "Piece", p.nameOf(piece))
		p.markShutRing(from)
	}
	p.offerEscorts(m)
	// Whoever has chosen a party of their own is not led away from it.
	if advised && best.Piece == piece && m.Party == 0 && !p.whole {
		p.focus = slices.Insert(p.focus, 1, best.At)
		p.lead(p.T("skyrose.button.best-way"), p.mine(piece), p.PickAction(best.String()))
	}
}

// lagWarning names the pieces that the previewed march would leave behind, if any.
func (p *plan) lagWarning() msg.Msg {
	var names []msg.Msg
	for _, step := range sky.Laggards(p.preview) {
		names = append(names, p.nameOf(step.Piece))
	}
	if len(names) == 0 {
		return msg.Msg{}
	}
	return msg.New("skyrose.prompt.lags", "Pieces", msg.And(names))
}

// offerEscorts lets each other member of the group be left behind, or come too.
func (p *plan) offerEscorts(m sky.Move) {
	group := p.me.Pieces.Group(m.Piece)
	party := m.Party
	if party == 0 {
		party = group
	}
	for escort := range group.Without(m.Piece).All() {
		key, changed := "skyrose.button.leave", sky.Move{Verb: sky.March, Piece: m.Piece, Party: party.Without(escort)}
		if !party.Has(escort) {
			key, changed.Party = "skyrose.button.bring", party.With(escort)
		}
		if changed.Party == group {
			changed.Party = 0
		}
		p.offerButton(p.T(key, "Piece", p.nameOf(escort)), p.mine(escort), p.PickAction(join(changed.String())))
	}
}

// markShutRing shows where a tile is wanting, next to a piece.
func (p *plan) markShutRing(from sky.Hex) {
	for _, at := range from.Neighbours() {
		if tile := at.Terrain().Tile(); at.Terrain() < from.Terrain() && tile != sky.NoTile && !slices.Contains(p.View.Gates, at) {
			p.propose(sky.Move{Verb: sky.Place, At: at}, shut, msg.New("skyrose.spot.closed", "Space", at, "Ring", at.Terrain(), "Tile", tile))
		}
	}
}

func (p *plan) boarders() (pieces []sky.Piece) {
	for piece := sky.Leader; piece < sky.Ship; piece++ {
		if p.can(sky.Move{Verb: sky.Board, Piece: piece}) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// markLandings lights the shore for a passenger, or for the first one.
func (p *plan) markLandings(piece sky.Piece) {
	passengers := p.me.Pieces.At(sky.Aboard)
	asked := passengers.Has(piece)
	if passengers == 0 {
		return
	}
	if !asked {
		piece = passengers.First()
	}
	for _, at := range sky.Shores(p.me.Ship) {
		m, style := sky.Move{Verb: sky.Land, Piece: piece, At: at}, useful
		if p.whole && p.move == m {
			style = chosen
		}
		if p.can(m) && (asked || at != p.me.Home() || !p.me.Castle) {
			label := msg.New("skyrose.spot.land", "Piece", p.nameOf(piece), "Place", describe(p.View, at, sky.Nobody))
			p.marks = append(p.marks, mark{at, style, ui.Move(m.String()), label})
		}
	}
}

// readCrew offers everyone who can board or land.
func (p *plan) readCrew(piece sky.Piece) {
	p.back()
	p.focus = []sky.Hex{p.me.Ship}
	passengers := p.me.Pieces.At(sky.Aboard)
	if p.word(0) == "land" && passengers != 0 {
		p.readLanding(piece, passengers)
		return
	}
	p.prompt = p.T("skyrose.prompt.board")
	boarders := p.boarders()
	for i, boarder := range boarders {
		// Soldiers at home are all alike, so one button does for them.
		if twin := i > 0 && boarder.IsSoldier() && boarders[i-1].IsSoldier() && p.me.Pieces[boarder] == p.me.Pieces[boarders[i-1]]; !twin && boarder != piece {
			m, offer := sky.Move{Verb: sky.Board, Piece: boarder}, p.offerButton
			if m == p.advice().Move && !p.whole {
				offer = p.lead
			}
			offer(p.Text(p.nameOf(boarder)), p.mine(boarder), ui.Move(m.String()))
		}
	}
	switch {
	case p.whole && p.can(p.move):
		p.confirm(p.T("skyrose.button.board-piece", "Piece", p.nameOf(piece)), p.move)
	case p.whole:
		p.prompt = p.why(p.move)
	case len(boarders) == 0:
		p.prompt = p.T("skyrose.prompt.no-boarders")
	}
	if passengers != 0 && len(sky.Shores(p.me.Ship)) > 0 {
		p.offerButton(p.T("skyrose.button.land"), p.mine(passengers.First()), p.PickAction("land"))
	}
}

func (p *plan) readLanding(piece sky.Piece, passengers sky.Set[sky.Piece]) {
	best, advised := p.advises(sky.Land)
	switch {
	case passengers.Has(piece):
	case advised:
		piece = best.Piece
	default:
		piece = passengers.First()
	}
	p.markLandings(piece)
	if len(p.marks) == 0 {
		p.prompt = p.T("skyrose.prompt.no-shore")
		return
	}
	p.prompt = p.T("skyrose.prompt.land", "Piece", p.nameOf(piece))
	p.focus = append(p.focus, p.marks[0].at)
	for other := range passengers.Without(piece).All() {
		p.offerButton(p.T("skyrose.button.land-instead", "Piece", p.nameOf(other)), p.mine(other), p.PickAction("land "+other.String()))
	}
	if len(p.boarders()) > 0 {
		p.offerButton(p.T("skyrose.button.board"), p.mine(sky.Ship), p.PickAction("board"))
	}
	if p.whole && p.can(p.move) {
		best, advised = p.move, true
	}
	if advised && best.Piece == piece {
		p.confirm(p.T("skyrose.button.land-piece", "Piece", p.nameOf(piece)), best)
	}
}

func (p *plan) markPlacings() {
	for _, at := range p.View.Placings(p.Viewer) {
		p.propose(sky.Move{Verb: sky.Place, At: at}, useful, msg.New("skyrose.spot.place", "Tile", at.Terrain().Tile(), "Space", at))
	}
}

func (p *plan) readPlace() {
	p.back()
	p.markPlacings()
	p.focus = p.View.Placings(p.Viewer)
	switch ring := p.move.At.Terrain(); {
	case p.whole && p.can(p.move):
		p.prompt, p.focus = p.T("skyrose.prompt.open-ring", "Ring", ring), []sky.Hex{p.move.At}
		p.confirm(p.T("skyrose.button.place", "Tile", ring.Tile()), p.move)
	case p.whole:
		p.prompt = p.why(p.move)
	case len(p.marks) > 0:
		p.prompt = p.T("skyrose.prompt.place")
		if m, advised := p.advises(sky.Place); advised {
			p.lead(p.T("skyrose.button.best-space"), tileFigure(m.At.Terrain().Tile()), p.PickAction(m.String()))
		}
	case p.View.Turn.Placed:
		p.prompt = p.T("skyrose.refusal.placed")
	default:
		p.prompt = p.T("skyrose.prompt.no-placing", "Goal", p.View.NextGoal(p.Viewer))
	}
}

func (p *plan) markTargets() {
	for _, at := range p.View.Targets(p.Viewer) {
		label := msg.New("skyrose.spot.attack", "Place", describe(p.View, at, sky.Nobody))
		p.marks = append(p.marks, mark{at, hostile, p.PickAction(sky.AttackMove(at, nil).String()), label})
	}
}

func (p *plan) readAttack() {
	if p.whole && p.can(p.move) {
		p.planBattle()
		return
	}
	p.back()
	p.markTargets()
	p.focus = p.View.Targets(p.Viewer)
	switch {
	case p.whole:
		p.prompt = p.why(p.move)
	case len(p.marks) > 0:
		p.prompt = p.T("skyrose.prompt.attack")
		if m, advised := p.advises(sky.Attack); advised {
			p.lead(p.T("skyrose.button.best-target"), plain("swords"), p.PickAction(m.String()))
		}
	case p.View.Turn.Attacked:
		p.prompt = p.T("skyrose.refusal.attacked")
	case p.me.Charms.Has(sky.Drowsy):
		p.prompt = p.T("skyrose.prompt.drowsy")
	default:
		p.prompt = p.T("skyrose.prompt.no-targets")
	}
}
