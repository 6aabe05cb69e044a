package bonetown

import (
	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	town "quarterdeck/rules/bonetown"
)

var justRolled = []matchfile.Entry{{Seat: 0, Move: "roll"}}

var firstNight = &lesson.Lesson{
	Parting: "In the first round everyone walks forward. After that, each roll is a choice: " +
		"stay within six steps of what you need, and away from the graves. Tap any piece to see whose it is.",
	Steps: []lesson.Step{
		{
			Position: `{"round":2,"items":{"9":"rib","14":"arm","20":"foot","22":"voice-box","27":"window"},
				"players":[{"character":"girl","at":6},{"character":"father","at":2}]}`,
			Dice:   []int{3},
			Teach:  "You are the girl, in red. Find your two bones, the rib and the foot, then reach the window to win.",
			Task:   "Roll the die.",
			Goal:   lesson.Plays("roll"),
			Answer: "roll",
			Misses: map[string]string{"": "Every turn starts with a roll."},
			Praise: "A 3. You always walk the whole roll, but you choose which way.",
		},
		{
			Position: `{"round":2,"items":{"9":"rib","14":"arm","20":"foot","22":"voice-box","27":"window"},
				"players":[{"character":"girl","at":6},{"character":"father","at":2}]}`,
			Dice: []int{3}, Moves: justRolled,
			Teach:  "You collect a bone by landing exactly on it. Your bones are red, like you.",
			Task:   "Walk to your rib.",
			Goal:   lesson.Plays("forward"),
			Answer: "forward",
			Misses: map[string]string{"": "Back leads to space 3, which is empty. Your rib lies on 9."},
			Praise: "The rib is yours, and a collected bone is never lost.",
		},
		{
			Position: `{"round":4,"items":{"14":"arm","20":"foot","22":"voice-box","27":"window"},
				"players":[{"character":"girl","at":16,"bones":["rib"]},{"character":"father","at":12}]}`,
			Dice: []int{2}, Moves: justRolled,
			Teach:  "Land on a grave and you sit in the cemetery until you roll a 6, then start again.",
			Task:   "You rolled a 2: take the safe way.",
			Goal:   lesson.Plays("back"),
			Answer: "back",
			Misses: map[string]string{"": "Forward is nearer your foot, but 18 is a grave. Passing over one is safe; stopping is not."},
			Praise: "Safe, and you have landed on a bone that {1} needs.",
		},
		{
			Position: `{"round":4,"items":{"14":"arm","20":"foot","22":"voice-box","27":"window"},
				"players":[{"character":"girl","at":16,"bones":["rib"]},{"character":"father","at":12}]}`,
			Dice: []int{2}, Moves: append(justRolled[:1:1], matchfile.Entry{Seat: 0, Move: "back"}),
			Teach: "Land on a piece that you cannot collect, and you may move it.",
			Task:  "Put the arm more than six steps from {1}, who is on 12.",
			Goal: lesson.Reaches(func(v *town.View) bool {
				rival := v.Players[1].At
				return v.Last.PutOn != town.Enter && max(v.Last.PutOn-rival, rival-v.Last.PutOn) > town.Faces
			}),
			Answer: "shift 30",
			Misses: map[string]string{
				"":      "One lucky roll would still take {1} there.",
				"leave": "Left here, it is only two steps from {1}.",
			},
			Praise: "Now no single roll gets {1} there. Your rivals will do the same to you.",
		},
		{
			Position: `{"round":8,"items":{"30":"arm","20":"foot","22":"voice-box","27":"window"},
				"players":[{"character":"girl","at":23,"bones":["rib"]},{"character":"father","at":17}]}`,
			Dice: []int{3}, Moves: justRolled,
			Teach:  "The window is near, but it only counts once you hold both your bones.",
			Task:   "You rolled a 3: get your second bone.",
			Goal:   lesson.Plays("back"),
			Answer: "back",
			Misses: map[string]string{"": "Forward nears the window, but you still need the foot, on 20."},
			Praise: "Rib and foot. Only the window is left.",
		},
		{
			Position: `{"round":10,"items":{"30":"arm","27":"window"},
				"players":[{"character":"girl","at":21,"bones":["rib","foot"]},{"character":"father","at":22,"bones":["voice-box"]}]}`,
			Dice: []int{6}, Moves: justRolled,
			Teach:  "The first to land exactly on the window with both bones wins.",
			Task:   "You rolled a 6: win the match.",
			Goal:   lesson.Plays("forward"),
			Answer: "forward",
			Misses: map[string]string{"": "That leads away from the window, which is on 27."},
			Praise: "Out through the window with both your bones. You win!",
		},
	},
}
