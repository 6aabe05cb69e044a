package bonetown

import (
	"fmt"
	"strconv"

	town "quarterdeck/rules/bonetown"
	"quarterdeck/rules/game"
)

func (p *plan) prompt() string {
	switch {
	case p.note != "":
		return p.note
	case p.Over:
		return ""
	case p.preview.To != town.Enter:
		return fmt.Sprintf("Put the %s on %s?", p.held.Title(), p.preview.To.Title())
	}
	switch p.phase() {
	case town.Placing:
		return fmt.Sprintf("Tap a lit space for the %s, or pick another piece.", p.held.Title())
	case town.Rolling:
		return p.rollPrompt()
	case town.Walking:
		return p.walkPrompt()
	case town.Shifting:
		return p.shiftPrompt()
	}
	return p.waitingPrompt()
}

func (p *plan) rollPrompt() string {
	if p.me().Cemetery {
		if p.View.Mercy && p.View.Misses[p.Viewer]+1 >= town.MercyRolls {
			return "Roll the die. This time any number gets you out of the cemetery!"
		}
		return fmt.Sprintf("You are in the cemetery. Roll a %d to get out!", town.Faces)
	}
	var wanted []string
	for _, g := range p.nextGoals(p.Viewer) {
		if g.lying() {
			wanted = append(wanted, fmt.Sprintf("the %s on %d", g.item.Title(), g.space))
		}
	}
	switch {
	case len(wanted) == 0:
		return "Roll the die!"
	case p.me().Ready():
		return "Roll! You have both bones: land on " + wanted[0] + " to win."
	}
	return "Roll! You need to land on " + game.List(wanted, "and") + "."
}

func (p *plan) walkPrompt() string {
	landings := p.landings()
	switch {
	case len(landings) > 1:
		return fmt.Sprintf("You rolled a %d. Forward or back? Tap one of the two lit spaces.", p.View.Roll)
	case landings[0].outcome == town.Buried:
		return fmt.Sprintf("You rolled a %d. Bad luck: your only way is the cemetery space. Tap it.", p.View.Roll)
	}
	return fmt.Sprintf("You rolled a %d. Tap the lit space to go %s.", p.View.Roll, landings[0].way)
}

func (p *plan) shiftPrompt() string {
	const choice = " Tap a lit space to move it, or leave it."
	if p.held == town.Window {
		return "You need both bones before the window." + choice
	}
	if seeker, sought := p.house.Seeker(p.held); sought {
		return fmt.Sprintf("%v needs the %s!%s", seeker, p.held.Title(), choice)
	}
	return "Nobody needs the " + p.held.Title() + "." + choice
}

func (p *plan) waitingPrompt() string {
	turn := p.View.Turn
	switch {
	case p.View.Phase == town.Placing:
		return fmt.Sprintf("%v is placing a piece.", turn)
	case p.View.Phase == town.Walking:
		return fmt.Sprintf("%v rolled a %d, and is choosing a way.", turn, p.View.Roll)
	case p.View.Phase == town.Shifting:
		return fmt.Sprintf("%v may move the %s.", turn, p.house.Underfoot().Title())
	case p.View.Players[turn].Cemetery:
		return fmt.Sprintf("%v is rolling to get out of the cemetery.", turn)
	}
	return fmt.Sprintf("%v is about to roll.", turn)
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
		p.note = fmt.Sprintf("The cemetery: a %d, or your third try, gets you out to ENTER. You keep your bones.", town.Faces)
	case topic == cemeteryTopic:
		p.note = fmt.Sprintf("The cemetery: roll a %d to get out and start again at ENTER. You keep your bones.", town.Faces)
	case err != nil || space < town.Enter || space > town.LastSpace:
	case p.edition().IsCemetery(space):
		p.note = "Land here and you go to the cemetery. Passing over is safe."
	case space == town.Enter:
		p.note = "ENTER: everyone starts here, and comes back here from the cemetery."
	default:
		p.note = p.spaceLabel(space) + "."
	}
}

func (p *plan) aboutItem(item town.Item) string {
	seeker, sought := p.house.Seeker(item)
	switch name := "The " + item.Title(); {
	case item == town.Window:
		return "The window: land on it with both your bones to win. Before that you may move it."
	case !sought:
		return fmt.Sprintf("%s: this bone is for the %v, who is not playing.", name, item.Seeker())
	case p.house.Players[seeker].Has(item):
		return fmt.Sprintf("%s: safe with %v. A collected bone is never lost.", name, seeker)
	case seeker == p.Viewer:
		return name + ": one of your two bones! Land exactly on it to collect it."
	default:
		return fmt.Sprintf("%s: %v needs this bone. Land on it and you may move it away.", name, seeker)
	}
}
