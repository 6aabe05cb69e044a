package skyrose

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
)

// Charm is an effect that stays on a player.
type Charm uint8

// The charms. The last two are a rival's doing.
const (
	Warded Charm = cards.First + iota
	Guarded
	Scouting
	Jinxed
	Drowsy
)

var charmNames = cards.Notation[Charm](msg.New("skyrose.noun.charm"), "warded", "guarded", "scouting", "jinxed", "drowsy")

var charmPowers = [...]Power{Warded: Ward, Guarded: Guard, Scouting: Scout, Jinxed: Jinx, Drowsy: Lull}

func (c Charm) String() string { return charmNames.Of(c) }

// MarshalText writes the charm's name.
func (c Charm) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (c *Charm) UnmarshalText(text []byte) (err error) {
	*c, err = charmNames.Parse(string(text))
	return err
}

// Lasting is an effect that is still at work, and the card that caused it.
type Lasting struct {
	Card Card
	Says msg.Msg
}

// Lasting lists what is at work on a seat. All of it is public.
func (t *Table) Lasting(seat game.Seat) (all []Lasting) {
	p, numbers := &t.Players[seat], t.Numbers()
	if effect, wields := numbers.Effect(p.Weapon); wields {
		all = append(all, Lasting{p.Weapon, msg.New("skyrose.power.lasting.weapon", "Face", effect.Face())})
	}
	for charm := range p.Charms.All() {
		card, amount := numbers.cardWith(charmPowers[charm])
		all = append(all, Lasting{card, msg.New("skyrose.power.charm."+charm.String(), "Amount", amount)})
	}
	if p.Crab != Nowhere {
		card, _ := numbers.cardWith(Block)
		all = append(all, Lasting{card, msg.New("skyrose.power.lasting.crab", "Space", p.Crab)})
	}
	return all
}

// lose takes a charm off, and reports whether it was on.
func (r *Realm) lose(charm Charm) bool {
	had := r.Charms.Has(charm)
	r.Charms = r.Charms.Without(charm)
	return had
}

// blessing is a power that puts a charm on its caster.
func blessing(key string, charm Charm) power {
	return power{
		key: key, homely: true,
		fits: func(_ *Table, p play) bool { return !p.me.Charms.Has(charm) },
		apply: func(_ *State, p play, env *game.Env) {
			p.me.Charms = p.me.Charms.With(charm)
			env.Tell("skyrose.power.charmed."+charm.String(), "Seat", p.seat, "Amount", p.amount)
		},
	}
}

// curse is a power that puts a charm on a rival.
func curse(key string, charm Charm) power {
	return power{
		key: key, aim: AtSeat, hostile: true,
		fits: func(t *Table, p play) bool { return !t.Players[p.Rival].Charms.Has(charm) },
		apply: func(s *State, p play, env *game.Env) {
			victim := &s.Players[p.Rival]
			victim.Charms = victim.Charms.With(charm)
			env.Tell("skyrose.power.charmed."+charm.String(), "Seat", p.Rival, "Amount", p.amount)
		},
	}
}
