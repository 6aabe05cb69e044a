package rattlebattle

var (
	theCentre  = Place{messages.English("rattle-battle.place.centre"), Centre}
	theNorth   = Place{messages.English("rattle-battle.place.north"), Point{140, 0}}
	theCastle  = Place{messages.English("rattle-battle.place.castle"), Point{140, 55}}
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
	ID: "storm", Deck: Easy, Printed: true, Green: 4, Yellow: 2, Loot: 3,
	Skull: volleyWithin(ShortRange, 2), Anchor: acts(Charge, 2), Twists: []Twist{Stormy},
}, {
	ID: "wrecked-ship", Deck: Easy, Printed: true, Green: 4, Yellow: 2, Loot: 3,
	Skull: acts(Volley, 2), Anchor: acts(Charge, 1), Rocks: threeRocks, Twists: []Twist{Cover},
}, {
	ID: "whole-gale", Deck: Easy, Printed: true, Green: 4, Yellow: 2, Loot: 3,
	Skull: volleyWithin(LongRange, 2), Anchor: acts(Charge, 2), Twists: []Twist{Gale},
}, {
	ID: "bad-weather", Deck: Easy, Printed: true, Green: 4, Yellow: 3, Loot: 3,
	Skull: volleyWithin(ShortRange, 3), Anchor: acts(Charge, 1), Twists: []Twist{Rain},
}, {
	ID: "spice-convoy", Deck: Easy, Green: 5, Yellow: 1, Named: []Die{JoBlade}, Loot: 3,
	Skull: volleyWithin(ShortRange, 2), Anchor: acts(Charge, 1),
}, {
	ID: "siren-rocks", Deck: Easy, Green: 4, Yellow: 2, Named: []Die{UncleRum}, Loot: 3,
	Skull: acts(Volley, 2), Anchor: moves(Lure, theNorth, 2), Rocks: []Point{{75, 55}, {140, 38}, {205, 55}},
}, {
	ID: "stronghold", Deck: Hard, Printed: true, Green: 3, Yellow: 2, Red: 2, Loot: 4,
	Skull: volleyWithin(LongRange, 3), Anchor: moves(Lure, theCastle, 2), Castle: &theCastle.Point, Twists: []Twist{Towers, Garrison},
}, {
	ID: "light-and-thunder", Deck: Hard, Printed: true, Green: 3, Yellow: 3, Red: 1, Loot: 4,
	Skull: acts(DeGauss, 3), Anchor: acts(Charge, 2), Twists: []Twist{Thunder},
}, {
	ID: "stronger-hold", Deck: Hard, Printed: true, Green: 3, Yellow: 2, Red: 2, Loot: 5,
	Skull: acts(Capture, 3), Anchor: volleyWithin(ShortRange, 2), Castle: &Centre, Twists: []Twist{Towers, LateGarrison},
}, {
	ID: "heavy-fog", Deck: Hard, Printed: true, Green: 3, Yellow: 3, Red: 2, Loot: 3,
	Skull: acts(Volley, 3), Anchor: acts(Charge, 2), Rocks: threeRocks[:2], Twists: []Twist{Fog},
}, {
	ID: "bermuda-square", Deck: Hard, Printed: true, Green: 4, Yellow: 3, Red: 1, Loot: 4,
	Skull: volleyWithin(LongRange, 3), Anchor: moves(Lure, theCentre, 2), Twists: []Twist{Bermuda},
}, {
	ID: "reverse-whirlpool", Deck: Hard, Printed: true, Green: 3, Yellow: 3, Red: 2, Loot: 4,
	Skull: volleyWithin(LongRange, 3), Anchor: acts(Charge, 2), Twists: []Twist{Whirlpool},
}, {
	ID: "royal-armada", Deck: Hard, Green: 3, Yellow: 2, Red: 1, Named: []Die{JoBlade, UncleRum}, Loot: 4,
	Skull: acts(Crown, 2), Anchor: volleyWithin(ShortRange, 2), Rocks: threeRocks[2:],
}, {
	ID: "kill-the-kraken", Deck: Final, Printed: true, Green: 2, Yellow: 2, Loot: 4,
	Skull: volleyWithin(ShortRange, 2), Anchor: acts(KrakenVolley, 2), Kraken: 4, Twists: []Twist{Hunt},
}})

