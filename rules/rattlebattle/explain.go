package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Called names a die by what anyone can see of it: whose it is, and its strength.
func (s Showing) Called(reader game.Seat) msg.Msg {
	switch {
	case s.Die >= firstGreen:
		return msg.New("rattle-battle.showing."+s.Die.Colour(), "Strength", s.Strength)
	case s.Die.seat() == reader:
		return msg.New("rattle-battle.showing.player", "Owner", reader, "Strength", s.Strength).Addressed(reader)
	}
	return msg.New("rattle-battle.showing.player", "Owner", s.Die.seat(), "Strength", s.Strength)
}

// Called is a ship's name as it lies now, or that of a tower or the Kraken.
func (t *Public) Called(die Die, reader game.Seat) msg.Msg {
	if ship := t.Ship(die); ship != nil {
		return t.Show(ship).Called(reader)
	}
	return die.Message()
}

// singledOut is Called for a reader with no board: among ships of one name, it says where this one lies.
func (t *Public) singledOut(die Die) msg.Msg {
	name := t.Called(die, Nobody)
	twins := slices.DeleteFunc(slices.Clone(t.Ships), func(ship Ship) bool {
		return !ship.Afloat() || t.Called(ship.Die, Nobody).String() != name.String()
	})
	slices.SortStableFunc(twins, func(a, b Ship) int { return a.X - b.X })
	switch place := slices.IndexFunc(twins, func(ship Ship) bool { return ship.Die == die }); {
	case place < 0 || len(twins) == 1:
		return name
	case place == 0:
		return msg.New("rattle-battle.command.leftmost", "Ship", name)
	case place == len(twins)-1:
		return msg.New("rattle-battle.command.rightmost", "Ship", name)
	default:
		return msg.New("rattle-battle.command.from-left", "Ship", name, "Number", place+1)
	}
}

// Explain tells a moment as the dice show it, with every card that made a difference.
func (t *Public) Explain(m Moment, reader game.Seat) msg.Msg {
	n := narration{m, reader}
	var helped, crowned, bounty msg.Msg
	cards := slices.DeleteFunc(slices.Clone(m.Cards), func(card Card) bool { return card == IronProw })
	switch {
	case len(cards) > 0 && m.Kind == Fought:
		helped = msg.New("rattle-battle.log.counted", "Cards", msg.And(cards))
	case len(cards) > 0:
		helped = msg.New("rattle-battle.log.helped", "Cards", msg.And(cards))
	}
	if m.Crowns > 0 {
		crowned = msg.New("rattle-battle.log.crowned", "Count", m.Crowns)
	}
	if m.Coins > 0 {
		bounty = msg.New("rattle-battle.log.bounty", "Count", m.Coins)
	}
	return msg.Sentences(t.plainly(n), helped, crowned, bounty)
}

// plainly rewords the sentences that would be unclear with strengths for names, or that leave out a cause.
func (t *Public) plainly(n narration) msg.Msg {
	switch {
	case n.Kind == Fought:
		return n.duel()
	case n.Card == Pilot:
		return msg.New("rattle-battle.log.play.throws", "Helper", n.card(), "Face", n.Face)
	case n.Kind == Thrown:
		return msg.New("rattle-battle.log.throws", "Seat", n.Seat, "Face", n.Face)
	case n.Kind == Wrecked && n.Twist != Ball:
		return msg.New("rattle-battle.log.aground."+t.Card().Obstacle(), "Ships", n.list(n.Sunk), "Count", len(n.Sunk))
	case n.Kind == Devoured:
		return msg.New("rattle-battle.log.devours", "Ships", n.list(n.Sunk))
	case n.Kind != Played:
	case (n.Card == Sail || n.Card == Navigator) && n.Target != Kraken:
		return msg.New("rattle-battle.log.play.carries", "Card", n.Card, "Ship", n.by(), "Direction", n.From.Direction(n.Shifts[0].To))
	case n.Card == Cannon:
		return n.shot(n.card())
	case n.Card == Bosun:
		ship, _ := n.Showing(n.By)
		return msg.New("rattle-battle.log.play.raises", "Helper", n.card(), "Before", ship.Strength-bosunStrength, "After", ship.Strength)
	case n.Card == Monkey:
		return msg.New("rattle-battle.log.play.arms", "Helper", n.card())
	case n.Card == Siren && n.Count > 0:
		return msg.New("rattle-battle.log.play.weakens", "Helper", n.card(), "Target", n.target(), "Ship", n.by(), "Count", n.Count)
	}
	return t.tell(n)
}

func (n narration) duel() msg.Msg {
	enemy := n.target()
	if len(n.Dice) > 2 {
		enemy = msg.New("rattle-battle.showing.squadron", "Count", len(n.Dice)-1, "Strength", n.Against)
	}
	switch {
	case n.Count < n.Against:
		return msg.New("rattle-battle.log.fight.loses", "Ship", n.by(), "Enemy", enemy)
	case n.Count > n.Against:
		return msg.New("rattle-battle.log.fight.beats", "Ship", n.by(), "Enemy", enemy)
	case slices.Contains(n.Sunk, n.By):
		return msg.New("rattle-battle.log.fight.ties", "Ship", n.by(), "Enemy", enemy)
	}
	return msg.New("rattle-battle.log.fight.rams", "Ship", n.by(), "Enemy", enemy)
}

// Obstacle names what wrecks the dice that land on it: "kraken", "castle" or "rock".
func (a *Adventure) Obstacle() string {
	switch {
	case a.Kraken > 0:
		return "kraken"
	case a.Castle != nil:
		return "castle"
	}
	return "rock"
}
