package rattlebattle

import (
	"fmt"
	"slices"
	"strings"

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
}

// record keeps a step and logs it. A forecast has no env.
func (s *State) record(env *game.Env, step Step) {
	s.Last = append(s.Last, step)
	if env != nil && env.Logging() {
		env.Say("%s", s.Tell(step))
	}
}

// recordLosses keeps a step only if it struck a ship.
func (s *State) recordLosses(env *game.Env, step Step) {
	if len(step.Sunk)+len(step.Saved)+len(step.Left) > 0 {
		s.record(env, step)
	}
}

// Tell words a step as a sentence.
func (t *Public) Tell(step Step) string {
	sentence := t.tell(step)
	return strings.ToUpper(sentence[:1]) + sentence[1:]
}

var twistSentences = map[Twist]string{
	Garrison:  "The red dice take their places on the walls.",
	Square:    "The enemy closes ranks in a square.",
	Line:      "The enemy forms a line in the north.",
	Ball:      "The pirates slip into the ballroom.",
	Gale:      "The gale drives every ship east.",
	Whirlpool: "The whirlpool flings ships outward.",
}

func (t *Public) tell(step Step) string {
	switch step.Kind {
	case Revealed:
		return fmt.Sprintf("Adventure %d is “%s”, and %v is the Baron.", t.Number, t.Card().Name, step.Seat)
	case Arranged, Drifted:
		if step.Kind == Drifted && step.Twist == Line {
			return "The enemy line advances."
		}
		return twistSentences[step.Twist]
	case Dropped:
		return fmt.Sprintf("%v rattles the dice and drops them into the box.", step.Seat)
	case Thrown:
		return fmt.Sprintf("%s is aimed and thrown, and shows %s.", step.By.Name(), step.Face.Name())
	case Wrecked:
		if step.Twist == Ball {
			return "The castle walls sink " + names(step.Sunk) + "."
		}
		return "The landing wrecks " + names(step.Sunk) + "."
	case Reinforced:
		return "Jo Blade raises the flag, and " + step.Target.Name() + " joins the enemy."
	case Turned:
		return fmt.Sprintf("Uncle Rum turns traitor, and joins %v.", step.Seat)
	case Acted:
		return step.By.Name() + " " + tellIcon(step)
	case Counted:
		return fmt.Sprintf("The orange die gives %d actions, to share among all.", step.Count)
	case Played:
		return tellPlay(step)
	case Shaken:
		return fmt.Sprintf("%v lifts the box and lets it fall!", step.Seat)
	case Vanished:
		return "The Bermuda Square swallows " + names(step.Sunk) + "."
	case Devoured:
		return "The Kraken drags down " + names(step.Sunk) + "."
	case Fought:
		return tellFight(step)
	case Escaped:
		return "The weather hides " + names(step.Left) + ": escaped!"
	case Won:
		return "The adventure is won: grab the loot!"
	case Lost:
		return "The adventure is lost, and there is no loot."
	case Helped:
		return tellHelp(step)
	}
	return "The fleet puts into Port."
}

// Name reads "a 4" or "an anchor".
func (f Face) Name() string {
	if f == Anchor {
		return "an anchor"
	}
	return "a " + string(f)
}

func tellIcon(step Step) string {
	switch step.Action {
	case Lure, Capture:
		if step.Target == NoDie {
			return "finds no ship to prey on."
		}
		if step.Action == Capture {
			return "hauls " + step.Target.Name() + " onto the castle."
		}
		return "lures " + step.Target.Name() + " off course."
	case Current:
		return "raises a current that drags every ship along."
	case KrakenVolley:
		if step.Target == NoDie {
			return "finds the Kraken already dead."
		}
		return "fires, and " + tellHit(step)
	case Crown:
		return "cries “For the crown!”: every enemy gains 1 strength."
	case Sacrifice:
		return "fades away, and demands a sacrifice."
	case Charge:
		return "charges straight ahead."
	}
	text := "fires a " + strings.Replace(strings.ToLower(step.Action.Name()), "gauss", "Gauss", 1)
	if len(step.Sunk) > 0 {
		text += " and sinks " + names(step.Sunk)
	} else if len(step.Saved) == 0 {
		text += ", and hits nothing"
	}
	if len(step.Saved) > 0 {
		text += "; Armor saves " + names(step.Saved)
	}
	return text + "."
}

func tellHit(step Step) string {
	switch {
	case step.Target < Kraken:
		return "sinks " + step.Target.Name() + "."
	case step.Count > 0:
		return fmt.Sprintf("hits %s: %d to go.", step.Target.Name(), step.Count)
	case step.Target == Kraken:
		return "kills the Kraken!"
	}
	return "destroys " + step.Target.Name() + "!"
}

func tellPlay(step Step) string {
	switch step.Card {
	case Sail, Navigator:
		if step.Target == Kraken {
			return step.By.Name() + " rams, goes down, and " + tellHit(step)
		}
		return step.By.Name() + " sails " + step.From.Bearing(step.Shifts[0].To) + "."
	case Cannon:
		return step.By.Name() + " fires, and " + tellHit(step)
	case Bosun:
		return fmt.Sprintf("The Bosun gives %s %d more strength.", step.By.Name(), bosunStrength)
	case Monkey:
		return "The Powder Monkey runs out the cannon on " + step.By.Name() + "."
	case Siren:
		return "The Siren draws " + step.Target.Name() + " toward " + step.By.Name() + "."
	}
	return fmt.Sprintf("%v’s %s fires, and %s", step.Seat, step.Card.Name(), tellHit(step))
}

func tellFight(step Step) string {
	score := fmt.Sprintf(", %d against %d.", step.Count, step.Against)
	switch {
	case step.Count < step.Against:
		return step.By.Name() + " falls to " + step.Target.Name() + score
	case slices.Contains(step.Sunk, step.By):
		return names(step.Sunk) + " go down together" + score
	}
	return step.By.Name() + " sinks " + names(step.Sunk) + score
}

func tellHelp(step Step) string {
	what := "brings in " + Plural(step.Count, "more coin")
	switch step.Card {
	case Net:
		what = fmt.Sprintf("hauls in %d more loot", step.Count)
	case Carpenter:
		what = "repairs " + Plural(step.Count, "ship") + " for nothing"
	}
	return fmt.Sprintf("%v’s %s %s.", step.Seat, step.Card.Name(), what)
}

// Bearing is the nearest of the eight compass points from p to q.
func (p Point) Bearing(q Point) string {
	if p == q {
		return "nowhere"
	}
	best := 0
	for point := range 8 {
		if Heading(45*point).dot(q.Minus(p)) > Heading(45*best).dot(q.Minus(p)) {
			best = point
		}
	}
	return [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}[best]
}
