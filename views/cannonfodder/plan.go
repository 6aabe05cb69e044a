package cannonfodder

import (
	"slices"

	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// lookAt starts the pick that asks what lies on a square.
const lookAt = "look"

// plan is a scene with its pick understood.
type plan struct {
	scene
	paper
	plot *fodder.Plot
	// picked is false when the pick is empty or makes no sense.
	picked bool
	// card is the chosen card, whether or not it can be played.
	card fodder.Card
	// tries holds what is being previewed: one move, or the two sides of a tack or slip.
	tries []trial
	// subject is the square that the viewer asked about.
	subject grid.Square
}

// trial is a move, and the table as it would leave it.
type trial struct {
	fodder.Deed
	plot *fodder.Plot
}

func try(plot fodder.Plot, seat game.Seat, move fodder.Move) trial {
	return trial{plot.Resolve(seat, move), &plot}
}

func readPlan(s scene) *plan {
	p := &plan{scene: s, paper: paper{s.View.Sea}, plot: s.View.Plot()}
	if s.Over || s.PickPrefix == "" {
		return p
	}
	p.picked = p.readLook() || p.readMove()
	switch {
	case p.picked:
	case p.Question() == string(fodder.Placing):
		p.preview(p.berthOn(p.firstShore()))
	case p.Question() == string(fodder.Slipping):
		for square := range s.View.Latest().Slips.All() {
			p.preview(fodder.Move{Verb: fodder.Slip, At: square})
		}
	}
	return p
}

func (p *plan) preview(moves ...fodder.Move) {
	for _, move := range moves {
		p.tries = append(p.tries, try(*p.plot, p.Viewer, move))
	}
}

func (p *plan) readLook() bool {
	if words := p.PickWords(); len(words) == 2 && words[0] == lookAt {
		if square, err := p.sea.Parse(words[1]); err == nil && len(p.contents(square)) > 0 {
			p.subject = square
		}
	}
	return p.subject != grid.Nowhere
}

func (p *plan) readMove() bool {
	parsed, err := fodder.Game.Parse(p.Pick)
	move, whole := parsed.(fodder.Move)
	whole = whole && err == nil
	if p.Pick == fodder.Tack.String() {
		move = fodder.Move{Verb: fodder.Play, Card: fodder.Tack}
	} else if !whole {
		return false
	}
	if move.Verb != fodder.Play {
		if p.Can(move.String()) {
			p.preview(move)
		}
		return len(p.tries) > 0
	}
	if !p.holds(move.Card) {
		return false
	}
	switch p.card = move.Card; {
	case !p.Seated() || p.plot.Hulls[p.Viewer].At == grid.Nowhere:
	case whole:
		p.preview(move)
	default:
		p.preview(tack(fodder.Port), tack(fodder.Starboard))
	}
	return true
}

func tack(side fodder.Card) fodder.Move {
	return fodder.Move{Verb: fodder.Play, Card: fodder.Tack, Side: side}
}

// holds reports whether the viewer can see such a card in a hand.
func (p *plan) holds(card fodder.Card) bool {
	return slices.ContainsFunc(p.View.Ships[:], func(ship fodder.ShipView) bool {
		return slices.Contains(ship.Order, card) || slices.Contains(ship.Fire, card)
	})
}

// ready reports whether what is previewed may be played now.
func (p *plan) ready() bool { return len(p.tries) > 0 && p.Can(p.tries[0].Move.String()) }

func (p *plan) placing() bool { return len(p.tries) == 1 && p.tries[0].Move.Verb == fodder.Place }

func (p *plan) shipOn(square grid.Square) (game.Seat, bool) {
	i := slices.IndexFunc(p.plot.Hulls[:], func(hull fodder.Hull) bool { return hull.At == square })
	return game.Seat(i), i >= 0 && square != grid.Nowhere
}

func (p *plan) bombOn(square grid.Square) (fodder.Bomb, bool) {
	for _, bomb := range p.View.Bombs {
		if bomb.At == square {
			return bomb, true
		}
	}
	return fodder.Bomb{}, false
}

// detonations lists the viewer's bombs that may be set off now, as moves.
func (p *plan) detonations() (moves []string) {
	for _, bomb := range p.View.Bombs {
		if move := (fodder.Move{Verb: fodder.Detonate, At: bomb.At}).String(); slices.Contains(p.Moves, move) {
			moves = append(moves, move)
		}
	}
	return moves
}

func (p *plan) firstShore() grid.Direction {
	if rival := p.plot.Hulls[fodder.Rival(p.Viewer)].At; rival != grid.Nowhere {
		return p.plot.Shore(rival).Opposite()
	}
	return grid.South
}

// berthOn proposes the middle of an edge, facing the open sea. It moves along
// if a rock lies close ahead.
func (p *plan) berthOn(shore grid.Direction) fodder.Move {
	mid := int(p.sea) / 2
	square := grid.At(mid, mid)
	for p.sea.Step(square, shore) != grid.Nowhere {
		square = p.sea.Step(square, shore)
	}
	for {
		move := fodder.Move{Verb: fodder.Place, At: square, Facing: shore.Opposite()}
		run := try(*try(*p.plot, p.Viewer, move).plot, p.Viewer, fodder.Move{Verb: fodder.Play, Card: fodder.FullSpeed})
		if square = p.sea.Step(square, shore.Right()); run.Damage(p.Viewer) == 0 || p.plot.Shore(square) == 0 {
			return move
		}
	}
}
