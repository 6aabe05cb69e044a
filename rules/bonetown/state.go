package bonetown

import (
	"slices"

	"quarterdeck/rules/game"
)

// Phase is what the match is waiting for. It is also the Kind of its prompt.
type Phase string

// The phases. All but the last wait for the player on turn.
const (
	Placing  Phase = "place"
	Rolling  Phase = "roll"
	Walking  Phase = "walk"
	Shifting Phase = "shift"
	Over     Phase = "over"
)

// State is a match of After Bone Town. Nothing in it is secret.
type State struct {
	Progress
	// Items holds what lies on each space.
	Items   [LastSpace + 1]Item `json:"items"`
	Players []Player            `json:"players"`
	// Misses counts each seat's failed rolls on this visit to the cemetery.
	Misses [maxSeats]int `json:"misses"`
	// Out marks the seats that have resigned.
	Out [maxSeats]bool `json:"out"`
}

// Progress is the part of a state that a view shows just as it is.
type Progress struct {
	Round int       `json:"round"`
	Turn  game.Seat `json:"turn"`
	Phase Phase     `json:"phase"`
	// Roll is the die while the player on turn chooses a way, and else 0.
	Roll int `json:"roll"`
	// Last is the turn in which the latest move was made. Before is the latest
	// earlier turn in which a token or an item moved.
	Last     Deed `json:"last,omitzero"`
	Before   Deed `json:"before,omitzero"`
	Mercy    bool `json:"mercy"`
	Revision int  `json:"rules"`
}

// Player is a seat's character, token and bones.
type Player struct {
	Character Character `json:"character"`
	// At is Enter in the cemetery.
	At       Space `json:"at"`
	Cemetery bool  `json:"cemetery"`
	// Bones is in the order of finding. It is replaced and never written to, so
	// that copies may share it.
	Bones []Item `json:"bones"`
}

// Ready reports whether only the window is left to reach.
func (p *Player) Ready() bool { return len(p.Bones) == BonesNeeded }

// Has reports whether the player has collected a bone.
func (p *Player) Has(bone Item) bool { return slices.Contains(p.Bones, bone) }

// Wants reports whether landing on the item collects it.
func (p *Player) Wants(item Item) bool {
	return item.Seeker() == p.Character || (item == Window && p.Ready())
}

// Outcome is what came of a turn.
type Outcome string

// The outcomes. A walk to an empty space has none.
const (
	Buried    Outcome = "buried"
	Stuck     Outcome = "stuck"
	Freed     Outcome = "freed"
	Collected Outcome = "collected"
	Found     Outcome = "found"
	Won       Outcome = "won"
)

// Deed records a turn so far, for the board to mark and animate.
type Deed struct {
	Seat game.Seat `json:"seat"`
	// Verb is the turn's latest move. A resignation since then clears it.
	Verb Verb `json:"verb"`
	Roll int  `json:"roll"`
	// From and To are the ends of the walk, and equal without one.
	From    Space   `json:"from"`
	To      Space   `json:"to"`
	Outcome Outcome `json:"outcome"`
	// Item was placed or landed on. PutOn is where it was placed or shifted to.
	Item  Item  `json:"item"`
	PutOn Space `json:"put_on"`
}

func newState(setup game.Setup) *State {
	s := &State{
		Progress: Progress{Round: 1, Phase: Rolling, Mercy: setup.Options.On(mercyKey), Revision: setup.Revision},
		Players:  make([]Player, setup.Seats),
	}
	for seat, name := range setup.Options.BySeat(charactersKey) {
		character, _ := characterNames.Parse(name) // The set-up has checked it.
		s.Players[seat] = Player{Character: character, Bones: []Item{}}
	}
	return s
}

func start(setup game.Setup, env *game.Env) *State {
	s := newState(setup)
	if setup.Options[placementKey] == byPlayers {
		s.Phase = Placing
		env.Tell("bone-town.log.opening-empty")
		return s
	}
	spaces := slices.Collect(s.emptySpaces)
	game.Shuffle(env.Rand(), spaces)
	for item := Rib; item <= Window; item++ {
		s.Items[spaces[item-Rib]] = item
	}
	env.Tell("bone-town.log.opening-scattered")
	return s
}

func (s *State) edition() *Edition { return Numbers(s.Revision) }

func (s *State) seats() game.Seat { return game.Seat(len(s.Players)) }

// emptySpaces yields the ordinary spaces that hold no item.
func (s *State) emptySpaces(yield func(Space) bool) {
	for space := Enter + 1; space <= LastSpace; space++ {
		if s.Items[space] == NoItem && !s.edition().IsCemetery(space) && !yield(space) {
			return
		}
	}
}

// Where finds an item that lies in the house.
func (s *State) Where(item Item) (Space, bool) {
	i := slices.Index(s.Items[:], item)
	return Space(max(i, 0)), i >= 0
}

// Seeker finds the seat still playing that needs a bone.
func (s *State) Seeker(bone Item) (game.Seat, bool) {
	for seat := range s.seats() {
		if s.Players[seat].Character == bone.Seeker() && !s.Out[seat] {
			return seat, true
		}
	}
	return game.Spectator, false
}

// farAway is the distance to a goal that a set position left out of the house.
const farAway = int(LastSpace) + 1

// Goal finds the item nearest to a space among those that the seat can collect
// next. With none in the house, it gives NoItem.
func (s *State) Goal(seat game.Seat, from Space) (goal Item, steps int) {
	steps = farAway
	for space, item := range s.Items {
		if item != NoItem && s.Players[seat].Wants(item) && from.Distance(Space(space)) < steps {
			goal, steps = item, from.Distance(Space(space))
		}
	}
	return goal, steps
}

// Prompts asks the player on turn.
func (s *State) Prompts(into []game.Prompt) []game.Prompt {
	if s.Phase == Over {
		return into
	}
	return append(into, game.Prompt{Seat: s.Turn, Kind: string(s.Phase), Routine: s.Phase == Rolling})
}

// Standing puts the winner first, then goes by bones and by nearness to the next goal.
func (s *State) Standing() []int {
	var scores [maxSeats]int
	for seat := range s.seats() {
		player := &s.Players[seat]
		_, steps := s.Goal(seat, player.At)
		scores[seat] = len(player.Bones)*(farAway+1) - steps
	}
	if s.Last.Outcome == Won {
		scores[s.Last.Seat] = (BonesNeeded + 1) * (farAway + 1)
	}
	return game.Rank(len(s.Players), func(a, b game.Seat) bool { return scores[a] > scores[b] })
}

// Ending is Conclusion in English.
func (s *State) Ending() game.Ending { return s.Conclusion().Ending }

// Conclusion names who reached the window, or the limit on rounds.
func (s *State) Conclusion() game.Conclusion {
	if s.Last.Outcome == Won {
		return game.Ended("bone-town.ending.reached-window", "Player", s.Last.Seat)
	}
	return game.Ended("bone-town.ending.last-round", "Count", LastRound).AtLimit()
}

// Clone returns an independent copy.
func (s *State) Clone() *State {
	c := *s
	c.Players = slices.Clone(s.Players)
	return &c
}
