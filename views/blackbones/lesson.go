package blackbones

import (
	"slices"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/msg"
	bones "quarterdeck/rules/blackbones"
)

var firstVoyage = &lesson.Lesson{
	Farewell: msg.New("black-bones.lesson.parting"),
	Steps: []lesson.Step{
		{
			Position: `{"round":2,"rocks":["b2","c4","e3","e5"],"tiles":{"a3":"cannonball","d1":"cannonball","d5":"mine","f2":"fog"},
				"ships":[{"at":"a1"},{"at":"f6"}]}`,
			Words:   "black-bones.lesson.step-1.",
			Goal:    lesson.Reaches(func(v *bones.View) bool { return v.Ships[0].Ball }),
			Answer:  "sail a3",
			Remarks: []string{"end"},
		},
		{
			Position: `{"round":3,"rocks":["b2","c4","e3","e5"],"tiles":{"d5":"mine","f2":"fog"},
				"ships":[{"at":"a3","ball":true},{"at":"d6"}]}`,
			Words:   "black-bones.lesson.step-2.",
			Goal:    lesson.Reaches(func(v *bones.View) bool { return v.Ships[1].Hits == 1 }),
			Answer:  "fire ne",
			Remarks: []string{"fire"},
		},
		{
			Position: `{"round":4,"turn":1,"rocks":["b2","c4","e3","e5"],"tiles":{"d5":"mine","f2":"fog"},
				"ships":[{"at":"a3","hand":["armor","move","curve"]},{"at":"a6","hits":1,"ball":true}]}`,
			Moves:  []matchfile.Entry{{Seat: 1, Move: "fire s"}},
			Words:  "black-bones.lesson.step-3.",
			Goal:   lesson.Reaches(func(v *bones.View) bool { return v.Ships[0].Hits == 0 }),
			Answer: "armor",
		},
		{
			Position: `{"round":5,"rocks":["b2","c4","e3","e5"],"tiles":{"d5":"mine","f2":"fog"},
				"ships":[{"at":"a3","ball":true,"hand":["move"]},{"at":"f5","hits":1}]}`,
			Moves: []matchfile.Entry{{Seat: 0, Move: "sail c3"}},
			Words: "black-bones.lesson.step-4.",
			Goal: lesson.Reaches(func(v *bones.View) bool {
				return v.Turn == 0 && v.Ships[0].Ball && inSights(v)
			}),
			Answer:  "sail c2 move",
			Remarks: []string{"sail", "fire"},
		},
		{
			Position: `{"round":6,"rocks":["b2","c4","e3","e5"],"tiles":{"d5":"mine","f2":"fog"},
				"ships":[{"at":"a4","ball":true,"hand":["laser"]},{"at":"f4","hits":1}]}`,
			Words:   "black-bones.lesson.step-5.",
			Goal:    lesson.Reaches(func(v *bones.View) bool { return v.Ships[1].Hits == 2 }),
			Answer:  "fire e laser",
			Remarks: []string{"fire", "fire e"},
		},
		{
			Position: `{"round":7,"rocks":["b2","c4","e3","e5"],"tiles":{"d5":"mine","f2":"fog"},
				"ships":[{"at":"a4","ball":true,"hand":["curve"]},{"at":"d6","hits":2}]}`,
			Words:   "black-bones.lesson.step-6.",
			Goal:    lesson.Reaches(func(v *bones.View) bool { return v.Ships[1].Hits == bones.HitsToSink }),
			Answer:  "fire n curve a6 e",
			Remarks: []string{"fire"},
		},
	},
}

// inSights reports whether the player on turn has a shot that hits.
func inSights(v *bones.View) bool {
	rules := v.Planner()
	return slices.ContainsFunc(rules.Legal(), func(move bones.Move) bool { return isAttack(move) && len(rules.Victims(move)) > 0 })
}
