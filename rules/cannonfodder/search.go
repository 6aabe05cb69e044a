package cannonfodder

import "quarterdeck/rules/game"

var search = game.Search[*State, Move, *View]{
	Effort:   game.Effort{Steps: 3000, Width: 12, Horizon: 2},
	Habit:    (*State).habit,
	Clock:    func(s *State) int { return int(s.Turn) },
	Doubling: func(*State) int { return 150 },
}
