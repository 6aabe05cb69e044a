package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
)

// secondEdition is the first with what revision 2 changes.
func secondEdition() Edition {
	e := firstEdition
	e.WholeTurns, e.Chained, e.SpareLoot = true, true, 1
	e.TurnActions, e.OldDogsPurse = 3, 1
	e.Start = Tally{Sail: 2, Cannon: 1, Hold: 1}
	e.Readied = Tally{Sail: 1, Cannon: 1}
	e.Bounties = map[string]int{"yellow": 2, "red": 3, "orange": 4, "jo": 3, "rum": 3}
	e.Pit = Cargo{Rum: 2, Timber: 2, Iron: 2, Silk: 3, Gems: 4}
	e.Adventures = slices.Clone(e.Adventures)
	e.Adventure("storm").retold = msg.New("rattle-battle.adventure.storm.story-2")
	e.Adventure("swift-formation").retold = msg.New("rattle-battle.adventure.swift-formation.story-2")
	return e
}
