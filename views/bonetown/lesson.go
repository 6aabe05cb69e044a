package bonetown

import (
	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/msg"
	town "quarterdeck/rules/bonetown"
)

var justRolled = []matchfile.Entry{{Seat: 0, Move: "roll"}}

var firstNight = &lesson.Lesson{
	Farewell: msg.New("bone-town.lesson.parting"),
	Steps: []lesson.Step{
		{
			Position: `{"round":2,"items":{"9":"rib","14":"arm","20":"foot","22":"voice-box","27":"window"},
				"players":[{"character":"girl","at":6},{"character":"father","at":2}]}`,
			Dice:   []int{3},
			Words:  "bone-town.lesson.step-1.",
			Goal:   lesson.Plays("roll"),
			Answer: "roll",
		},
		{
			Position: `{"round":2,"items":{"9":"rib","14":"arm","20":"foot","22":"voice-box","27":"window"},
				"players":[{"character":"girl","at":6},{"character":"father","at":2}]}`,
			Dice: []int{3}, Moves: justRolled,
			Words:  "bone-town.lesson.step-2.",
			Goal:   lesson.Plays("forward"),
			Answer: "forward",
		},
		{
			Position: `{"round":4,"items":{"14":"arm","20":"foot","22":"voice-box","27":"window"},
				"players":[{"character":"girl","at":16,"bones":["rib"]},{"character":"father","at":12}]}`,
			Dice: []int{2}, Moves: justRolled,
			Words:  "bone-town.lesson.step-3.",
			Goal:   lesson.Plays("back"),
			Answer: "back",
		},
		{
			Position: `{"round":4,"items":{"14":"arm","20":"foot","22":"voice-box","27":"window"},
				"players":[{"character":"girl","at":16,"bones":["rib"]},{"character":"father","at":12}]}`,
			Dice: []int{2}, Moves: append(justRolled[:1:1], matchfile.Entry{Seat: 0, Move: "back"}),
			Words: "bone-town.lesson.step-4.",
			Goal: lesson.Reaches(func(v *town.View) bool {
				rival := v.Players[1].At
				return v.Last.PutOn != town.Enter && max(v.Last.PutOn-rival, rival-v.Last.PutOn) > town.Faces
			}),
			Answer:  "shift 30",
			Remarks: []string{"leave"},
		},
		{
			Position: `{"round":8,"items":{"30":"arm","20":"foot","22":"voice-box","27":"window"},
				"players":[{"character":"girl","at":23,"bones":["rib"]},{"character":"father","at":17}]}`,
			Dice: []int{3}, Moves: justRolled,
			Words:  "bone-town.lesson.step-5.",
			Goal:   lesson.Plays("back"),
			Answer: "back",
		},
		{
			Position: `{"round":10,"items":{"30":"arm","27":"window"},
				"players":[{"character":"girl","at":21,"bones":["rib","foot"]},{"character":"father","at":22,"bones":["voice-box"]}]}`,
			Dice: []int{6}, Moves: justRolled,
			Words:  "bone-town.lesson.step-6.",
			Goal:   lesson.Plays("forward"),
			Answer: "forward",
		},
	},
}
