package bonetown

import (
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	town "quarterdeck/rules/bonetown"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// The picks that are not moves.
const (
	aboutPick = "about "
	holdPick  = "place "
	// cemeteryTopic is explained like an item, by name.
	cemeteryTopic = "cemetery"
)

// plan is a scene with its pick understood.
type plan struct {
	scene
	house *town.State
	// preview is a whole legal move that came as the pick.
	preview town.Move
	// held is the item for which the viewer is choosing a space.
	held town.Item
	// note replaces the prompt. It explains the topic, or why a move is refused.
	note  msg.Msg
	topic town.Item
}

func readPlan(s scene) *plan {
	p := &plan{scene: s, house: s.View.State()}
	switch p.phase() {
	case town.Shifting:
		p.held = p.house.Underfoot()
	case town.Placing:
		p.hold(p.house.Unplaced()[0])
		bones := p.me().Character.Bones()
		p.hold(bones[1])
		p.hold(bones[0])
	}
	if topic, asks := strings.CutPrefix(s.Pick, aboutPick); asks {
		p.explain(topic)
	} else if s.Asked() && s.Pick != "" {
		p.readMove()
	}
	return p
}

// phase is what the viewer is being asked, or "".
func (p *plan) phase() town.Phase { return town.Phase(p.Question()) }

func (p *plan) me() *town.Player { return &p.house.Players[p.Viewer] }

func (p *plan) edition() *town.Edition { return town.Numbers(p.View.Revision) }

func (p *plan) hold(item town.Item) {
	if p.phase() == town.Placing && slices.Contains(p.house.Unplaced(), item) {
		p.held = item
	}
}

func (p *plan) readMove() {
	if item, err := town.ParseItem(strings.TrimPrefix(p.Pick, holdPick)); err == nil {
		p.hold(item)
	}
	parsed, err := town.Game.Parse(p.Pick)
	move, own := parsed.(town.Move)
	if err != nil || !own {
		return
	}
	p.hold(move.Item)
	if p.note = p.Refusal(p.Pick); p.note.IsZero() {
		p.preview = move
	}
}

// putMove is the move that puts the held item on a space.
func (p *plan) putMove(space town.Space) town.Move {
	if p.phase() == town.Placing {
		return town.Move{Verb: town.Place, Item: p.held, To: space}
	}
	return town.Move{Verb: town.Shift, To: space}
}

// tap makes a move, or picks it so that the prompt says why it is refused.
func (p *plan) tap(move town.Move) ui.Action {
	if p.Can(move.String()) {
		return ui.Move(move.String())
	}
	return p.PickAction(move.String())
}

// about explains a topic, and on a second tap puts the explanation away.
func (p *plan) about(topic string) ui.Action {
	if p.Pick == aboutPick+topic {
		return p.BackAction("")
	}
	return p.PickAction(aboutPick + topic)
}

// landing is one way that the player on turn may go.
type landing struct {
	way     town.Verb
	space   town.Space
	outcome town.Outcome
}

// landings are shown to everyone, so that onlookers can follow the choice.
func (p *plan) landings() []landing {
	if p.house.Phase != town.Walking || p.Over {
		return nil
	}
	var landings []landing
	for _, move := range p.house.Legal(p.house.Turn, nil) {
		space := p.house.Landing(move.Verb)
		landings = append(landings, landing{move.Verb, space, p.house.Awaits(p.house.Turn, space)})
	}
	return landings
}

// seats lists the seats that are still playing.
func (p *plan) seats() []game.Seat {
	var seats []game.Seat
	for seat, out := range p.View.Out {
		if !out {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}

// goal is one of the three things that a player must reach.
type goal struct {
	item town.Item
	// space is Enter for an item that is not in the house.
	space town.Space
	done  bool
	// later marks the window while a bone is missing.
	later bool
}

// lying reports whether the goal is still somewhere in the house.
func (g goal) lying() bool { return !g.done && g.space != town.Enter }

func (p *plan) goals(seat game.Seat) []goal {
	player := &p.house.Players[seat]
	bones := player.Character.Bones()
	goals := make([]goal, 0, len(bones)+1)
	for _, item := range append(bones[:], town.Window) {
		space, _ := p.house.Where(item)
		won := p.house.Last.Outcome == town.Won && p.house.Last.Seat == seat
		goals = append(goals, goal{item: item, space: space, done: won || player.Has(item), later: !player.Wants(item)})
	}
	return goals
}

// nextGoals are the bones, and the window once both are found.
func (p *plan) nextGoals(seat game.Seat) []goal {
	if p.house.Players[seat].Ready() {
		return p.goals(seat)[town.BonesNeeded:]
	}
	return p.goals(seat)[:town.BonesNeeded]
}
