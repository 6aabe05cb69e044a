package blackbones

import (
	"slices"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/matchfile"
	bones "quarterdeck/rules/blackbones"
)

var firstVoyage = &lesson.Lesson{
	Parting: "Nobody fires in the first round, and you draw cards at the start of each turn. " +
		"Besides cannonballs, tiles hide fog, targets and mines. Tap any card or tile to see what it does.",
	Steps: []lesson.Step{
		{
			Position: `{"round":2,"rocks":["b2","c4","e3","e5"],"tiles":{"a3":"cannonball","d1":"cannonball","d5":"mine","f2":"fog"},
				"ships":[{"at":"a1"},{"at":"f6"}]}`,
			Teach:  "Yours is the red galleon. Once a turn it sails in a straight line, and turns over the tile where it stops.",
			Task:   "Sail onto a face-down tile.",
			Goal:   lesson.Reaches(func(v *bones.View) bool { return v.Ships[0].Ball }),
			Answer: "sail a3",
			Misses: map[string]string{
				"":    "That square is open water. Only the tile where you stop is turned over.",
				"end": "You may stay put, but then you find nothing.",
			},
			Praise: "A cannonball! Half the tiles hide one. Your ship carries one at a time, and every shot needs one.",
		},
		{
			Position: `{"round":3,"rocks":["b2","c4","e3","e5"],"tiles":{"d5":"mine","f2":"fog"},
				"ships":[{"at":"a3","ball":true},{"at":"d6"}]}`,
			Teach:  "A cannon fires in any of eight directions, as far as the first rock or ship.",
			Task:   "Tap {1}'s blue ship to aim, then fire.",
			Goal:   lesson.Reaches(func(v *bones.View) bool { return v.Ships[1].Hits == 1 }),
			Answer: "fire ne",
			Misses: map[string]string{
				"":     "{1} is already in line with you, so there is no need to move.",
				"fire": "That shot would miss, and cost your cannonball. {1} lies to the north-east.",
			},
			Praise: "A hit! {1} loses one of three hearts. The last ship afloat wins.",
		},
		{
			Position: `{"round":4,"turn":1,"rocks":["b2","c4","e3","e5"],"tiles":{"d5":"mine","f2":"fog"},
				"ships":[{"at":"a3","hand":["armor","move","curve"]},{"at":"a6","hits":1,"ball":true}]}`,
			Moves:  []matchfile.Entry{{Seat: 1, Move: "fire s"}},
			Teach:  "{1} fires back! When you are hit, a blue card can save you, even out of turn.",
			Task:   "Stop the shot with your Armor.",
			Goal:   lesson.Reaches(func(v *bones.View) bool { return v.Ships[0].Hits == 0 }),
			Answer: "armor",
			Misses: map[string]string{"": "That would cost you a heart, and hearts never come back."},
			Praise: "No harm done. Armor stops any hit, and a Rebound even sends the shot back.",
		},
		{
			Position: `{"round":5,"rocks":["b2","c4","e3","e5"],"tiles":{"d5":"mine","f2":"fog"},
				"ships":[{"at":"a3","ball":true,"hand":["move"]},{"at":"f5","hits":1}]}`,
			Moves: []matchfile.Entry{{Seat: 0, Move: "sail c3"}},
			Teach: "Your free sail is spent, and you have no shot. A Move card buys another sail.",
			Task:  "Tap Move, and sail into a clear line with {1}.",
			Goal: lesson.Reaches(func(v *bones.View) bool {
				return v.Turn == 0 && v.Ships[0].Ball && inSights(v)
			}),
			Answer: "sail c2 move",
			Misses: map[string]string{
				"":     "You have a cannonball, so find a shot before you stop.",
				"sail": "No clear row, column or diagonal leads from there to {1}.",
				"fire": "From here every shot misses, so sail first.",
			},
			Praise: "Now {1} is in your sights. You may play as many cards in a turn as you like.",
		},
		{
			Position: `{"round":6,"rocks":["b2","c4","e3","e5"],"tiles":{"d5":"mine","f2":"fog"},
				"ships":[{"at":"a4","ball":true,"hand":["laser"]},{"at":"f4","hits":1}]}`,
			Teach:  "Red cards improve a shot. {1} hides behind a rock, but a Laser goes through rocks.",
			Task:   "Tap Laser, then hit {1}.",
			Goal:   lesson.Reaches(func(v *bones.View) bool { return v.Ships[1].Hits == 2 }),
			Answer: "fire e laser",
			Misses: map[string]string{
				"":       "You can hit {1} from where you are.",
				"fire":   "That shot would miss. {1} lies due east.",
				"fire e": "A plain ball stops at the rock.",
			},
			Praise: "Straight through! {1} has one heart left.",
		},
		{
			Position: `{"round":7,"rocks":["b2","c4","e3","e5"],"tiles":{"d5":"mine","f2":"fog"},
				"ships":[{"at":"a4","ball":true,"hand":["curve"]},{"at":"d6","hits":2}]}`,
			Teach:  "A Curve turns a shot by a right angle. Take aim along a line, then tap where it should turn.",
			Task:   "Sink {1} round a corner.",
			Goal:   lesson.Reaches(func(v *bones.View) bool { return v.Ships[1].Hits == bones.HitsToSink }),
			Answer: "fire n curve a6 e",
			Misses: map[string]string{
				"":     "One curved shot from here wins the match.",
				"fire": "That would miss. Aim north, tap the yellow mark in the corner, then turn east.",
			},
			Praise: "Three hits, and {1} goes down. Yours is the last galleon afloat.",
		},
	},
}

// inSights reports whether the player on turn has a shot that hits.
func inSights(v *bones.View) bool {
	rules := v.Planner()
	return slices.ContainsFunc(rules.Legal(), func(move bones.Move) bool { return isAttack(move) && len(rules.Victims(move)) > 0 })
}
