package rattlebattle

import (
	"slices"

	"quarterdeck/rules/game"
)

// StepKind says what happened in a step.
type StepKind string

// The kinds of step.
const (
	Revealed   StepKind = "reveal"
	Arranged   StepKind = "arrange"
	Dropped    StepKind = "drop"
	Thrown     StepKind = "throw"
	Wrecked    StepKind = "wreck"
	Reinforced StepKind = "reinforce"
	Turned     StepKind = "traitor"
	Acted      StepKind = "icon"
	Counted    StepKind = "count"
	Played     StepKind = "play"
	Shaken     StepKind = "shake"
	Drifted    StepKind = "drift"
	Vanished   StepKind = "vanish"
	Devoured   StepKind = "devour"
	Fought     StepKind = "fight"
	Escaped    StepKind = "escape"
	Won        StepKind = "won"
	Lost       StepKind = "lost"
	Helped     StepKind = "help"
	Docked     StepKind = "port"
)

// Shift is one die's change of place. From is 0, 0 for a die that enters the box.
type Shift struct {
	Die  Die   `json:"die"`
	From Point `json:"from"`
	To   Point `json:"to"`
}

// Step is one thing that a move set off, for the log to tell and the board to play out.
type Step struct {
	Kind   StepKind  `json:"kind"`
	Seat   game.Seat `json:"seat"`
	By     Die       `json:"by,omitempty"`
	Target Die       `json:"target,omitempty"`
	From   Point     `json:"from,omitzero"`
	To     Point     `json:"to,omitzero"`
	Card   Card      `json:"card,omitempty"`
	Action Action    `json:"action,omitempty"`
	Twist  Twist     `json:"twist,omitempty"`
	Face   Face      `json:"face,omitempty"`
	// Count is the player's strength in a fight, and Against the enemy's. Elsewhere
	// it is the hits that a target can still take, or what a card or die gave.
	Count   int     `json:"count,omitempty"`
	Against int     `json:"against,omitempty"`
	Shifts  []Shift `json:"shifts,omitempty"`
	Sunk    []Die   `json:"sunk,omitempty"`
	// Saved ships were hit, and spared by Armor. Those that Left went unharmed.
	Saved []Die `json:"saved,omitempty"`
	Left  []Die `json:"left,omitempty"`
	// Helped lists the Upgrades that made a difference.
	Helped []Card `json:"helped,omitempty"`
	// Coins is what the enemies that it sank pay, in an edition with Bounties.
	Coins int `json:"coins,omitempty"`
}

// logs reports whether anyone reads the log. A forecast or a look ahead has no env.
func logs(env *game.Env) bool { return env != nil && env.Logging() }

// record keeps a step and logs it.
func (s *State) record(env *game.Env, step Step) {
	s.Last = append(s.Last, step)
	s.remember(env, &step)
	if logs(env) {
		env.TellMessage(s.Narrate(step, Nobody))
	}
}

// expectSteps makes room at once, because steps are large and a move may set off many.
func (s *State) expectSteps(count int) { s.Last = slices.Grow(s.Last, count) }

// recordLosses keeps a step only if it struck a ship.
func (s *State) recordLosses(env *game.Env, step Step) {
	if len(step.Sunk)+len(step.Saved)+len(step.Left) > 0 {
		s.record(env, step)
	}
}
