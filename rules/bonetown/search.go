package bonetown

import "quarterdeck/rules/game"

var search = game.Search[*State, Move, *View]{
	Effort: game.Effort{Steps: 3000, Width: 4, Horizon: 2},
	Habit:  (*State).habit,
}
