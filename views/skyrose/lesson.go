package skyrose

import (
	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
)

// beforeZor has the leader at the castle, with every elite already beaten.
const beforeZor = `{"round":12,"elites":0,"gates":["h14","i14","j14","k14","l14"],"turn":{"moved":true},
	"players":[{"ship":"f14","slain":5,"pieces":{"leader":"l14","soldier1":"home"},"tiles":[],"hand":["w2","w15","f19","f20","w20","c20","s20"]},{}]}`

var firstQuest = &lesson.Lesson{
	Farewell: msg.New("skyrose.lesson.parting"),
	Steps: []lesson.Step{
		{
			Position: `{"players":[{"tiles":["axe"]},{}]}`,
			Words:    "skyrose.lesson.step-1.",
			Goal:     lesson.Plays("board"),
			Answer:   "board leader",
			Remarks:  []string{"sail"},
		},
		{
			Position: `{"round":2,"turn":{"sea_roll":5},"players":[{"ship":"f20","pieces":{"leader":"ship","soldier1":"home"},"tiles":["axe"]},{}]}`,
			Words:    "skyrose.lesson.step-2.",
			Goal:     lesson.Reaches(func(v *sky.View) bool { return v.Players[0].Ship.Coastal() }),
			Answer:   "sail g17",
			Remarks:  []string{"sail"},
		},
		{
			Position: `{"round":2,"turn":{"moved":true},"players":[{"ship":"f14","pieces":{"leader":"ship","soldier1":"home"},"tiles":["axe"]},{}]}`,
			Words:    "skyrose.lesson.step-3.",
			Goal:     lesson.Plays("land"),
			Answer:   "land leader g14",
		},
		{
			Position: `{"round":3,"players":[{"ship":"f14","pieces":{"leader":"g14","soldier1":"home"},"tiles":["axe"]},{}]}`,
			Words:    "skyrose.lesson.step-4.",
			Goal:     lesson.Plays("place"),
			Answer:   "place h14",
			Remarks:  []string{"march"},
		},
		{
			Position: `{"round":3,"gates":["h14"],"turn":{"placed":true,"land_roll":2},
				"players":[{"ship":"f14","points":5,"pieces":{"leader":"g14","soldier1":"home"},"tiles":[]},{}]}`,
			Words:   "skyrose.lesson.step-5.",
			Goal:    lesson.Reaches(func(v *sky.View) bool { return v.Players[0].Pieces[sky.Leader].Terrain() == sky.Forest }),
			Answer:  "march leader h14",
			Remarks: []string{"march"},
		},
		{
			Position: `{"round":3,"gates":["h14"],"turn":{"placed":true,"moved":true},
				"players":[{"ship":"f14","points":5,"money":400,"pieces":{"leader":"h14","soldier1":"home"},"tiles":[]},{}]}`,
			Dice:   []int{1, 4, 2},
			Words:  "skyrose.lesson.step-6.",
			Goal:   lesson.Plays("end"),
			Answer: "end",
		},
		{
			Position: `{"round":4,"gates":["h14"],
				"players":[{"ship":"f14","points":5,"money":500,"pieces":{"leader":"h14","soldier1":"home"},"tiles":[]},{}]}`,
			Words:   "skyrose.lesson.step-7.",
			Goal:    lesson.Plays("buy horse"),
			Answer:  "buy horse",
			Remarks: []string{"buy"},
		},
		{
			Position: `{"round":5,"gates":["h14","i14"],"turn":{"placed":true,"moved":true},
				"players":[{"ship":"f14","points":10,"money":300,"pieces":{"leader":"i14","soldier1":"home"},"tiles":[],"hand":["f18","w2","c12"]},{}]}`,
			Words:   "skyrose.lesson.step-8.",
			Goal:    lesson.Plays("cast f18 boat"),
			Answer:  "cast f18 boat",
			Remarks: []string{"cast"},
		},
		{
			Position: beforeZor,
			Words:    "skyrose.lesson.step-9.",
			Goal:     lesson.Plays("attack"),
			Answer:   "attack m14",
		},
		{
			Position: beforeZor, Dice: []int{1, 6},
			Moves:  []matchfile.Entry{{Seat: 0, Move: "attack m14"}},
			Words:  "skyrose.lesson.step-10.",
			Pick:   "commit",
			Goal:   lesson.Reaches(func(v *sky.View) bool { return v.Conqueror == lesson.Learner }),
			Answer: "commit f19 f20 w20 c20 s20",
		},
	},
}
