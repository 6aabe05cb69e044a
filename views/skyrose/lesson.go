package skyrose

import (
	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	sky "quarterdeck/rules/skyrose"
)

// beforeZor has the leader at the castle, with every elite already beaten.
const beforeZor = `{"round":12,"elites":0,"gates":["h14","i14","j14","k14","l14"],"turn":{"moved":true},
	"players":[{"ship":"f14","pieces":{"leader":"l14","soldier1":"home"},"tiles":[],"hand":["w2","c12","f20"]},{}]}`

var firstQuest = &lesson.Lesson{
	Parting: "Each turn brings $100 and a card, and allows one move, one tile and one attack. Five elites guard Zor, so bring cards. " +
		"Monsters at sea guard treasure, and rivals will barter or fight. If the castle stands at the end, the most points win.",
	Steps: []lesson.Step{
		{
			Position: `{"players":[{"tiles":["axe"]},{}]}`,
			Teach:    "You are red. Win by taking the castle in the middle of the map. Your ship carries two.",
			Task:     "Tap Board, and put someone aboard.",
			Goal:     lesson.Plays("board"),
			Answer:   "board leader",
			Misses: map[string]string{
				"":     "That can wait until your expedition has set out.",
				"sail": "An empty ship can take no castle.",
			},
			Praise: "All aboard. Boarding and landing are free, and do not use up your move.",
		},
		{
			Position: `{"round":2,"turn":{"sea_roll":5},"players":[{"ship":"f20","pieces":{"leader":"ship","soldier1":"home"},"tiles":["axe"]},{}]}`,
			Teach:    "You have one move a turn: by sea or by land, as far as its die shows.",
			Task:     "Tap Sail, and stop beside the big island's beach.",
			Goal:     lesson.Reaches(func(v *sky.View) bool { return v.Players[0].Ship.Coastal() }),
			Answer:   "sail g17",
			Misses: map[string]string{
				"":     "Get your ship to the island first.",
				"sail": "That space does not touch the beach. Head north-east.",
			},
			Praise: "Land ho! From here your passengers can step ashore.",
		},
		{
			Position: `{"round":3,"players":[{"ship":"f14","pieces":{"leader":"g14","soldier1":"home"},"tiles":["axe"]},{}]}`,
			Teach:    "You have landed. Five rings guard the castle, and each needs its own tile. An axe opens the forest.",
			Task:     "Place your axe.",
			Goal:     lesson.Plays("place"),
			Answer:   "place h14",
			Misses: map[string]string{
				"":      "You already hold what opens the way.",
				"march": "You can walk along the beach, but the forest stays shut.",
			},
			Praise: "A way in, and 5 points. A placed tile stays open for everyone, rivals too.",
		},
		{
			Position: `{"round":3,"gates":["h14"],"turn":{"placed":true,"land_roll":2},
				"players":[{"ship":"f14","points":5,"pieces":{"leader":"g14","soldier1":"home"},"tiles":[]},{}]}`,
			Teach:  "Pieces step inwards only on to a placed tile. Once in a ring, they walk along it freely.",
			Task:   "March into the forest.",
			Goal:   lesson.Reaches(func(v *sky.View) bool { return v.Players[0].Pieces[sky.Leader].Terrain() == sky.Forest }),
			Answer: "march leader h14",
			Misses: map[string]string{
				"":      "Your move is still to make, and the forest is open.",
				"march": "That is still the beach. Go through your axe.",
			},
			Praise: "One ring down. Next come mountains, a river, fields and a canyon.",
		},
		{
			Position: `{"round":4,"gates":["h14"],
				"players":[{"ship":"f14","points":5,"money":800,"pieces":{"leader":"h14","soldier1":"home"},"tiles":[]},{}]}`,
			Teach:  "Mountains need a horse. You can find tiles, trade for them, or shop from anywhere.",
			Task:   "Buy a horse in the Store.",
			Goal:   lesson.Plays("buy horse"),
			Answer: "buy horse",
			Misses: map[string]string{
				"":    "Without a horse you can go no further in.",
				"buy": "That may help later, but only a horse opens mountains.",
			},
			Praise: "A horse. The river needs a boat, the fields a camel and the canyon a rope.",
		},
		{
			Position: beforeZor,
			Teach:    "Rounds later, you stand at the castle. Its five elites have fallen, and only Zor is left.",
			Task:     "Attack the castle.",
			Goal:     lesson.Plays("attack"),
			Answer:   "attack m14",
			Misses:   map[string]string{"": "Whoever beats Zor wins, so do not leave him to a rival."},
			Praise:   "Battle is joined. Each side adds up its strength, one die and the cards that it plays.",
		},
		{
			Position: beforeZor, Dice: []int{1, 6},
			Moves:  []matchfile.Entry{{Seat: 0, Move: "attack m14"}},
			Teach:  "Cards are played in secret, before the dice, and are then spent. The loser's piece dies.",
			Task:   "Play enough to be sure of beating Zor.",
			Goal:   lesson.Reaches(func(v *sky.View) bool { return v.Conqueror == lesson.Learner }),
			Answer: "commit f20",
			Misses: map[string]string{"": "Zor could outroll that. Watch the odds rise as you add cards."},
			Praise: "Zor falls, and Skyrose Castle is yours.",
		},
	},
}