var oldDogsCards = inScenario(OldDogs, []Adventure{{
	ID: "swift-formation", Deck: Easy, Printed: true, Green: 4, Yellow: 3, Loot: 3,
	Skull: volleyWithin(LongRange, 3), Anchor: volleyWithin(ShortRange, 2), Twists: []Twist{Line},
}, {
	ID: "battle-in-the-straits", Deck: Easy, Printed: true, Green: 4, Yellow: 3, Loot: 3,
	Skull: acts(Volley, 2), Anchor: acts(Charge, 2), Twists: []Twist{Straits},
}, {
	ID: "rum-runners", Deck: Easy, Green: 5, Yellow: 2, Named: []Die{UncleRum}, Loot: 3,
	Skull: volleyWithin(ShortRange, 3), Anchor: acts(Charge, 2), Rocks: threeRocks,
}, {
	ID: "maelstrom", Deck: Easy, Green: 4, Yellow: 3, Loot: 3,
	Skull: moves(Current, theCentre, 3), Anchor: moves(Lure, theCentre, 2),
}, {
	ID: "customs-patrol", Deck: Easy, Green: 4, Yellow: 2, Named: []Die{JoBlade}, Loot: 3,
	Skull: acts(Crown, 2), Anchor: volleyWithin(ShortRange, 2),
}, {
	ID: "square-formation", Deck: Hard, Printed: true, Green: 5, Yellow: 1, Loot: 4,
	Skull: volleyWithin(LongRange, 1), Anchor: volleyWithin(ShortRange, 1), Twists: []Twist{Square},
}, {
	ID: "surprise-at-ball", Deck: Hard, Printed: true, Green: 3, Yellow: 3, Red: 1, Loot: 4,
	Skull: volleyWithin(ShortRange, 3), Anchor: moves(Lure, theNorth, 2), Castle: &Centre, Twists: []Twist{Ball},
}, {
	ID: "traitor-among-us", Deck: Hard, Printed: true, Green: 3, Yellow: 3, Red: 2, Loot: 4,
	Skull: volleyWithin(LongRange, 3), Anchor: acts(Charge, 2), Twists: []Twist{Traitor},
}, {
	ID: "de-gauss-gunboats", Deck: Hard, Green: 4, Yellow: 3, Red: 1, Loot: 4,
	Skull: acts(DeGauss, 3), Anchor: acts(Charge, 2),
}, {
	ID: "prison-island", Deck: Hard, Green: 3, Yellow: 3, Red: 2, Loot: 4,
	Skull: acts(Capture, 3), Anchor: moves(Lure, theCastle, 2), Castle: &theCastle.Point, Twists: []Twist{Towers},
}, {
	ID: "ghost-fleet", Deck: Hard, Green: 4, Yellow: 3, Red: 2, Loot: 4,
	Skull: acts(Sacrifice, 0), Anchor: acts(Charge, 3), Twists: []Twist{Fog},
}, {
	ID: "the-blockade", Deck: Hard, Green: 5, Yellow: 1, Red: 1, Loot: 4,
	Skull: acts(Barrage, 2), Anchor: moves(Current, theNorth, 2), Rocks: []Point{{45, 140}, {235, 140}}, Twists: []Twist{Cover},
}, {
	ID: "the-last-score", Deck: Final, Green: 4, Yellow: 2, Red: 1, Named: []Die{Orange, JoBlade, UncleRum}, Loot: 5,
	Skull: volleyWithin(LongRange, 3), Anchor: acts(Charge, 2),
}, {
	ID: "an-old-grudge", Deck: Final, Green: 4, Yellow: 3, Red: 1, Loot: 5,
	Skull: volleyWithin(ShortRange, 3), Anchor: acts(KrakenVolley, 2), Kraken: 1, Twists: []Twist{Lurker},
}})

func inScenario(scenario string, adventures []Adventure) []Adventure {
	for i := range adventures {
		card := &adventures[i]
		card.Scenario, card.Name, card.Text = scenario, messages.English(card.Message().Key()), messages.English(card.Story().Key())
	}
	return adventures
}
