package cannonfodder

import (
	"quarterdeck/internal/msg"
	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

// squareLabel tells a screen reader what lies on a square.
func (p *plan) squareLabel(square grid.Square, contents []msg.Msg) string {
	if len(contents) == 0 {
		return openWater(p.Language, square)
	}
	if len(contents) == 1 && p.plot.Rocks.Has(square) {
		return bareRock(p.Language, square)
	}
	return p.Text(holding(square, contents))
}

func holding(square grid.Square, contents []msg.Msg) msg.Msg {
	return msg.New("cannon-fodder.square.holds", "Square", square, "Things", msg.Series(contents))
}

var bareRock = ui.KeepWords(1024, func(square grid.Square) msg.Msg {
	return holding(square, []msg.Msg{msg.New("cannon-fodder.square.rock")})
})

var openWater = ui.KeepWords(1024, func(square grid.Square) msg.Msg { return msg.New("cannon-fodder.square.empty", "Square", square) })

func (p *plan) contents(square grid.Square) (things []msg.Msg) {
	if seat, found := p.shipOn(square); found {
		ship := msg.New("cannon-fodder.square.your-ship")
		if seat != p.Viewer {
			ship = msg.New("cannon-fodder.square.their-ship", "Name", p.Names[seat])
		}
		things = append(things, ship, condition(p.plot.Hulls[seat]))
	}
	if bomb, found := p.bombOn(square); found && bomb.Owner == p.Viewer {
		things = append(things, msg.New("cannon-fodder.square.your-bomb"))
	} else if found {
		things = append(things, msg.New("cannon-fodder.square.their-bomb", "Name", p.Names[bomb.Owner]))
	}
	if p.plot.Rocks.Has(square) {
		things = append(things, msg.New("cannon-fodder.square.rock"))
	}
	return things
}

func condition(hull fodder.Hull) msg.Msg {
	if hull.Load != fodder.NoCard {
		return msg.New("cannon-fodder.square.loaded-condition", "Facing", hull.Facing, "HitPoints", hitPoints(hull), "Load", hull.Load)
	}
	return msg.New("cannon-fodder.square.condition", "Facing", hull.Facing, "HitPoints", hitPoints(hull))
}
