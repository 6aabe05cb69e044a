package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
)

// shortName labels a die's picture, which shows its strength.
func shortName(die rb.Die) msg.Msg {
	if die.Number() > 0 {
		return msg.New("rattle-battle.short-name." + die.Colour())
	}
	return msg.New("rattle-battle.short-name." + die.String())
}

// inspection is what a tap on a die tells: its strength and why, what its face does, and how it would fare.
func (p *plan) inspection(die rb.Die) msg.Msg {
	ship := p.View.Ship(die)
	if ship == nil {
		return p.summary(die)
	}
	name := msg.New("rattle-battle.kind." + die.Colour())
	if owner := p.View.Owner(die); die != rb.UncleRum && owner != rb.Nobody {
		name = msg.New("rattle-battle.kind.ship", "Owner", owner).Addressed(p.Viewer)
	}
	var changed, crowned msg.Msg
	if cards := p.View.Boosters(ship); len(cards) > 0 {
		changed = msg.New("rattle-battle.log.counted", "Cards", msg.And(cards))
	}
	if p.View.Crowns > 0 && p.View.IsEnemy(ship) {
		crowned = msg.New("rattle-battle.log.crowned", "Count", p.View.Crowns)
	}
	return msg.Sentences(p.strength(ship, name), changed, crowned, p.bounty(ship), p.faceRule(ship), p.prospect(die))
}

func (p *plan) faceRule(ship *rb.Ship) msg.Msg {
	switch icon, enemy := p.View.Card().Icon(ship.Face), p.View.IsEnemy(ship); {
	case icon.Action != "":
		return iconRule(icon)
	case ship.Face == rb.CannonFace && !enemy:
		return msg.New("rattle-battle.about.can-fire")
	case ship.Face == rb.Flag:
		return msg.New("rattle-battle.about.flag")
	case ship.Face == rb.Wheel:
		return msg.New("rattle-battle.about.wheel")
	}
	return msg.Msg{}
}

// summary names a die or target as a typed move would, with its strength and what its face does.
func (p *plan) summary(die rb.Die) msg.Msg {
	v := p.View
	switch {
	case die == rb.Kraken:
		return msg.New("rattle-battle.about.kraken", "Count", v.Kraken)
	case die.IsTower():
		return msg.New("rattle-battle.about.tower", "Tower", die, "Count", rb.TowerHits-v.Towers[die-rb.FirstTower])
	}
	ship := v.Ship(die)
	return msg.Sentences(p.strength(ship, die.SeenBy(p.Viewer)), p.bounty(ship), p.faceRule(ship))
}

func (p *plan) strength(ship *rb.Ship, name msg.Msg) msg.Msg {
	squadron, strength := p.View.Squadron(ship)
	switch joined := len(squadron) > 1; {
	case joined && ship.Ashore:
		return msg.New("rattle-battle.about.squadron-ashore", "Ship", name, "Strength", strength)
	case joined:
		return msg.New("rattle-battle.about.squadron", "Ship", name, "Strength", strength)
	case ship.Ashore:
		return msg.New("rattle-battle.about.ship-ashore", "Ship", name, "Strength", strength)
	}
	return msg.New("rattle-battle.about.ship", "Ship", name, "Strength", strength)
}

// describe adds, for those who cannot see it, where it lies and its nearest threats.
func (p *plan) describe(die rb.Die) string {
	at, _ := p.View.Locate(die)
	summary := p.summary(die)
	switch foes := p.nearestFoes(p.View.Ship(die)); len(foes) {
	case 0:
		return p.Say(p.T("rattle-battle.spoken.alone", "Summary", summary, "X", at.X, "Y", at.Y))
	case 1:
		return p.Say(p.T("rattle-battle.spoken.with-threat", "Summary", summary, "X", at.X, "Y", at.Y, "Threat", p.threat(at, foes[0])))
	default:
		return p.Say(p.T("rattle-battle.spoken.with-threats", "Summary", summary, "X", at.X, "Y", at.Y, "First", p.threat(at, foes[0]), "Second", p.threat(at, foes[1])))
	}
}

