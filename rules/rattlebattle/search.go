package rattlebattle

import "quarterdeck/rules/game"

var search = game.Search[*State, Move, *View]{
	Effort:   game.Effort{Steps: 1500, Width: 8, Horizon: 1},
	Clock:    func(s *State) int { return s.upcoming() },
	Doubling: (*State).doubling,
}

// doubling shrinks as the adventures run out, and a lead grows safer.
func (s *State) doubling() int {
	left := s.Leg().Adventures - s.Number
	if s.Numbers().Chained {
		return 45 + 14*left
	}
	return 60 + 25*left
}
