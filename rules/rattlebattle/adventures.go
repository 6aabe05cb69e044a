package rattlebattle

var (
	theCentre  = Place{"the centre", Centre}
	theNorth   = Place{"the north wall’s middle", Point{140, 0}}
	theCastle  = Place{"the castle", Point{140, 55}}
	threeRocks = []Point{{85, 95}, {200, 115}, {130, 205}}
)

func acts(action Action, strength int) Icon { return Icon{Action: action, Strength: strength} }

func volleyWithin(reach, strength int) Icon {
	return Icon{Action: NearVolley, Strength: strength, Range: reach}
}

func moves(action Action, toward Place, strength int) Icon {
	return Icon{Action: action, Strength: strength, Toward: toward}
}

var angryOceanCards = inScenario(AngryOcean, []Adventure{{
	ID: "storm", Name: "Storm", Deck: Easy, Printed: true, Green: 4, Yellow: 2, Loot: 3,
	Skull: volleyWithin(ShortRange, 2), Anchor: acts(Charge, 2), Twists: []Twist{Stormy},
	Text: "After everyone’s first action the box is dropped: dice scatter and may turn over.",
}, {
	ID: "wrecked-ship", Name: "Wrecked Ship", Deck: Easy, Printed: true, Green: 4, Yellow: 2, Loot: 3,
	Skull: acts(Volley, 2), Anchor: acts(Charge, 1), Rocks: threeRocks, Twists: []Twist{Cover},
	Text: "Rocks wreck the dice that land on them, and block every line of fire.",
}, {
	ID: "whole-gale", Name: "Whole Gale", Deck: Easy, Printed: true, Green: 4, Yellow: 2, Loot: 3,
	Skull: volleyWithin(LongRange, 2), Anchor: acts(Charge, 2), Twists: []Twist{Gale},
	Text: "Before the Battle the wind pushes every ship a long range east.",
}, {
	ID: "bad-weather", Name: "Bad weather", Deck: Easy, Printed: true, Green: 4, Yellow: 3, Loot: 3,
	Skull: volleyWithin(ShortRange, 3), Anchor: acts(Charge, 1), Twists: []Twist{Rain},
	Text: "Fights reach only long range. Enemies left after the Battle escape.",
}, {
	ID: "spice-convoy", Name: "Spice Convoy", Deck: Easy, Green: 5, Yellow: 1, Named: []Die{JoBlade}, Loot: 3,
	Skull: volleyWithin(ShortRange, 2), Anchor: acts(Charge, 1),
	Text: "Fat merchants in open water, but Jo Blade may whistle up an escort.",
}, {
	ID: "siren-rocks", Name: "Siren Rocks", Deck: Easy, Green: 4, Yellow: 2, Named: []Die{UncleRum}, Loot: 3,
	Skull: acts(Volley, 2), Anchor: moves(Lure, theNorth, 2), Rocks: []Point{{75, 55}, {140, 38}, {205, 55}},
	Text: "A song draws ships north to the rocks. Uncle Rum may change sides.",
}, {
	ID: "stronghold", Name: "Stronghold", Deck: Hard, Printed: true, Green: 3, Yellow: 2, Red: 2, Loot: 4,
	Skull: volleyWithin(LongRange, 3), Anchor: moves(Lure, theCastle, 2), Castle: &theCastle.Point, Twists: []Twist{Towers, Garrison},
	Text: "Red dice man the walls. Each tower fires at short range before the Battle; two hits destroy it, for a coin.",
}, {
	ID: "light-and-thunder", Name: "Light and thunder", Deck: Hard, Printed: true, Green: 3, Yellow: 3, Red: 1, Loot: 4,
	Skull: acts(DeGauss, 3), Anchor: acts(Charge, 2), Twists: []Twist{Thunder},
	Text: "Just before the Battle the box is dropped: dice scatter and may turn over.",
}, {
	ID: "stronger-hold", Name: "Stronger hold", Deck: Hard, Printed: true, Green: 3, Yellow: 2, Red: 2, Loot: 5,
	Skull: acts(Capture, 3), Anchor: volleyWithin(ShortRange, 2), Castle: &Centre, Twists: []Twist{Towers, LateGarrison},
	Text: "The castle fills the centre, with red dice on its walls. Each tower fires before the Battle; two hits destroy it.",
}, {
	ID: "heavy-fog", Name: "Heavy fog", Deck: Hard, Printed: true, Green: 3, Yellow: 3, Red: 2, Loot: 3,
	Skull: acts(Volley, 3), Anchor: acts(Charge, 2), Rocks: threeRocks[:2], Twists: []Twist{Fog},
	Text: "Fights, shots and volleys reach only short range. Enemies left after the Battle escape.",
}, {
	ID: "bermuda-square", Name: "Bermuda Square", Deck: Hard, Printed: true, Green: 4, Yellow: 3, Red: 1, Loot: 4,
	Skull: volleyWithin(LongRange, 3), Anchor: moves(Lure, theCentre, 2), Twists: []Twist{Bermuda},
	Text: "After the actions, every ship whose centre is in the square vanishes.",
}, {
	ID: "reverse-whirlpool", Name: "Reverse whirlpool", Deck: Hard, Printed: true, Green: 3, Yellow: 3, Red: 2, Loot: 4,
	Skull: volleyWithin(LongRange, 3), Anchor: acts(Charge, 2), Twists: []Twist{Whirlpool},
	Text: "Before the Battle, ships within long range of the centre are flung a long range outward.",
}, {
	ID: "royal-armada", Name: "Royal Armada", Deck: Hard, Green: 3, Yellow: 2, Red: 1, Named: []Die{JoBlade, UncleRum}, Loot: 4,
	Skull: acts(Crown, 2), Anchor: volleyWithin(ShortRange, 2), Rocks: threeRocks[2:],
	Text: "The king’s ships fight harder under his banner, and both pirates sail with them.",
}, {
	ID: "kill-the-kraken", Name: "Kill the Kraken!", Deck: Final, Printed: true, Green: 2, Yellow: 2, Loot: 4,
	Skull: volleyWithin(ShortRange, 2), Anchor: acts(KrakenVolley, 2), Kraken: 4, Twists: []Twist{Hunt},
	Text: "Shoot it, or lose a ship ramming it, for a coin a hit. When the shared actions run out it eats the closest ship, and all dice drop again.",
}})

