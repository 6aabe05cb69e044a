package rattlebattle

import "quarterdeck/internal/msg"

// Edition holds our own numbers. Tuning after a release adds an edition.
type Edition struct {
	// Faces is keyed by Die.Colour.
	Faces map[string][6]Face
	// Bag is all the loot, and Pit the coins that each kind sells for.
	Bag, Pit Cargo
	Prices   [EndOfCards]Cargo
	// Copies counts the Sailors and Upgrades. Parts never run out.
	Copies [EndOfCards]int
	// Offer is how many Sailors, and how many Upgrades, each player is shown in Port.
	Offer int
	// MaxParts is how many Parts fit on a galleon.
	MaxParts int
	// Quests gives each adventure's deck, for each length.
	Quests     map[string][][]Deck
	Adventures []Adventure

	// Start is the Parts with which Angry Ocean begins.
	Start Tally
	// Bounties is what a sunk enemy pays, by Die.Colour, where that is not one coin.
	Bounties map[string]int
	// WholeTurns has each player take all their actions at once, the Baron last,
	// and at most TurnActions of them. A Sail must then move its ship.
	WholeTurns  bool
	TurnActions int
	// Chained puts all between a Battle and the next Ship Drop into one chain of
	// sealed questions, with a haul for each player in place of the pool. The
	// Baron's title then goes to the richest.
	Chained bool
	// OldDogsPurse is the coins that an old dog starts with for each player who
	// acts before them in the first adventure, where thirteen ready cards favour the first.
	OldDogsPurse int
	// SpareLoot is how much larger than a player's share their haul is.
	SpareLoot int
	// Rebate is the coins that come back for each loot spent on cards in the Port
	// before the last quest, when a card has little time left to repay its price.
	Rebate int
	// Readied counts the spent cards that are readied after every adventure.
	Readied Tally

	// cutlassStrength is what Cutlasses give a cannon face.
	cutlassStrength int
	// topsailsSpare has Topsails keep a Sail ready that is a turn's first action.
	topsailsSpare bool
	// sirenSaps is the strength that the Siren takes from the ship that she draws.
	sirenSaps int
	// purserWaits keeps a Purser from paying on the visit on which he is bought or mended.
	purserWaits bool
	// storied stores each adventure's Story, and has the log say what Explain does.
	storied bool
	// byID finds the Adventures quickly, because nearly every rule asks for the card.
	byID map[string]*Adventure
	// reworded holds the rules of the cards that differ from revision 1.
	reworded map[Card]msg.Msg
}

var editions = []*Edition{indexed(firstEdition), indexed(secondEdition())}

func indexed(e Edition) *Edition {
	e.byID = map[string]*Adventure{}
	for i := range e.Adventures {
		e.byID[e.Adventures[i].ID] = &e.Adventures[i]
	}
	return &e
}

var firstEdition = Edition{
	Faces: map[string][6]Face{
		"player": {CannonFace, CannonFace, "2", "3", "4", "5"},
		"green":  {"1", "1", "2", "2", "3", Anchor},
		"yellow": {"2", "2", "3", "4", Anchor, Skull},
		"red":    {"3", "4", "4", "5", Skull, Skull},
		"orange": {"3", "4", "4", "5", "5", "6"},
		"jo":     {"2", "3", "4", Flag, Flag, Flag},
		"rum":    {CannonFace, "3", "4", "5", Wheel, Wheel},
	},
	Bag: Cargo{Rum: 14, Timber: 16, Iron: 12, Silk: 9, Gems: 5},
	Pit: Cargo{Rum: 1, Timber: 1, Iron: 1, Silk: 2, Gems: 3},
	Prices: [EndOfCards]Cargo{
		Sail: {Timber: 1}, Cannon: {Timber: 1}, Hold: {Timber: 1},
		Gunner: {Rum: 2}, Navigator: {Rum: 1}, Bosun: {Rum: 1}, Monkey: {Rum: 1}, Pilot: {Rum: 1},
		Carpenter: {Rum: 2}, Purser: {Rum: 2}, Siren: {Rum: 1}, Cutthroat: {Rum: 2},
		LongGuns: {Iron: 1}, IronProw: {Iron: 2}, Armor: {Iron: 1}, Cutlasses: {Iron: 2},
		Topsails: {Iron: 1}, Figurehead: {Iron: 1}, Net: {Iron: 2}, Mortar: {Iron: 2},
	},
	Copies: [EndOfCards]int{
		Gunner: 3, Navigator: 3, Bosun: 3, Monkey: 3, Pilot: 3, Carpenter: 3, Purser: 3, Siren: 3, Cutthroat: 3,
		LongGuns: 3, IronProw: 2, Armor: 3, Cutlasses: 2, Topsails: 3, Figurehead: 3, Net: 2, Mortar: 2,
	},
	Offer:    2,
	MaxParts: 9,
	Quests: map[string][][]Deck{
		Full:  {{Easy, Easy}, {Easy, Easy}, {Hard, Hard, Hard}, {Hard, Hard, Hard}, {Final}},
		Short: {{Easy, Easy}, {Hard, Final}},
	},
	Adventures: append(angryOceanCards, oldDogsCards...),
	Start:      Tally{Sail: 1, Cannon: 1, Hold: 1},

	cutlassStrength: 3,
}

// Numbers returns an edition, counted from 1.
func Numbers(revision int) *Edition { return editions[revision-1] }

// Adventure finds a card by its id, or returns nil.
func (e *Edition) Adventure(id string) *Adventure {
	if card := e.byID[id]; card != nil {
		return card
	}
	for i := range e.Adventures {
		if e.Adventures[i].ID == id {
			return &e.Adventures[i]
		}
	}
	return nil
}

// Worth is what the Pit pays for a cargo.
func (e *Edition) Worth(cargo Cargo) int {
	coins := 0
	for kind, count := range cargo {
		coins += int(count) * int(e.Pit[kind])
	}
	return coins
}

// Bounty is the coins that sinking an enemy ship pays.
func (e *Edition) Bounty(die Die) int { return max(e.Bounties[die.Colour()], 1) }

// Rule says what a card does in this edition.
func (e *Edition) Rule(card Card) msg.Msg {
	if rule, differs := e.reworded[card]; differs {
		return rule
	}
	return card.Rule()
}
