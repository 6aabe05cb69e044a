package bonetown

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/rules/game"
)

// View is the match as everyone sees it.
type View struct {
	Progress
	Items   map[Space]Item `json:"items"`
	Players []Player       `json:"players"`
	Misses  []int          `json:"misses"`
	Out     []bool         `json:"out"`
}

// View is the same for every viewer.
func (s *State) View(game.Seat) *View {
	v := &View{
		Progress: s.Progress,
		Items:    make(map[Space]Item, Window-Rib+1),
		Players:  slices.Clone(s.Players),
		Misses:   slices.Clone(s.Misses[:len(s.Players)]),
		Out:      slices.Clone(s.Out[:len(s.Players)]),
	}
	for space, item := range s.Items {
		if item != NoItem {
			v.Items[Space(space)] = item
		}
	}
	return v
}

// State rebuilds the match, of which a view hides nothing.
func (v *View) State() *State {
	s := &State{Progress: v.Progress, Players: slices.Clone(v.Players)}
	copy(s.Misses[:], v.Misses)
	copy(s.Out[:], v.Out)
	for space, item := range v.Items {
		s.Items[space] = item
	}
	return s
}

func sample(v *View, _ game.Seat, _ *rand.Rand) *State { return v.State() }
