package bonetown

import (
	"strconv"

	"quarterdeck/internal/msg"
	town "quarterdeck/rules/bonetown"
)

func (p *plan) prompt() msg.Msg {
	switch {
	case !p.note.IsZero():
		return p.note
	case p.Over:
		return msg.Msg{}
	case p.preview.To != town.Enter:
		return msg.New("bone-town.prompt.confirm-put", "Item", p.held, "Space", p.preview.To)
	}
	switch p.phase() {
	case town.Placing:
		return msg.New("bone-town.prompt.place", "Item", p.held)
	case town.Rolling:
		return p.rollPrompt()
	case town.Walking:
		return p.walkPrompt()
	case town.Shifting:
		return p.shiftPrompt()
	}
	return p.waitingPrompt()
}

func (p *plan) rollPrompt() msg.Msg {
	if p.me().Cemetery {
		if p.View.Mercy && p.View.Misses[p.Viewer]+1 >= town.MercyRolls {
			return msg.New("bone-town.prompt.roll-with-mercy")
		}
		return msg.New("bone-town.prompt.roll-in-cemetery", "Roll", town.Faces)
	}
	var wanted []msg.Msg
	for _, g := range p.nextGoals(p.Viewer) {
		if g.lying() {
			wanted = append(wanted, msg.New("bone-town.prompt.goal", "Item", g.item, "Space", g.space))
		}
	}
	switch {
	case len(wanted) == 0:
		return msg.New("bone-town.prompt.roll")
	case p.me().Ready():
		return msg.New("bone-town.prompt.roll-for-window", "Goal", wanted[0])
	}
	return msg.New("bone-town.prompt.roll-for-bones", "Goals", msg.And(wanted))
}

func (p *plan) walkPrompt() msg.Msg {
	landings := p.landings()
	switch {
	case len(landings) > 1:
		return msg.New("bone-town.prompt.choose-way", "Roll", p.View.Roll)
	case landings[0].outcome == town.Buried:
		return msg.New("bone-town.prompt.only-cemetery", "Roll", p.View.Roll)
	}
	return msg.New("bone-town.prompt.only-way."+string(landings[0].way), "Roll", p.View.Roll)
}

func (p *plan) shiftPrompt() msg.Msg {
	if p.held == town.Window {
		return msg.New("bone-town.prompt.shift-window")
	}
	if seeker, sought := p.house.Seeker(p.held); sought {
		return msg.New("bone-town.prompt.shift-rivals-bone", "Seeker", seeker, "Item", p.held)
	}
	return msg.New("bone-town.prompt.shift-spare-bone", "Item", p.held)
}

func (p *plan) waitingPrompt() msg.Msg {
	turn := p.View.Turn
	switch {
	case p.View.Phase == town.Placing:
		return msg.New("bone-town.prompt.is-placing", "Player", turn)
	case p.View.Phase == town.Walking:
		return msg.New("bone-town.prompt.is-walking", "Player", turn, "Roll", p.View.Roll)
	case p.View.Phase == town.Shifting:
		return msg.New("bone-town.prompt.is-shifting", "Player", turn, "Item", p.house.Underfoot())
	case p.View.Players[turn].Cemetery:
		return msg.New("bone-town.prompt.is-in-cemetery", "Player", turn)
	}
	return msg.New("bone-town.prompt.is-rolling", "Player", turn)
}

// explain takes an item's name, a space's number or the cemetery.
func (p *plan) explain(topic string) {
	if item, err := town.ParseItem(topic); err == nil {
		p.topic, p.note = item, p.aboutItem(item)
		return
	}
	number, err := strconv.Atoi(topic)
	switch space := town.Space(number); {
	case topic == cemeteryTopic && p.View.Mercy:
		p.note = msg.New("bone-town.about.cemetery-with-mercy", "Roll", town.Faces)
	case topic == cemeteryTopic:
		p.note = msg.New("bone-town.about.cemetery", "Roll", town.Faces)
	case err != nil || space < town.Enter || space > town.LastSpace:
	case p.edition().IsCemetery(space):
		p.note = msg.New("bone-town.about.cemetery-space")
	case space == town.Enter:
		p.note = msg.New("bone-town.about.enter")
	default:
		p.note = msg.New("bone-town.about.space", "Label", p.placeOf(space).label())
	}
}

func (p *plan) aboutItem(item town.Item) msg.Msg {
	seeker, sought := p.house.Seeker(item)
	switch {
	case item == town.Window:
		return msg.New("bone-town.about.window")
	case !sought:
		return msg.New("bone-town.about.spare-bone", "Item", item, "Character", item.Seeker())
	case p.house.Players[seeker].Has(item):
		return msg.New("bone-town.about.collected-bone", "Item", item, "Seeker", seeker)
	case seeker == p.Viewer:
		return msg.New("bone-town.about.your-bone", "Item", item)
	default:
		return msg.New("bone-town.about.rivals-bone", "Item", item, "Seeker", seeker)
	}
}
