package bonetown

import (
	"fmt"
	"slices"

	town "quarterdeck/rules/bonetown"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

const (
	ink      = "#2a1b30"
	cream    = "#f7ecd2"
	lamp     = "#ffd84d"
	alarm    = "#ff7a6b"
	tomb     = "#3b3456"
	unwanted = "#6d6680"

	tokenWidth, tokenHeight = 66, 99
)

func itemSymbol(item town.Item) string { return art.Symbol(item.String()) }

func faceSymbol(character town.Character) string { return art.Symbol("face-" + character.String()) }

func dieSymbol(face int) string { return art.Symbol(fmt.Sprint("die-", face)) }

// tokenBox puts the middle of a token's base on a point.
func tokenBox(feet ui.Point) ui.Box {
	return ui.Box{X: feet.X - tokenWidth/2, Y: feet.Y - tokenHeight*82/90, W: tokenWidth, H: tokenHeight}
}

// feetOf spreads out the tokens that share a place, and leaves room for an item.
func (p *plan) feetOf(seat game.Seat) ui.Point {
	player := p.house.Players[seat]
	if player.Cemetery {
		return graveside(seat)
	}
	crowd, feet, room := p.standingOn(player.At), feetOn(player.At), 72
	if player.At == town.Enter {
		room = 156
	} else if p.house.Items[player.At] != town.NoItem {
		feet.X, room = feet.X-18, 56
	}
	gap := min(room/max(len(crowd)-1, 1), room/3+14)
	return moved(feet, gap*(2*slices.Index(crowd, seat)-len(crowd)+1)/2, 0)
}

// graveside is the seat's own place in the cemetery.
func graveside(seat game.Seat) ui.Point {
	return ui.Point{X: cemeteryBox.X + 84 + 58*int(seat), Y: feetOn(town.Enter).Y}
}

// medal is an item on its disc.
type medal struct {
	item   town.Item
	at     ui.Point
	radius int
	fill   string
	// emblem is the seeker's, so that colour is not the only sign.
	emblem string
	glows  bool
}

func (p *plan) medalAt(item town.Item, at ui.Point) medal {
	m := medal{item: item, at: at, radius: 28, fill: unwanted}
	if seeker, sought := p.house.Seeker(item); sought {
		m.radius, m.fill, m.emblem = 37, p.Colours[seeker].Fill, p.Colours[seeker].Emblem
	} else if item == town.Window {
		m.radius, m.fill = 40, "#ffeeb0"
	}
	return m
}

// medalOn moves an item aside for any tokens on its space.
func (p *plan) medalOn(space town.Space) medal {
	item := p.house.Items[space]
	m := p.medalAt(item, shelfOf(space))
	m.glows = item == p.topic || (p.topic == town.NoItem && p.Seated() && !p.Over && p.me().Wants(item))
	if len(p.standingOn(space)) > 0 {
		m.at, m.radius = moved(m.at, 28, -12), 28
	}
	return m
}

// discClass colours an item's disc outside the chart.
func (p *plan) discClass(item town.Item) string {
	if seeker, sought := p.house.Seeker(item); sought {
		return p.Colours[seeker].Class()
	}
	if item == town.Window {
		return "town-window"
	}
	return "tone-slate"
}

// traced is the latest turn in which anything moved.
func (p *plan) traced() town.Deed {
	if last := p.View.Last; last.From != last.To || last.PutOn != town.Enter {
		return last
	}
	return p.View.Before
}

func (l landing) colour() string {
	if l.outcome == town.Buried {
		return alarm
	}
	return lamp
}

// lit leaves out the way that a previewed move does not take.
func (p *plan) lit() []landing {
	return slices.DeleteFunc(p.landings(), func(l landing) bool { return p.preview.Verb != "" && p.preview.Verb != l.way })
}
