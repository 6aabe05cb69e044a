package rattlebattle

import (
	"encoding/json"
	"strings"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
)

// afterBattle is the table as the Battle would leave it.
func afterBattle(v *rb.View) *rb.Public {
	after, _ := v.Forecast()
	return after
}

// shopping is the loot of a learner who can just afford a Cannon, as a position lists it.
func shopping() string {
	loot, _ := json.Marshal(latest.Prices[rb.Cannon].Plus(rb.Cargo{rb.Silk: 1, rb.Gems: 1})) // A cargo is a list of names.
	return string(loot)
}

var firstAdventure = &lesson.Lesson{
	Farewell: msg.New("rattle-battle.lesson.parting"),
	Steps: []lesson.Step{
		{
			Position: `{"adventure":"spice-convoy","phase":"send","players":[
				{"cards":[{"card":"sail"},{"card":"cannon"},{"card":"hold"}]},{"cards":[{"card":"sail"},{"card":"cannon"},{"card":"hold"}]}]}`,
			Words:   "rattle-battle.lesson.step-1.",
			Goal:    lesson.Plays("send 3", "send 4", "send 5"),
			Answer:  "send 3",
			Replies: []matchfile.Entry{{Seat: 1, Move: "send 2"}},
		},
		{
			Position: `{"adventure":"spice-convoy","players":[{"cards":[{"card":"cannon"}]},{"cards":[{"card":"sail"}]}],
				"ships":[{"die":"a1","x":110,"y":140,"face":"cannon"},{"die":"b1","x":220,"y":220,"face":"3"},
				{"die":"yellow1","x":150,"y":125,"face":"4"},{"die":"green1","x":220,"y":70,"face":"2"}]}`,
			Words:  "rattle-battle.lesson.step-2.",
			Goal:   lesson.Plays("fire"),
			Answer: "fire a1 yellow1",
		},
		{
			Position: `{"adventure":"spice-convoy","players":[{"cards":[{"card":"sail"}]},{"cards":[{"card":"sail"}]}],
				"ships":[{"die":"a1","x":70,"y":140,"face":"4"},{"die":"b1","x":215,"y":140,"face":"3"},{"die":"green1","x":160,"y":140,"face":"2"}]}`,
			Words:  "rattle-battle.lesson.step-3.",
			Goal:   lesson.Reaches(func(v *rb.View) bool { return afterBattle(v).Players[0].Kills > 0 }),
			Answer: "sail a1 toward green1",
		},
		{
			Position: `{"adventure":"spice-convoy","players":[{"cards":[{"card":"sail"}]},{"passed":true}],
				"ships":[{"die":"a1","x":125,"y":140,"face":"4"},{"die":"b1","x":230,"y":200,"face":"3"},
				{"die":"green1","x":160,"y":140,"face":"2"},{"die":"green2","x":90,"y":90,"face":"1"}]}`,
			Words:  "rattle-battle.lesson.step-4.",
			Goal:   lesson.Plays("pass"),
			Answer: "pass",
		},
		{
			Position: `{"adventure":"spice-convoy","number":2,"phase":"settle","players":[
				{"coins":2,"earned":2,"kills":2,"haul":["timber","iron","silk","gems"],"share":3,"offer":["gunner","ram"],"cards":[{"card":"hold"}]},{"coins":1}]}`,
			Words:  "rattle-battle.lesson.step-5.",
			Goal:   lesson.Reaches(func(v *rb.View) bool { return v.Ahead(lesson.Learner).Players[0].Loot[rb.Timber] > 0 }),
			Answer: "settle take timber silk gems",
		},
		{
			Position: `{"adventure":"spice-convoy","number":2,"phase":"port","players":[
				{"coins":4,"loot":` + shopping() + `,"offer":["gunner","ram"],"cards":[{"card":"sail"},{"card":"cannon"},{"card":"hold"}]},{"coins":3}]}`,
			Words:  "rattle-battle.lesson.step-6.",
			Goal:   func(try lesson.Attempt) bool { return strings.Contains(try.Move, "buy cannon") },
			Answer: "port buy cannon",
		},
	},
}
