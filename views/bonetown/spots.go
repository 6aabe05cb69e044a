package bonetown

import (
	"fmt"
	"slices"
	"strconv"

	town "quarterdeck/rules/bonetown"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// spot is a named part of the chart.
type spot struct {
	box    ui.Box
	action ui.Action
	label  string
	// plays is set when a tap makes a move.
	plays bool
}

// spots lists the die, every space and the cemetery. Those that make a move come
// first, so that one press of Tab reaches them.
func (p *plan) spots() []spot {
	all := []spot{p.dieSpot()}
	for _, space := range wholePath {
		all = append(all, p.spaceSpot(space))
	}
	all = append(all, spot{box: cemeteryBox, action: p.about(cemeteryTopic), label: p.Say("The cemetery" + p.company(p.buried()))})
	moves := slices.DeleteFunc(slices.Clone(all), func(s spot) bool { return !s.plays })
	return append(moves, slices.DeleteFunc(all, func(s spot) bool { return s.plays })...)
}

func (p *plan) dieSpot() spot {
	switch last := p.View.Last; {
	case p.phase() == town.Rolling:
		return spot{dieBox, ui.Move(string(town.Roll)), "Roll the die", true}
	case last.Roll > 0:
		return spot{box: dieBox, label: p.Say(fmt.Sprintf("The die: %v rolled a %d", last.Seat, last.Roll))}
	}
	return spot{box: dieBox, label: "The die, not yet rolled"}
}

func (p *plan) spaceSpot(space town.Space) spot {
	s := spot{box: boxOf(space), label: p.Say(p.spaceLabel(space))}
	for _, l := range p.landings() {
		if l.space == space && p.Asked() {
			return spot{s.box, ui.Move(string(l.way)), "Go " + string(l.way) + ": " + s.label, true}
		}
	}
	switch item := p.house.Items[space]; {
	case p.canPut(space):
		s.action, s.plays, s.label = p.tap(p.putMove(space)), true, "Put the "+p.held.Title()+" here: "+s.label
	case p.held != town.NoItem:
		s.action = p.tap(p.putMove(space))
	case item != town.NoItem:
		s.action = p.about(item.String())
	case space == town.Enter || p.edition().IsCemetery(space) || len(p.standingOn(space)) > 0:
		s.action = p.about(strconv.Itoa(int(space)))
	}
	return s
}

func (p *plan) canPut(space town.Space) bool {
	return p.held != town.NoItem && slices.Contains(p.Moves, p.putMove(space).String())
}

// spaceLabel says what is on a space, with seats as placeholders.
func (p *plan) spaceLabel(space town.Space) string {
	label := ui.Capitalised(space.Title()) + ", " + space.Room()
	item := p.house.Items[space]
	seeker, sought := p.house.Seeker(item)
	switch {
	case p.edition().IsCemetery(space):
		label += ", cemetery space"
	case sought && seeker == p.Viewer:
		label += ", your " + item.Title()
	case sought:
		label += fmt.Sprintf(", %v's %s", seeker, item.Title())
	case item != town.NoItem:
		label += ", the " + item.Title()
	}
	return label + p.company(p.standingOn(space))
}

func (p *plan) company(seats []game.Seat) string {
	if len(seats) == 0 {
		return ""
	}
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = seat.String()
		if seat == p.Viewer {
			names[i] = "you"
		}
	}
	return ", with " + game.List(names, "and")
}

func (p *plan) standingOn(space town.Space) []game.Seat {
	return slices.DeleteFunc(p.seats(), func(seat game.Seat) bool {
		return p.house.Players[seat].At != space || p.house.Players[seat].Cemetery
	})
}

func (p *plan) buried() []game.Seat {
	return slices.DeleteFunc(p.seats(), func(seat game.Seat) bool { return !p.house.Players[seat].Cemetery })
}

// whereabouts says where a goal lies.
func (g goal) whereabouts() string {
	switch {
	case g.done:
		return "found"
	case g.space == town.Enter:
		return "not placed"
	}
	return fmt.Sprint("on ", g.space)
}

// promise says what a landing brings, for its button.
func (p *plan) promise(l landing) string {
	switch item := p.house.Items[l.space]; l.outcome {
	case town.Buried:
		return "to the cemetery!"
	case town.Won:
		return "and win!"
	case town.Collected:
		return "get your " + item.Title() + "!"
	case town.Found:
		return "move the " + item.Title()
	}
	return "the " + l.space.Room()
}

func (p *plan) heading() string {
	if p.View.Phase == town.Placing {
		return "Setting up"
	}
	if p.View.Round > town.LastRound-20 {
		return fmt.Sprintf("Round %d of %d", p.View.Round, town.LastRound)
	}
	return fmt.Sprint("Round ", p.View.Round)
}
