package rattlebattle

import (
	"fmt"
	"strings"

	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

func (p *plan) prompt() string {
	if text := p.explanation(); text != "" {
		return text
	}
	if !p.Asked() {
		return p.waiting()
	}
	me := p.me()
	switch p.View.Phase {
	case rb.ChoosingParts:
		return fmt.Sprintf("Fit out your galleon: tap Parts until you have seven (%d so far).", len(p.move.Cards.List()))
	case rb.DraftingUpgrades, rb.DraftingSailors:
		if p.whole {
			return p.move.Card.Name() + ": " + p.move.Card.Text()
		}
		return "Tap a card to read it. Keep one, and the rest pass on."
	case rb.Sending:
		return p.sendPrompt()
	case rb.PlacingRuler:
		return "Place the ruler. No die may land behind it."
	case rb.Throwing:
		return "Aim your die: tap the sea or a target, then throw. It will scatter."
	case rb.AimingRum:
		return "Uncle Rum joins you! Aim and throw him again, or leave him."
	case rb.Looting:
		return fmt.Sprintf("Grab the loot! Pick %d pieces.", me.Share)
	case rb.Repairing:
		return p.repairPrompt()
	case rb.Stowing:
		return fmt.Sprintf("Your ships and Holds are full. Pick %d loot to leave behind.", p.View.Spill(p.Viewer, 0))
	case rb.InPort:
		return p.portPrompt()
	}
	return p.actionPrompt()
}

func (p *plan) explanation() string {
	switch {
	case p.card != rb.NoCard:
		why := ""
		switch {
		case p.asks(rb.InPort):
			why = p.whyNotBuy(p.card)
		case p.asks(rb.ChoosingParts):
			why = fmt.Sprintf("You have %d of 7 Parts.", len(p.move.Cards.List()))
		case p.Seated() && p.firstPick(p.card, p.plays()) == "":
			why = p.whyNot(p.card)
		}
		return strings.TrimSpace(p.card.Name() + ": " + p.card.Text() + " " + why)
	case p.loot != rb.NoLoot:
		return lootText(p.View.Numbers(), p.loot) + p.picksLeft()
	case p.die != rb.NoDie:
		return p.summary(p.die)
	case p.topic == aboutRecap:
		return recapText(&p.View.Public)
	}
	for _, b := range p.buildings() {
		if b.topic == p.topic {
			return b.text
		}
	}
	return ""
}

func (p *plan) picksLeft() string {
	if p.draft == "" || p.whole {
		return ""
	}
	return " Pick more."
}

func lootText(numbers *rb.Edition, loot rb.Loot) string {
	use := map[rb.Loot]string{rb.Rum: ", or pays for Sailors", rb.Timber: ", or pays for Parts", rb.Iron: ", or pays for Upgrades"}[loot]
	return fmt.Sprintf("%s: a piece sells for %s%s.", ui.Capitalised(loot.String()), rb.Plural(int(numbers.Pit[loot]), "coin"), use)
}

func recapText(t *rb.Public) string {
	result := "lost"
	if t.Recap.Won {
		result = "won"
	}
	earned := make([]string, len(t.Players))
	for seat, coins := range t.Recap.Earned {
		earned[seat] = fmt.Sprintf("%v %d", game.Seat(seat), coins)
	}
	return fmt.Sprintf("The last adventure was %s. Coins: %s.", result, strings.Join(earned, ", "))
}

var doings = map[rb.Phase]string{
	rb.ChoosingParts: "to choose Parts", rb.DraftingUpgrades: "to keep an Upgrade", rb.DraftingSailors: "to keep a Sailor",
	rb.Sending: "to send ships", rb.PlacingRuler: "to place the ruler", rb.Throwing: "to aim and throw", rb.AimingRum: "to aim Uncle Rum",
	rb.Acting: "to act or pass", rb.Looting: "to grab loot", rb.Repairing: "to repair ships", rb.Stowing: "to stow loot", rb.InPort: "to leave Port",
}

func (p *plan) waiting() string {
	var seats []game.Seat
	for _, prompt := range p.Prompts {
		seats = append(seats, prompt.Seat)
	}
	if len(seats) == 0 {
		return ""
	}
	return "Waiting for " + game.ListSeats(seats) + " " + doings[p.View.Phase] + "."
}

func (p *plan) sendPrompt() string {
	move := p.suggestion()
	spill := p.View.Spill(p.Viewer, move.Count)
	switch {
	case p.topic == aboutSpill:
		return fmt.Sprintf("Pick the %d loot that these ships give up.", spill)
	case spill == 0:
		return "How many ships do you send? They earn coins, but wrecks need repairs."
	case move.Loot.Count() == 0:
		move.Loot = p.me().Loot.Cheapest(spill)
	}
	return fmt.Sprintf("To send %s, you give up %v.", rb.Plural(move.Count, "ship"), move.Loot)
}

func (p *plan) repairPrompt() string {
	wrecks := rb.Plural(p.me().Wrecks, "ship")
	switch {
	case !p.oldDogs():
		return fmt.Sprintf("You have %s to repair. Pick one loot for each.", wrecks)
	case p.View.Sacrifice:
		return fmt.Sprintf("Exhaust a card for each of up to %s. The first is lost for good!", wrecks)
	}
	return fmt.Sprintf("You have %s sunk. Exhaust one card for each that you want back.", wrecks)
}

func (p *plan) portPrompt() string {
	switch {
	case p.retiring() && p.whole && p.move.Card != rb.NoCard:
		return "Retire the " + p.move.Card.Name() + "? " + p.move.Card.Text()
	case p.retiring():
		return "One card must retire for good. Which?"
	case p.oldDogs():
		return "Tap exhausted cards to mend them. The rest are lost."
	}
	return "Tap cards to buy them, or visit a building. Spare loot is sold."
}

func (p *plan) actionPrompt() string {
	card := p.move.Card
	switch {
	case p.move.Verb != rb.Play && p.View.Card().Has(rb.Hunt):
		return "Shoot or ram the Kraken! " + rb.Plural(p.View.Actions, "shared action") + " left before the next drop."
	case p.move.Verb != rb.Play:
		return "Tap a ship or a card, or pass." + p.forecast()
	case p.whole:
		return p.preview()
	case p.move.Ship == rb.NoDie && card.Use() != rb.OnTarget:
		return card.Name() + ": " + card.Text() + " Which ship?"
	case card.Use() == rb.ShipAndPlace:
		return "Where to? Tap or drag on the sea, or pick a target."
	}
	return card.Name() + ": " + card.Text() + " Which target?"
}

func (p *plan) preview() string {
	if p.move.Card == rb.Pilot {
		return "The die lands near here, with a fresh face."
	}
	after := p.View.After(p.Viewer, p.move)
	return after.Tell(after.Last[0]) + p.forecast()
}
