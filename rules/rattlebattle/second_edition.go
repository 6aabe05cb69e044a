package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
)

// secondEdition is the first with what revision 2 changes.
func secondEdition() Edition {
	e := firstEdition

	e.Chained, e.SpareLoot, e.storied = true, 1, true
	e.WholeTurns, e.TurnActions, e.OldDogsPurse = true, 3, 1

	// A ship, a repair and a piece of goods are each worth about two coins, so
	// that sending and saving ships are real choices.
	e.Bounties = map[string]int{"yellow": 2, "red": 3, "orange": 4, "jo": 3, "rum": 3}
	e.Pit = Cargo{Rum: 2, Timber: 2, Iron: 2, Silk: 3, Gems: 4}

	// With only one Sail readied, a second would hardly repay its price.
	e.Readied = Tally{Sail: 2, Cannon: 1, Navigator: 1, Monkey: 1, Pilot: 1, Siren: 1}
	e.Prices[Carpenter], e.Prices[Cutlasses], e.Rebate = Cargo{Rum: 1}, Cargo{Iron: 1}, 1
	e.cutlassStrength, e.sirenSaps, e.purserWaits, e.topsailsSpare = 2, 2, true, true
	e.reworded = map[Card]msg.Msg{
		Purser:    msg.New("rattle-battle.card-rule-2.purser"),
		Siren:     msg.New("rattle-battle.card-rule-2.siren"),
		Cutlasses: msg.New("rattle-battle.card-rule-2.cutlasses"),
		Topsails:  msg.New("rattle-battle.card-rule-2.topsails"),
	}

	e.Adventures = slices.Clone(e.Adventures)
	e.Adventure("storm").retold = msg.New("rattle-battle.adventure.storm.story-2")
	e.Adventure("swift-formation").retold = msg.New("rattle-battle.adventure.swift-formation.story-2")
	return e
}
