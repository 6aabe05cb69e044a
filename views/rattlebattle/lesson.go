package rattlebattle

import (
	"strings"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	rb "quarterdeck/rules/rattlebattle"
)

// afterBattle is the table as the Battle would leave it.
func afterBattle(v *rb.View) *rb.Public {
	after, _ := v.Forecast()
	return after
}

var firstAdventure = &lesson.Lesson{
	Parting: "A match is a string of adventures, with a Port after each quest, and the most coins win. " +
		"Every adventure card has a twist, and says what enemies showing a skull or an anchor do. Tap any die or card to read it.",
	Steps: []lesson.Step{
		{
			Position: `{"adventure":"spice-convoy","phase":"send","players":[
				{"cards":[{"card":"sail"},{"card":"cannon"},{"card":"hold"}]},{"cards":[{"card":"sail"},{"card":"cannon"},{"card":"hold"}]}]}`,
			Teach:   "Your ships are the red dice, and the black ones are enemies. Each one that you sink pays a coin.",
			Task:    "Send at least three ships.",
			Goal:    lesson.Plays("send 3", "send 4", "send 5"),
			Answer:  "send 3",
			Misses:  map[string]string{"": "So few would leave the coins to {1}. With no loot aboard, you risk nothing."},
			Replies: []matchfile.Entry{{Seat: 1, Move: "send 2"}},
			Praise:  "Rattle! All the dice drop into the box. Where a die lands is its place, and its face its strength.",
		},
		{
			Position: `{"adventure":"spice-convoy","players":[{"cards":[{"card":"cannon"}]},{"cards":[{"card":"sail"}]}],
				"ships":[{"die":"a1","x":110,"y":140,"face":"cannon"},{"die":"b1","x":220,"y":220,"face":"3"},
				{"die":"yellow1","x":150,"y":125,"face":"4"},{"die":"green1","x":220,"y":70,"face":"2"}]}`,
			Teach:  "Before the Battle, players take turns to act. A ship showing a cannon can sink any enemy close by.",
			Task:   "Fire at the yellow 4.",
			Goal:   lesson.Plays("fire"),
			Answer: "fire a1 yellow1",
			Misses: map[string]string{"": "A cannon face has no strength, so in the Battle the 4 would sink you."},
			Praise: "Sunk, for a coin. Your Cannon is now spent until the next Port.",
		},
		{
			Position: `{"adventure":"spice-convoy","players":[{"cards":[{"card":"sail"}]},{"cards":[{"card":"sail"}]}],
				"ships":[{"die":"a1","x":70,"y":140,"face":"4"},{"die":"b1","x":215,"y":140,"face":"3"},{"die":"green1","x":160,"y":140,"face":"2"}]}`,
			Teach:  "In the Battle the closest pair fights first, and the weaker sinks.",
			Task:   "Use your Sail to get closer to the green 2 than {1} is.",
			Goal:   lesson.Reaches(func(v *rb.View) bool { return afterBattle(v).Players[0].Kills > 0 }),
			Answer: "sail a1 toward green1",
			Misses: map[string]string{"": "{1}'s ship would still be closer, and take the coin."},
			Praise: "Now your 4 meets the 2 first, and the coin will be yours.",
		},
		{
			Position: `{"adventure":"spice-convoy","players":[{"cards":[{"card":"sail"}]},{"passed":true}],
				"ships":[{"die":"a1","x":125,"y":140,"face":"4"},{"die":"b1","x":230,"y":200,"face":"3"},
				{"die":"green1","x":160,"y":140,"face":"2"},{"die":"green2","x":90,"y":90,"face":"1"}]}`,
			Teach:  "A winner fights on, so your 4 will beat both enemies. Save your Sail for the next adventure.",
			Task:   "Pass, and watch the Battle.",
			Goal:   lesson.Plays("pass"),
			Answer: "pass",
			Misses: map[string]string{"": "You are well placed already, and a spent Sail stays spent until Port."},
			Praise: "Battle! A coin for each enemy sunk, and one for each ship of yours that survives. A tie sinks both.",
		},
		{
			Position: `{"adventure":"spice-convoy","phase":"loot","pool":["rum","rum","timber","iron","silk","gems"],
				"players":[{"coins":2,"kills":2,"share":3,"cards":[{"card":"hold"}]},{"share":3}]}`,
			Teach:  "Grab the loot! Whoever sank most picks first. Tap a piece to see what it is worth.",
			Task:   "Take three, with the gems and the silk.",
			Goal:   lesson.Reaches(func(v *rb.View) bool { return v.Players[0].Loot[rb.Gems] > 0 && v.Players[0].Loot[rb.Silk] > 0 }),
			Answer: "take timber silk gems",
			Misses: map[string]string{"": "That leaves {1} a prize: gems sell for 3 coins, and silk for 2."},
			Praise: "A rich haul. Loot also repairs wrecks, and rides on your Holds and on ships that stay home.",
		},
		{
			Position: `{"adventure":"spice-convoy","number":2,"phase":"port","players":[
				{"coins":4,"loot":["timber","silk","gems"],"offer":["gunner","ram"],"cards":[{"card":"sail"},{"card":"cannon"},{"card":"hold"}]},{"coins":3}]}`,
			Teach:  "In Port, timber buys Parts, rum hires Sailors and iron buys Upgrades. Spare loot is sold.",
			Task:   "Buy a second Cannon, and leave Port.",
			Goal:   func(try lesson.Attempt) bool { return strings.Contains(try.Move, "buy cannon") },
			Answer: "port buy cannon",
			Misses: map[string]string{"": "You would leave without the Cannon, which costs one timber."},
			Praise: "Two shots for the next quest, and your spare loot is turned into coins.",
		},
	},
}
