package bonetown

import (
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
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
	all, landings := append(make([]spot, 0, len(wholePath)+2), p.dieSpot()), p.landings()
	for _, space := range wholePath {
		all = append(all, p.spaceSpot(space, landings))
	}
	all = append(all, spot{box: cemeteryBox, action: p.about(cemeteryTopic), label: p.Say(p.Text(p.cemeteryLabel()))})
	moves := 0
	for i, s := range all {
		if s.plays {
			copy(all[moves+1:i+1], all[moves:i])
			all[moves], moves = s, moves+1
		}
	}
	return all
}

func (p *plan) dieSpot() spot {
	switch last := p.View.Last; {
	case p.phase() == town.Rolling:
		return spot{dieBox, ui.Move(string(town.Roll)), p.T("bone-town.button.roll"), true}
	case last.Roll > 0:
		return spot{box: dieBox, label: p.Say(p.T("bone-town.spot.die", "Player", last.Seat, "Roll", last.Roll))}
	}
	return spot{box: dieBox, label: p.T("bone-town.spot.unrolled-die")}
}

func (p *plan) spaceSpot(space town.Space, landings []landing) spot {
	s, here := spot{box: boxOf(space)}, p.placeOf(space)
	for _, l := range landings {
		if l.space == space && p.Asked() {
			return spot{s.box, ui.Move(string(l.way)), p.Say(p.T("bone-town.spot.go."+string(l.way), "Label", here.label())), true}
		}
	}
	switch item := p.house.Items[space]; {
	case p.canPut(space):
		return spot{s.box, p.tap(p.putMove(space)), p.Say(p.T("bone-town.spot.put", "Item", p.held, "Label", here.label())), true}
	case p.held != town.NoItem:
		s.action = p.tap(p.putMove(space))
	case item != town.NoItem:
		s.action = p.about(item.String())
	case space == town.Enter || here.cemetery || here.company != 0:
		s.action = p.about(strconv.Itoa(int(space)))
	}
	s.label = p.Say(placeLabel(p.Language, here))
	return s
}

func (p *plan) canPut(space town.Space) bool {
	return p.held != town.NoItem && slices.Contains(p.Moves, p.putMove(space).String())
}

// place is a space, and what a viewer sees on it.
type place struct {
	space    town.Space
	item     town.Item
	cemetery bool
	// seeker is game.Spectator for an item that nobody seeks.
	seeker, viewer game.Seat
	// company has a bit for each seat that stands there.
	company int
}

func (p *plan) placeOf(space town.Space) place {
	here := place{space: space, item: p.house.Items[space], cemetery: p.edition().IsCemetery(space), seeker: game.Spectator, viewer: p.Viewer}
	if seeker, sought := p.house.Seeker(here.item); sought {
		here.seeker = seeker
	}
	for seat, player := range p.house.Players {
		if player.At == space && !player.Cemetery && !p.View.Out[seat] {
			here.company |= 1 << seat
		}
	}
	return here
}

var placeLabel = ui.KeepWords(8192, place.label)

func (p place) label() msg.Msg {
	facts := append(make([]msg.Msg, 0, 3), msg.New("bone-town.spot.space", "Space", p.space, "Room", p.space.RoomMessage()))
	switch item, seeker, sought := p.item, p.seeker, p.seeker != game.Spectator; {
	case p.cemetery:
		facts = append(facts, msg.New("bone-town.spot.cemetery-space"))
	case sought && seeker == p.viewer:
		facts = append(facts, msg.New("bone-town.spot.your-bone", "Item", item))
	case sought:
		facts = append(facts, msg.New("bone-town.spot.their-bone", "Seeker", seeker, "Item", item))
	case item != town.NoItem:
		facts = append(facts, msg.New("bone-town.spot.item", "Item", item))
	}
	return withCompany(facts, p.standing(), p.viewer)
}

func (p place) standing() (seats []game.Seat) {
	for seat := range game.Seat(town.Game.MaxSeats) {
		if p.company&(1<<seat) != 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (p *plan) standingOn(space town.Space) []game.Seat { return p.placeOf(space).standing() }

func (p *plan) cemeteryLabel() msg.Msg {
	return withCompany([]msg.Msg{msg.New("bone-town.spot.cemetery")}, p.buried(), p.Viewer)
}

// withCompany lists the facts about a place, and then who stands there.
func withCompany(facts []msg.Msg, seats []game.Seat, viewer game.Seat) msg.Msg {
	if len(seats) == 0 {
		return msg.Series(facts)
	}
	players := make([]any, len(seats))
	for i, seat := range seats {
		players[i] = seat
		if seat == viewer {
			players[i] = msg.New("bone-town.spot.you")
		}
	}
	return msg.Series(append(facts, msg.New("bone-town.spot.company", "Players", msg.And(players))))
}

func (p *plan) buried() []game.Seat {
	return slices.DeleteFunc(p.seats(), func(seat game.Seat) bool { return !p.house.Players[seat].Cemetery })
}

func (g goal) class() string {
	if g.later {
		return "town-goal town-later"
	}
	return "town-goal"
}

// whereabouts says where a goal lies, under its name.
func (g goal) whereabouts() msg.Msg {
	switch {
	case g.done:
		return msg.New("bone-town.quest.found")
	case g.space == town.Enter:
		return msg.New("bone-town.quest.unplaced")
	}
	return msg.New("bone-town.quest.lying", "Space", g.space)
}

// label names a goal and says where it lies.
func (g goal) label() msg.Msg {
	switch {
	case g.done:
		return msg.New("bone-town.status.found", "Item", g.item)
	case g.space == town.Enter:
		return msg.New("bone-town.status.unplaced", "Item", g.item)
	}
	return msg.New("bone-town.status.lying", "Item", g.item, "Space", g.space)
}

// promise says what a landing brings, for its button.
func (p *plan) promise(l landing) string {
	switch item := p.house.Items[l.space]; l.outcome {
	case town.Buried:
		return p.T("bone-town.promise.cemetery")
	case town.Won:
		return p.T("bone-town.promise.win")
	case town.Collected:
		return p.T("bone-town.promise.collect", "Item", item)
	case town.Found:
		return p.T("bone-town.promise.shift", "Item", item)
	}
	return p.T("bone-town.promise.room", "Room", l.space.RoomMessage())
}

func (p *plan) heading() msg.Msg {
	if p.View.Phase == town.Placing {
		return msg.New("bone-town.chart.setting-up")
	}
	if p.View.Round > town.LastRound-20 {
		return msg.New("bone-town.chart.late-round", "Round", p.View.Round, "Last", town.LastRound)
	}
	return msg.New("bone-town.chart.round", "Round", p.View.Round)
}
