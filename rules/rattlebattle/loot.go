package rattlebattle

import (
	"encoding/json"
	"math/rand/v2"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/cards"
	out "quarterdeck/rules/jsonout"
)

// Loot is a kind of loot, in rising order of worth.
type Loot uint8

// The first three are goods, which buy cards. Silk and gems are only for selling.
const (
	NoLoot Loot = cards.None
	Rum    Loot = iota + 1
	Timber
	Iron
	Silk
	Gems
	EndOfLoot
)

var lootNames = cards.Notation[Loot](msg.New("rattle-battle.noun.loot"), "rum", "timber", "iron", "silk", "gems")

// ParseLoot reads a kind of loot.
func ParseLoot(name string) (Loot, error) { return lootNames.Parse(name) }

// isLoot spares the cost of ParseLoot's refusal.
func isLoot(name string) bool {
	for kind := Rum; kind < EndOfLoot; kind++ {
		if kind.String() == name {
			return true
		}
	}
	return false
}

func (l Loot) String() string { return lootNames.Of(l) }

// Message names the kind of loot.
func (l Loot) Message() msg.Msg { return msg.New("rattle-battle.loot." + l.String()) }

// Cargo counts loot by kind. In JSON it is a list of names.
type Cargo [EndOfLoot]uint8

// Count is the number of pieces.
func (c Cargo) Count() int {
	return int(c[Rum]) + int(c[Timber]) + int(c[Iron]) + int(c[Silk]) + int(c[Gems])
}

// List names each piece, the cheapest first.
func (c Cargo) List() []Loot {
	list := make([]Loot, 0, c.Count())
	for kind, count := range c {
		for range count {
			list = append(list, Loot(kind))
		}
	}
	return list
}

// Holds reports whether all of part is there.
func (c Cargo) Holds(part Cargo) bool {
	return c[Rum] >= part[Rum] && c[Timber] >= part[Timber] && c[Iron] >= part[Iron] && c[Silk] >= part[Silk] && c[Gems] >= part[Gems]
}

// Plus adds two cargoes.
func (c Cargo) Plus(more Cargo) Cargo {
	for kind := range c {
		c[kind] += more[kind]
	}
	return c
}

// Minus takes away as much of part as is there.
func (c Cargo) Minus(part Cargo) Cargo {
	for kind := range c {
		c[kind] -= min(c[kind], part[kind])
	}
	return c
}

// Cheapest is that many of the least valuable pieces, or all there are.
func (c Cargo) Cheapest(count int) (picked Cargo) {
	for kind := Rum; kind < EndOfLoot && count > 0; kind++ {
		picked[kind] = uint8(min(int(c[kind]), count))
		count -= int(c[kind])
	}
	return picked
}

func (c Cargo) dearest(count int) (picked Cargo) {
	for kind := Gems; kind >= Rum && count > 0; kind-- {
		picked[kind] = uint8(min(int(c[kind]), count))
		count -= int(c[kind])
	}
	return picked
}

// OffersChoice reports whether count pieces can be picked in more than one way.
func (c Cargo) OffersChoice(count int) bool {
	total := c.Count()
	return count > 0 && count < total && int(max(c[Rum], c[Timber], c[Iron], c[Silk], c[Gems])) < total
}

// selections visits every way to pick count pieces.
func (c Cargo) selections(count int, visit func(Cargo)) {
	var pick func(kind Loot, left int, chosen Cargo)
	pick = func(kind Loot, left int, chosen Cargo) {
		switch {
		case left == 0:
			visit(chosen)
		case kind < EndOfLoot:
			for n := min(left, int(c[kind])); n >= 0; n-- {
				chosen[kind] = uint8(n)
				pick(kind+1, left-n, chosen)
			}
		}
	}
	pick(Rum, count, Cargo{})
}

// draw takes out up to count pieces at random.
func (c *Cargo) draw(rng *rand.Rand, count int) (drawn Cargo) {
	for range min(count, c.Count()) {
		kind := Rum
		for at := rng.IntN(c.Count()); at >= int(c[kind]); kind++ {
			at -= int(c[kind])
		}
		c[kind]--
		drawn[kind]++
	}
	return drawn
}

// Message reads "2 rum and 1 silk".
func (c Cargo) Message() msg.Msg {
	var amounts []msg.Msg
	for kind, count := range c {
		if count > 0 {
			amounts = append(amounts, msg.New("rattle-battle.cargo."+Loot(kind).String(), "Count", int(count)))
		}
	}
	if amounts == nil {
		return msg.New("rattle-battle.cargo.empty")
	}
	return msg.And(amounts)
}

// String is Message in English.
func (c Cargo) String() string { return c.Message().String() }

// MarshalJSON writes the list of names.
func (c Cargo) MarshalJSON() ([]byte, error) { return c.AppendJSON(nil), nil }

// AppendJSON is MarshalJSON onto the end of b.
func (c Cargo) AppendJSON(b []byte) []byte {
	list := c.List()
	if len(list) == 0 {
		return append(b, "[]"...)
	}
	return out.List(b, "", list, out.Name)
}

// UnmarshalJSON reads the list of names.
func (c *Cargo) UnmarshalJSON(data []byte) error {
	var words []string
	err := json.Unmarshal(data, &words)
	if err == nil {
		*c, err = parseCargo(words)
	}
	return err
}

func parseCargo(words []string) (cargo Cargo, err error) {
	for _, word := range words {
		kind, err := ParseLoot(word)
		if err != nil {
			return cargo, err
		}
		cargo[kind]++
	}
	return cargo, nil
}

// bag is the loot that is neither aboard nor on the table.
func (t *Public) bag() Cargo {
	bag := t.Numbers().Bag.Minus(t.Pool)
	for i := range t.Players {
		bag = bag.Minus(t.Players[i].Loot).Minus(t.Players[i].Haul)
	}
	return bag
}
