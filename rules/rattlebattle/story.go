package rattlebattle

import (
	"slices"

	"quarterdeck/rules/game"
)

// Showing is a die as it lay at some moment.
type Showing struct {
	Die Die `json:"die"`
	Point
	Face     Face `json:"face"`
	Strength int  `json:"strength"`
}

// Moment is a step with the dice that it involved, as it left them. A later drop may change them all.
type Moment struct {
	Step
	Dice []Showing `json:"dice,omitempty"`
	// Cards made a difference to it, and in a fight so did the Crowns.
	Cards  []Card `json:"cards,omitempty"`
	Crowns int    `json:"crowns,omitempty"`
}

// Story is the moments of an adventure in which a card was played or a ship was struck.
type Story struct {
	Moments []Moment `json:"moments"`
	// Earlier counts those that came before the last move.
	Earlier int `json:"earlier"`
	// fleeting keeps it out of the JSON, and so out of the stored match.
	fleeting bool
}

// IsZero reports whether there is nothing to write.
func (s Story) IsZero() bool { return s.fleeting || len(s.Moments) == 0 }

// Latest is the moments of the last move.
func (s Story) Latest() []Moment { return s.Moments[min(max(s.Earlier, 0), len(s.Moments)):] }

// Strikes reports whether the step sank a ship, or would have but for Armor.
func (step *Step) Strikes() bool { return len(step.Sunk)+len(step.Saved) > 0 }

// IsPlay reports whether the step is a player's action with a card.
func (step *Step) IsPlay() bool { return step.Kind == Played || step.Card == Pilot }

// Is reports whether two steps of one adventure are the same.
func (step *Step) Is(other *Step) bool {
	return step.Kind == other.Kind && step.By == other.By && step.Target == other.Target && step.From == other.From && step.Card == other.Card &&
		step.Count == other.Count && slices.Equal(step.Sunk, other.Sunk) && slices.Equal(step.Saved, other.Saved)
}

// Showing finds one of the moment's dice.
func (m *Moment) Showing(die Die) (Showing, bool) {
	if i := slices.IndexFunc(m.Dice, func(s Showing) bool { return s.Die == die }); i >= 0 {
		return m.Dice[i], true
	}
	return Showing{}, false
}

// Show is a ship as it lies now.
func (t *Public) Show(ship *Ship) Showing {
	return Showing{ship.Die, ship.Point, ship.Face, t.Strength(ship)}
}

// Moment is a step that has just been taken, with the dice as they lie now.
func (t *Public) Moment(step Step) Moment {
	m := Moment{Step: step, Cards: slices.Clip(step.Helped), Dice: make([]Showing, 0, 2)}
	add := func(dice ...Die) {
		for _, die := range dice {
			if _, added := m.Showing(die); !added && t.Ship(die) != nil {
				m.Dice = append(m.Dice, t.Show(t.Ship(die)))
			}
		}
	}
	add(step.By, step.Target)
	add(step.Sunk...)
	add(step.Saved...)
	add(step.Left...)
	if enemy := t.Ship(step.Target); step.Kind == Fought && enemy != nil {
		if enemy.Afloat() && t.Card().Has(Square) {
			squadron, _ := t.Squadron(enemy)
			for _, ship := range squadron {
				add(ship.Die)
			}
		}
		for _, shown := range m.Dice {
			m.Cards = t.addBoosters(m.Cards, shown.Die)
		}
		m.Crowns = t.Crowns
	}
	return m
}

// Boosters lists the cards that give a ship another strength than its face's.
func (t *Public) Boosters(ship *Ship) (cards []Card) {
	if owner := t.Owner(ship.Die); owner != Nobody && ship.Face == CannonFace && t.Players[owner].Working(Cutlasses) > 0 {
		cards = append(cards, Cutlasses)
	}
	return t.addBoosters(cards, ship.Die)
}

// addBoosters adds the cards whose play has changed a die's strength.
func (t *Public) addBoosters(cards []Card, die Die) []Card {
	for i := range t.Story.Moments {
		card := NoCard
		switch m := &t.Story.Moments[i]; {
		case m.Card == Bosun && m.By == die, m.Card == Siren && m.Target == die && m.Count > 0:
			card = m.Card
		case m.By == die && slices.Contains(m.Helped, Figurehead):
			card = Figurehead
		}
		if card != NoCard && !slices.Contains(cards, card) {
			cards = append(cards, card)
		}
	}
	return cards
}

// Recall finds a step of this adventure in the story. One that is not there is taken to be fresh.
func (t *Public) Recall(step Step) Moment {
	for i := len(t.Story.Moments) - 1; i >= 0; i-- {
		if m := &t.Story.Moments[i]; m.Is(&step) {
			return *m
		}
	}
	return t.Moment(step)
}

// remember adds a step to the story, if it belongs there. A forecast, which has no env, keeps none.
func (s *State) remember(env *game.Env, step *Step) {
	if env == nil {
		return
	}
	// A log that names dice by number leaves the board to retell every step that has one.
	retold := !s.Numbers().storied && (step.By != NoDie || step.Target != NoDie)
	if step.IsPlay() || step.Strikes() || retold {
		s.Story.Moments, s.Story.fleeting = append(s.Story.Moments, s.Moment(*step)), !s.Numbers().storied
	}
}

// beginMove forgets what the move before set off.
func (s *State) beginMove() { s.Last, s.Opened, s.Story.Earlier = nil, nil, len(s.Story.Moments) }
