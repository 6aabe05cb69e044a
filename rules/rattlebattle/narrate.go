package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Narrate is a step's line in the log, with "your" for the reader's own ships and
// cards. The log's reader is Nobody.
func (t *Public) Narrate(step Step, reader game.Seat) msg.Msg {
	if t.Numbers().storied {
		return t.Explain(t.Recall(step), reader)
	}
	return t.tell(narration{Moment{Step: step}, reader})
}

// tell words a step in one sentence.
func (t *Public) tell(n narration) msg.Msg {
	step := &n.Step
	switch step.Kind {
	case Revealed:
		return msg.New("rattle-battle.log.reveals", "Number", t.Number, "Adventure", t.Card(), "Seat", step.Seat)
	case Arranged, Drifted:
		if step.Kind == Drifted && step.Twist == Line {
			return msg.New("rattle-battle.log.line-advances")
		}
		return msg.New("rattle-battle.log.twist." + string(step.Twist))
	case Dropped:
		return msg.New("rattle-battle.log.drops", "Seat", step.Seat)
	case Thrown:
		return msg.New("rattle-battle.log.thrown", "Ship", n.by(), "Face", step.Face)
	case Wrecked:
		if step.Twist == Ball {
			return msg.New("rattle-battle.log.walls-sink", "Ships", n.list(step.Sunk))
		}
		return msg.New("rattle-battle.log.landing-wrecks", "Ships", n.list(step.Sunk))
	case Reinforced:
		return msg.New("rattle-battle.log.reinforced", "Ship", n.target())
	case Turned:
		return msg.New("rattle-battle.log.rum-turns", "Seat", step.Seat)
	case Acted:
		return n.icon()
	case Counted:
		return msg.New("rattle-battle.log.shared-actions", "Count", step.Count)
	case Played:
		return n.play()
	case Shaken:
		return msg.New("rattle-battle.log.shakes", "Seat", step.Seat)
	case Vanished:
		return msg.New("rattle-battle.log.vanished", "Ships", n.list(step.Sunk))
	case Devoured:
		return msg.New("rattle-battle.log.devoured", "Ships", n.list(step.Sunk))
	case Fought:
		return n.fight()
	case Escaped:
		return msg.New("rattle-battle.log.escaped", "Ships", n.list(step.Left), "Count", len(step.Left))
	case Won:
		return msg.New("rattle-battle.log.won")
	case Lost:
		return msg.New("rattle-battle.log.lost")
	case Helped:
		return n.help()
	}
	return msg.New("rattle-battle.log.docks")
}

// narration is a moment as it is told to one reader.
type narration struct {
	Moment
	reader game.Seat
}

// name calls a die by its strength if the moment shows it, and otherwise by its number.
func (n narration) name(die Die) msg.Msg {
	if shown, found := n.Showing(die); found {
		return shown.Called(n.reader)
	}
	return die.SeenBy(n.reader)
}

func (n narration) by() msg.Msg     { return n.name(n.By) }
func (n narration) target() msg.Msg { return n.name(n.Target) }

func (n narration) list(dice []Die) msg.Msg {
	names := make([]msg.Msg, len(dice))
	for i, die := range dice {
		names[i] = n.name(die)
	}
	return msg.And(names)
}

func (n narration) card() msg.Msg {
	if n.Seat == n.reader {
		return msg.New("rattle-battle.owned.your-card", "Card", n.Card)
	}
	return msg.New("rattle-battle.owned.card", "Seat", n.Seat, "Card", n.Card)
}

func (n narration) icon() msg.Msg {
	switch n.Action {
	case Lure, Capture:
		if n.Target == NoDie {
			return msg.New("rattle-battle.log.icon.no-prey", "Ship", n.by())
		}
		if n.Action == Capture {
			return msg.New("rattle-battle.log.icon.captures", "Ship", n.by(), "Target", n.target())
		}
		return msg.New("rattle-battle.log.icon.lures", "Ship", n.by(), "Target", n.target())
	case Current:
		return msg.New("rattle-battle.log.icon.current", "Ship", n.by())
	case KrakenVolley:
		if n.Target == NoDie {
			return msg.New("rattle-battle.log.icon.kraken-is-dead", "Ship", n.by())
		}
		return n.shot(n.by())
	case Crown:
		return msg.New("rattle-battle.log.icon.crown", "Ship", n.by())
	case Sacrifice:
		return msg.New("rattle-battle.log.icon.sacrifice", "Ship", n.by())
	case Charge:
		return msg.New("rattle-battle.log.icon.charges", "Ship", n.by())
	}
	return n.volley()
}