var oldDogsCards = inScenario(OldDogs, []Adventure{{
	ID: "swift-formation", Name: "Swift Formation", Deck: Easy, Printed: true, Green: 4, Yellow: 3, Loot: 3,
	Skull: volleyWithin(LongRange, 3), Anchor: volleyWithin(ShortRange, 2), Twists: []Twist{Line},
	Text: "The enemy forms one line, which advances a short range south with each new round.",
}, {
	ID: "battle-in-the-straits", Name: "Battle in the straits", Deck: Easy, Printed: true, Green: 4, Yellow: 3, Loot: 3,
	Skull: acts(Volley, 2), Anchor: acts(Charge, 2), Twists: []Twist{Straits},
	Text: "Whoever follows the Baron narrows the sea with the ruler, by as much as half.",
}, {
	ID: "rum-runners", Name: "Rum Runners", Deck: Easy, Green: 5, Yellow: 2, Named: []Die{UncleRum}, Loot: 3,
	Skull: volleyWithin(ShortRange, 3), Anchor: acts(Charge, 2), Rocks: threeRocks,
	Text: "Smugglers dart between the rocks, and Uncle Rum is open to offers.",
}, {
	ID: "maelstrom", Name: "Maelstrom", Deck: Easy, Green: 4, Yellow: 3, Loot: 3,
	Skull: moves(Current, theCentre, 3), Anchor: moves(Lure, theCentre, 2),
	Text: "The sea itself drags friend and foe to the centre.",
}, {
	ID: "customs-patrol", Name: "Customs Patrol", Deck: Easy, Green: 4, Yellow: 2, Named: []Die{JoBlade}, Loot: 3,
	Skull: acts(Crown, 2), Anchor: volleyWithin(ShortRange, 2),
	Text: "A few cutters with the law on their side, and Jo Blade’s friends over the horizon.",
}, {
	ID: "square-formation", Name: "Square formation", Deck: Hard, Printed: true, Green: 5, Yellow: 1, Loot: 4,
	Skull: volleyWithin(LongRange, 1), Anchor: volleyWithin(ShortRange, 1), Twists: []Twist{Square},
	Text: "Enemy ships that touch add up their strength, and sink together in the Battle.",
}, {
	ID: "surprise-at-ball", Name: "Surprise at Ball", Deck: Hard, Printed: true, Green: 3, Yellow: 3, Red: 1, Loot: 4,
	Skull: volleyWithin(ShortRange, 3), Anchor: moves(Lure, theNorth, 2), Castle: &Centre, Twists: []Twist{Ball},
	Text: "You start inside the castle. Its walls sink player ships that touch them: after the throws, and before the Battle.",
}, {
	ID: "traitor-among-us", Name: "Traitor among us", Deck: Hard, Printed: true, Green: 3, Yellow: 3, Red: 2, Loot: 4,
	Skull: volleyWithin(LongRange, 3), Anchor: acts(Charge, 2), Twists: []Twist{Traitor},
	Text: "The player with the fewest coins aims and throws every one of their dice.",
}, {
	ID: "de-gauss-gunboats", Name: "De Gauss’s Gunboats", Deck: Hard, Green: 4, Yellow: 3, Red: 1, Loot: 4,
	Skull: acts(DeGauss, 3), Anchor: acts(Charge, 2),
	Text: "The admiral’s gunners fire straight through a fleet, their own included.",
}, {
	ID: "prison-island", Name: "Prison Island", Deck: Hard, Green: 3, Yellow: 3, Red: 2, Loot: 4,
	Skull: acts(Capture, 3), Anchor: moves(Lure, theCastle, 2), Castle: &theCastle.Point, Twists: []Twist{Towers},
	Text: "Captured ships lie under the towers, which fire before the Battle. Two hits destroy one, for a coin.",
}, {
	ID: "ghost-fleet", Name: "Ghost Fleet", Deck: Hard, Green: 4, Yellow: 3, Red: 2, Loot: 4,
	Skull: acts(Sacrifice, 0), Anchor: acts(Charge, 3), Twists: []Twist{Fog},
	Text: "The drowned ask a price for every repair. In their fog all reaches only short range, and survivors escape.",
}, {
	ID: "the-blockade", Name: "The Blockade", Deck: Hard, Green: 5, Yellow: 1, Red: 1, Loot: 4,
	Skull: acts(Barrage, 2), Anchor: moves(Current, theNorth, 2), Rocks: []Point{{45, 140}, {235, 140}}, Twists: []Twist{Cover},
	Text: "Heavy guns sweep the channel. Only the rocks block their fire.",
}, {
	ID: "the-last-score", Name: "The Last Score", Deck: Final, Green: 4, Yellow: 2, Red: 1, Named: []Die{Orange, JoBlade, UncleRum}, Loot: 5,
	Skull: volleyWithin(LongRange, 3), Anchor: acts(Charge, 2),
	Text: "The treasure fleet, its orange flagship, and both your old rivals.",
}, {
	ID: "an-old-grudge", Name: "An Old Grudge", Deck: Final, Green: 4, Yellow: 3, Red: 1, Loot: 5,
	Skull: volleyWithin(ShortRange, 3), Anchor: acts(KrakenVolley, 2), Kraken: 1, Twists: []Twist{Lurker},
	Text: "Shoot or ram the Kraken for a coin a hit. If it lives, it eats a ship of each player before the Battle.",
}})

func inScenario(scenario string, adventures []Adventure) []Adventure {
	for i := range adventures {
		adventures[i].Scenario = scenario
	}
	return adventures
}
