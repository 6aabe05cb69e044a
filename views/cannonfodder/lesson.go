package cannonfodder

import (
	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	fodder "quarterdeck/rules/cannonfodder"
)

// decks has enough cards to refill any hand.
const decks = `"order_deck":["tack","drift","tack","half-mast"],"fire_deck":["port","bow","starboard"],`

var smallSea = map[string]any{"size": "8"}

func leavesRival(hitPoints int) lesson.Goal {
	return lesson.Reaches(func(v *fodder.View) bool { return v.Ships[1].HP <= hitPoints })
}

var firstDuel = &lesson.Lesson{
	Parting: "A match starts with each ship on an edge of the sea. Play one or two cards a turn, only one of them a shot, " +
		"and draw back up to seven. Tap any card to see what it would do before you play it.",
	Steps: []lesson.Step{
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","f2","g7"],
				"ships":[{"at":"b1","facing":"n","order":["drift","half-mast","full-speed"]},{"at":"e3","facing":"s"}]}`,
			Teach:  "Yours is the gold ship. Blue cards sail it 1, 2 or 3 squares ahead. Tap one to preview it.",
			Task:   "Sail level with {1}, onto b3.",
			Goal:   lesson.Plays("half-mast"),
			Answer: "half-mast",
			Misses: map[string]string{
				"":           "One of these cards will do it.",
				"drift":      "Drift sails only one square, and b3 is two away.",
				"full-speed": "A ship sails the card's whole distance, so Full Speed would overshoot.",
			},
			Praise: "You are alongside. A turn is one or two cards, so you can still fire.",
		},
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","f2","g7"],
				"ships":[{"at":"b1","facing":"n","order":["half-mast"],"fire":["port","starboard","bow"]},{"at":"e3","facing":"s"}]}`,
			Moves:  []matchfile.Entry{{Seat: 0, Move: "half-mast"}},
			Teach:  "Red cards fire three squares: ahead, or from the ship's red left side (port) or green right (starboard).",
			Task:   "Hit {1}.",
			Goal:   leavesRival(4),
			Answer: "fire starboard",
			Misses: map[string]string{
				"":          "You have a shot, so do not let it go.",
				"fire port": "Port is the red side, and {1} is on your green side.",
				"fire bow":  "The bow gun fires straight ahead, at the rock. {1} is on your green side.",
			},
			Praise: "A hit, for 1 damage. Five damage sinks a ship.",
		},
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","f2","g7"],
				"ships":[{"at":"b4","facing":"n","order":["drift","tack"]},{"at":"e4","facing":"n","hp":4}]}`,
			Teach:  "A rock lies ahead, and sailing into it costs 1 damage. Tack turns you on the spot.",
			Task:   "Turn to face {1}.",
			Goal:   lesson.Plays("tack starboard"),
			Answer: "tack starboard",
			Misses: map[string]string{
				"":          "You already hold the card that you need.",
				"drift":     "That would run you onto the rock.",
				"tack port": "Port is left, which would turn your back on {1}.",
			},
			Praise: "Your bow points at {1}, and your red and green sides have turned with you.",
		},
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","f4","g7"],
				"ships":[{"at":"b4","facing":"e","order":["half-mast","full-speed"],"fire":["bow"]},{"at":"e4","facing":"n"}]}`,
			Teach:  "Sail into a ship to ram it: 1 damage, or 2 at Full Speed, and 1 more if you push it onto a rock.",
			Task:   "Ram {1}.",
			Goal:   leavesRival(2),
			Answer: "full-speed",
			Misses: map[string]string{
				"":          "There is a ram to be had with this hand.",
				"half-mast": "Half Mast stops one square short of {1}.",
				"fire bow":  "The shot would hit for 1, but a ram here does 3.",
			},
			Praise: "Three damage with one card. A ram always ends your turn.",
		},
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","g7"],
				"ships":[{"at":"d4","facing":"e","fire":["bow","grapeshot","chainshot"]},{"at":"f5","facing":"n","hp":2}]}`,
			Teach:  "{1} is just off your line of fire. A LOAD card changes your next shot: tap each to read it.",
			Task:   "Load a shot that spreads.",
			Goal:   lesson.Plays("load grapeshot"),
			Answer: "load grapeshot",
			Misses: map[string]string{
				"":               "The right LOAD is in your hand.",
				"fire":           "A plain ball flies straight, and would pass {1} by.",
				"load chainshot": "Chainshot knocks cards from a hand, but flies as straight as a plain ball.",
			},
			Praise: "Grapeshot is loaded: your next shot covers three squares by two. You may load and fire in one turn.",
		},
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","g7"],"bombs":[{"at":"e5","owner":0}],
				"ships":[{"at":"c3","facing":"s","order":["drift"],"fire":["port"]},{"at":"f6","facing":"w","hp":1}]}`,
			Teach:  "You dropped a Barrel Bomb astern earlier. Setting it off hits the eight squares round it.",
			Task:   "Tap your bomb, and sink {1}.",
			Goal:   leavesRival(0),
			Answer: "detonate e5",
			Misses: map[string]string{"": "{1} is out of your guns' reach, but right beside your bomb."},
			Praise: "{1} sinks, and the duel is yours.",
		},
	},
}
