package cannonfodder

import (
	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/msg"
	fodder "quarterdeck/rules/cannonfodder"
)

// decks has enough cards to refill any hand.
const decks = `"order_deck":["tack","drift","tack","half-mast"],"fire_deck":["port","bow","starboard"],`

var smallSea = map[string]any{"size": "8"}

func leavesRival(hitPoints int) lesson.Goal {
	return lesson.Reaches(func(v *fodder.View) bool { return v.Ships[1].HP <= hitPoints })
}

var firstDuel = &lesson.Lesson{
	Farewell: msg.New("cannon-fodder.lesson.parting"),
	Steps: []lesson.Step{
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","f2","g7"],
				"ships":[{"at":"b1","facing":"n","order":["drift","half-mast","full-speed"]},{"at":"e3","facing":"s"}]}`,
			Words:   "cannon-fodder.lesson.step-1.",
			Goal:    lesson.Plays("half-mast"),
			Answer:  "half-mast",
			Remarks: []string{"drift", "full-speed"},
		},
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","f2","g7"],
				"ships":[{"at":"b1","facing":"n","order":["half-mast"],"fire":["port","starboard","bow"]},{"at":"e3","facing":"s"}]}`,
			Moves:   []matchfile.Entry{{Seat: 0, Move: "half-mast"}},
			Words:   "cannon-fodder.lesson.step-2.",
			Goal:    leavesRival(4),
			Answer:  "fire starboard",
			Remarks: []string{"fire port", "fire bow"},
		},
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","f2","g7"],
				"ships":[{"at":"b4","facing":"n","order":["drift","tack"]},{"at":"e4","facing":"n","hp":4}]}`,
			Words:   "cannon-fodder.lesson.step-3.",
			Goal:    lesson.Plays("tack starboard"),
			Answer:  "tack starboard",
			Remarks: []string{"drift", "tack port"},
		},
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","f4","g7"],
				"ships":[{"at":"b4","facing":"e","order":["half-mast","full-speed"],"fire":["bow"]},{"at":"e4","facing":"n"}]}`,
			Words:   "cannon-fodder.lesson.step-4.",
			Goal:    leavesRival(2),
			Answer:  "full-speed",
			Remarks: []string{"half-mast", "fire bow"},
		},
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","g7"],
				"ships":[{"at":"d4","facing":"e","fire":["bow","grapeshot","chainshot"]},{"at":"f5","facing":"n","hp":2}]}`,
			Words:   "cannon-fodder.lesson.step-5.",
			Goal:    lesson.Plays("load grapeshot"),
			Answer:  "load grapeshot",
			Remarks: []string{"fire", "load chainshot"},
		},
		{
			Options: smallSea,
			Position: `{` + decks + `"rocks":["b5","g7"],"bombs":[{"at":"e5","owner":0}],
				"ships":[{"at":"c3","facing":"s","order":["drift"],"fire":["port"]},{"at":"f6","facing":"w","hp":1}]}`,
			Words:  "cannon-fodder.lesson.step-6.",
			Goal:   leavesRival(0),
			Answer: "detonate e5",
		},
	},
}