func (n narration) volley() msg.Msg {
	switch sinks, saves := len(n.Sunk) > 0, len(n.Saved) > 0; {
	case sinks && saves:
		return msg.New("rattle-battle.log.volley.sinks-some", "Shooter", n.by(), "Volley", n.Action, "Sunk", n.list(n.Sunk), "Saved", n.list(n.Saved))
	case sinks:
		return msg.New("rattle-battle.log.volley.sinks", "Shooter", n.by(), "Volley", n.Action, "Sunk", n.list(n.Sunk))
	case saves:
		return msg.New("rattle-battle.log.volley.armor-saves", "Shooter", n.by(), "Volley", n.Action, "Saved", n.list(n.Saved))
	}
	return msg.New("rattle-battle.log.volley.misses", "Shooter", n.by(), "Volley", n.Action)
}

func (n narration) shot(shooter msg.Msg) msg.Msg {
	switch {
	case n.Target < Kraken:
		return msg.New("rattle-battle.log.shot.sinks", "Shooter", shooter, "Target", n.target())
	case n.Count > 0:
		return msg.New("rattle-battle.log.shot.hits", "Shooter", shooter, "Target", n.target(), "Count", n.Count)
	case n.Target == Kraken:
		return msg.New("rattle-battle.log.shot.kills-kraken", "Shooter", shooter)
	}
	return msg.New("rattle-battle.log.shot.destroys", "Shooter", shooter, "Target", n.target())
}

func (n narration) play() msg.Msg {
	switch n.Card {
	case Sail, Navigator:
		return n.voyage()
	case Cannon:
		return n.shot(n.by())
	case Bosun:
		return msg.New("rattle-battle.log.play.bosun", "Ship", n.by(), "Count", bosunStrength)
	case Monkey:
		return msg.New("rattle-battle.log.play.monkey", "Ship", n.by())
	case Siren:
		if n.Count > 0 {
			return msg.New("rattle-battle.log.play.siren-saps", "Target", n.target(), "Ship", n.by(), "Count", n.Count)
		}
		return msg.New("rattle-battle.log.play.siren", "Target", n.target(), "Ship", n.by())
	}
	return n.shot(n.card())
}

func (n narration) voyage() msg.Msg {
	switch {
	case n.Target != Kraken:
		return msg.New("rattle-battle.log.play.sails", "Ship", n.by(), "Direction", n.From.Direction(n.Shifts[0].To))
	case n.Count > 0:
		return msg.New("rattle-battle.log.play.rams", "Ship", n.by(), "Count", n.Count)
	}
	return msg.New("rattle-battle.log.play.rams-and-kills", "Ship", n.by())
}

func (n narration) fight() msg.Msg {
	switch {
	case n.Count < n.Against:
		return msg.New("rattle-battle.log.fight.falls", "Ship", n.by(), "Enemy", n.target(), "Strength", n.Count, "Against", n.Against)
	case slices.Contains(n.Sunk, n.By):
		return msg.New("rattle-battle.log.fight.tie", "Sunk", n.list(n.Sunk), "Strength", n.Count, "Against", n.Against)
	}
	return msg.New("rattle-battle.log.fight.sinks", "Ship", n.by(), "Sunk", n.list(n.Sunk), "Strength", n.Count, "Against", n.Against)
}

func (n narration) help() msg.Msg {
	switch n.Card {
	case Net:
		return msg.New("rattle-battle.log.help.loot", "Helper", n.card(), "Count", n.Count)
	case Carpenter:
		return msg.New("rattle-battle.log.help.repairs", "Helper", n.card(), "Count", n.Count)
	}
	return msg.New("rattle-battle.log.help.coins", "Helper", n.card(), "Count", n.Count)
}