// nearestFoes orders a ship's foes by distance. The Kraken and the towers, which are no ships, have none.
func (p *plan) nearestFoes(ship *rb.Ship) []*rb.Ship {
	if ship == nil {
		return nil
	}
	foes := make([]*rb.Ship, 0, len(p.View.Ships))
	for other := range p.View.Afloat() {
		if p.View.IsEnemy(other) != p.View.IsEnemy(ship) {
			foes = append(foes, other)
		}
	}
	slices.SortStableFunc(foes, func(a, b *rb.Ship) int { return a.Distance(ship.Point) - b.Distance(ship.Point) })
	return foes
}

func (p *plan) threat(to rb.Point, foe *rb.Ship) msg.Msg {
	_, strength := p.View.Squadron(foe)
	return msg.New("rattle-battle.spoken.threat",
		"Ship", foe.Die.SeenBy(p.Viewer), "Strength", strength, "Distance", rb.Gap(to, foe.Point), "Direction", to.Direction(foe.Point))
}

func heading(t *rb.Public) msg.Msg {
	switch {
	case t.Phase.Drafting():
		return msg.New("rattle-battle.lid.fitting-out")
	case t.Phase == rb.InPort:
		return msg.New("rattle-battle.lid.port")
	}
	return t.Card().Message()
}

func progress(t *rb.Public) msg.Msg {
	leg := t.Leg()
	return msg.New("rattle-battle.panel.progress", "Quest", leg.Quest, "Quests", leg.Quests, "Adventure", t.Number, "Adventures", leg.Adventures)
}

// enemies counts a card's dice by colour.
func enemies(card *rb.Adventure, seats int) msg.Msg {
	var groups []msg.Msg
	dice := card.Enemies(seats)
	for i, die := range dice {
		if die.Number() == 0 {
			groups = append(groups, die.Message())
		} else if i+1 == len(dice) || dice[i+1].Colour() != die.Colour() {
			groups = append(groups, msg.New("rattle-battle.panel.dice."+die.Colour(), "Count", die.Number()))
		}
	}
	return msg.And(groups)
}

func iconRule(icon rb.Icon) msg.Msg {
	return msg.New("rattle-battle.about.icon", "Action", icon.Action, "Rule", icon.Rule())
}

func (p *plan) cardRule(card rb.Card) msg.Msg {
	return msg.New("rattle-battle.about.card", "Card", card, "Rule", p.ownRule(card))
}

// ownRule is a card's rule with the range that the viewer's Upgrades give it.
func (p *plan) ownRule(card rb.Card) msg.Msg {
	switch {
	case !p.Seated():
	case card == rb.Sail && p.me().Working(rb.Topsails) > 0:
		return msg.New("rattle-battle.about.long-sail")
	// Fog takes the longer range away again.
	case card == rb.Cannon && p.me().Working(rb.LongGuns) > 0 && (p.inHarbour() || p.View.Reach(p.Viewer, card) == rb.LongRange):
		return msg.New("rattle-battle.about.long-cannon")
	}
	return p.View.Numbers().Rule(card)
}

// readied is how many spent copies of the card come back after every adventure.
func readied(numbers *rb.Edition, card rb.Card) int { return int(numbers.Readied[card]) }

func lootName(loot rb.Loot) msg.Msg { return msg.New("rattle-battle.choice.loot", "Loot", loot) }

func lootUse(numbers *rb.Edition, loot rb.Loot) msg.Msg {
	return msg.New("rattle-battle.about.loot."+loot.String(), "Count", numbers.Pit[loot])
}

var iconFaces = []rb.Face{rb.Skull, rb.Anchor}

var gearStates = [...]string{"rattle-battle.gear.ready", "rattle-battle.gear.spent", "rattle-battle.gear.exhausted"}

// inventory says what a player owns, and in what state.
func inventory(player *rb.Player) (list msg.Msg) {
	exhausted := player.Tally(true)
	for i, card := range kinds(player) {
		ready, working := player.Ready(card), player.Working(card)
		states := make([]msg.Msg, 0, len(gearStates))
		for state, count := range []int{ready, working - ready, int(exhausted[card])} {
			if count > 0 {
				states = append(states, msg.New(gearStates[state], "Count", count))
			}
		}
		if entry := msg.New("rattle-battle.gear.card", "Card", card, "States", msg.Series(states)); i == 0 {
			list = entry
		} else {
			list = msg.New("rattle-battle.gear.list", "Start", list, "End", entry)
		}
	}
	return list
}
