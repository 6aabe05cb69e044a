package rattlebattle

import (
	"math"

	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// shortName labels a die's picture, which shows its strength.
func shortName(die rb.Die) msg.Msg {
	if die.Number() > 0 {
		return msg.New("rattle-battle.short-name." + die.Colour())
	}
	return msg.New("rattle-battle.short-name." + die.String())
}

// inspection is what a tap on a die tells: its strength and why, what its face does, and how it would fare.
func (p *plan) inspection(die rb.Die) msg.Msg {
	ship := p.View.Ship(die)
	if ship == nil {
		return p.summary(die)
	}
	name := msg.New("rattle-battle.kind." + die.Colour())
	if owner := p.View.Owner(die); die != rb.UncleRum && owner != rb.Nobody {
		name = msg.New("rattle-battle.kind.ship", "Owner", owner).Addressed(p.Viewer)
	}
	var changed, crowned msg.Msg
	if cards := p.View.Boosters(ship); len(cards) > 0 {
		changed = msg.New("rattle-battle.log.counted", "Cards", msg.And(cards))
	}
	if p.View.Crowns > 0 && p.View.IsEnemy(ship) {
		crowned = msg.New("rattle-battle.log.crowned", "Count", p.View.Crowns)
	}
	s := p.standingOf(ship)
	return msg.Sentences(s.strengthAs(name), changed, crowned, s.bounty(), s.faceRule(), p.prospect(die))
}

// standing is all that is said of a ship by itself.
type standing struct {
	seenDie
	numbers               *rb.Edition
	card                  *rb.Adventure
	face                  rb.Face
	strength              int
	enemy, joined, ashore bool
}

func (p *plan) standingOf(ship *rb.Ship) standing {
	joined, strength := p.squadron(ship)
	return standing{seenDie{ship.Die, p.Viewer}, p.View.Numbers(), p.View.Card(), ship.Face, strength, p.View.IsEnemy(ship), joined, ship.Ashore}
}

func (p *plan) squadron(ship *rb.Ship) (joined bool, strength int) {
	if !p.View.Card().Has(rb.Square) {
		return false, p.View.Strength(ship)
	}
	ships, strength := p.View.Squadron(ship)
	return len(ships) > 1, strength
}

func (s standing) faceRule() msg.Msg {
	switch icon := s.card.Icon(s.face); {
	case icon.Action != "":
		return iconRule(icon)
	case s.face == rb.CannonFace && !s.enemy:
		return msg.New("rattle-battle.about.can-fire")
	case s.face == rb.Flag:
		return msg.New("rattle-battle.about.flag")
	case s.face == rb.Wheel:
		return msg.New("rattle-battle.about.wheel")
	}
	return msg.Msg{}
}

// summary names a die or target as a typed move would, with its strength and what its face does.
func (p *plan) summary(die rb.Die) msg.Msg {
	v := p.View
	switch {
	case die == rb.Kraken:
		return msg.New("rattle-battle.about.kraken", "Count", v.Kraken)
	case die.IsTower():
		return msg.New("rattle-battle.about.tower", "Tower", die, "Count", rb.TowerHits-v.Towers[die-rb.FirstTower])
	}
	return p.standingOf(v.Ship(die)).summary()
}

func (s standing) summary() msg.Msg {
	return msg.Sentences(s.strengthAs(s.die.SeenBy(s.viewer)), s.bounty(), s.faceRule())
}

func (s standing) strengthAs(name msg.Msg) msg.Msg {
	switch {
	case s.joined && s.ashore:
		return msg.New("rattle-battle.about.squadron-ashore", "Ship", name, "Strength", s.strength)
	case s.joined:
		return msg.New("rattle-battle.about.squadron", "Ship", name, "Strength", s.strength)
	case s.ashore:
		return msg.New("rattle-battle.about.ship-ashore", "Ship", name, "Strength", s.strength)
	}
	return msg.New("rattle-battle.about.ship", "Ship", name, "Strength", s.strength)
}

// describe adds, for those who cannot see it, where it lies and its nearest threats.
func (p *plan) describe(die rb.Die) string {
	ship := p.View.Ship(die)
	if ship == nil {
		at, _ := p.View.Locate(die)
		return p.Say(p.T("rattle-battle.spoken.alone", "Summary", p.summary(die), "X", at.X, "Y", at.Y))
	}
	d := description{standing: p.standingOf(ship), at: ship.Point}
	for i, foe := range p.nearestFoes(ship) {
		if foe != nil {
			_, strength := p.squadron(foe)
			d.threats[i] = threat{foe.Die, foe.Point, strength}
		}
	}
	return p.Say(descriptions(p.Language, d))
}

// description is a ship and what threatens it. Most moves change that for few ships.
type description struct {
	standing
	at      rb.Point
	threats [2]threat
}

type threat struct {
	die      rb.Die
	at       rb.Point
	strength int
}

var descriptions = ui.KeepWordsIn(4096, func(language *msg.Language, d description) string {
	summary := summaries(language, d.standing)
	switch first, second := d.threats[0], d.threats[1]; {
	case first.die == rb.NoDie:
		return language.T("rattle-battle.spoken.alone", "Summary", summary, "X", d.at.X, "Y", d.at.Y)
	case second.die == rb.NoDie:
		return language.T("rattle-battle.spoken.with-threat", "Summary", summary, "X", d.at.X, "Y", d.at.Y, "Threat", d.from(first))
	default:
		return language.T("rattle-battle.spoken.with-threats", "Summary", summary, "X", d.at.X, "Y", d.at.Y, "First", d.from(first), "Second", d.from(second))
	}
})

var summaries = ui.KeepWords(4096, standing.summary)

func (d description) from(foe threat) msg.Msg {
	return msg.New("rattle-battle.spoken.threat",
		"Ship", foe.die.SeenBy(d.viewer), "Strength", foe.strength, "Distance", rb.Gap(d.at, foe.at), "Direction", d.at.Direction(foe.at))
}

// nearestFoes gives a ship's two nearest foes, the nearer first, as far as it has any.
func (p *plan) nearestFoes(ship *rb.Ship) (foes [2]*rb.Ship) {
	enemy, distances := p.View.IsEnemy(ship), [2]int{math.MaxInt, math.MaxInt}
	for other := range p.View.Afloat() {
		if p.View.IsEnemy(other) == enemy {
			continue
		}
		if distance := other.Distance(ship.Point); distance < distances[0] {
			foes, distances = [2]*rb.Ship{other, foes[0]}, [2]int{distance, distances[0]}
		} else if distance < distances[1] {
			foes[1], distances[1] = other, distance
		}
	}
	return foes
}

func heading(t *rb.Public) msg.Msg {
	switch {
	case t.Phase.Drafting():
		return msg.New("rattle-battle.lid.fitting-out")
	case t.Phase == rb.InPort:
		return msg.New("rattle-battle.lid.port")
	}
	return t.Card().Message()
}

func progress(t *rb.Public) msg.Msg {
	leg := t.Leg()
	return msg.New("rattle-battle.panel.progress", "Quest", leg.Quest, "Quests", leg.Quests, "Adventure", t.Number, "Adventures", leg.Adventures)
}

// enemies counts a card's dice by colour.
func enemies(card *rb.Adventure, seats int) msg.Msg {
	var groups []msg.Msg
	dice := card.Enemies(seats)
	for i, die := range dice {
		if die.Number() == 0 {
			groups = append(groups, die.Message())
		} else if i+1 == len(dice) || dice[i+1].Colour() != die.Colour() {
			groups = append(groups, msg.New("rattle-battle.panel.dice."+die.Colour(), "Count", die.Number()))
		}
	}
	return msg.And(groups)
}

func iconRule(icon rb.Icon) msg.Msg {
	return msg.New("rattle-battle.about.icon", "Action", icon.Action, "Rule", icon.Rule())
}

func (p *plan) cardRule(card rb.Card) msg.Msg {
	return msg.New("rattle-battle.about.card", "Card", card, "Rule", p.ownRule(card))
}

// ownRule is a card's rule with the range that the viewer's Upgrades give it.
func (p *plan) ownRule(card rb.Card) msg.Msg {
	switch {
	case !p.Seated():
	case card == rb.Sail && p.me().Working(rb.Topsails) > 0:
		return msg.New("rattle-battle.about.long-sail")
	// Fog takes the longer range away again.
	case card == rb.Cannon && p.me().Working(rb.LongGuns) > 0 && (p.inHarbour() || p.View.Reach(p.Viewer, card) == rb.LongRange):
		return msg.New("rattle-battle.about.long-cannon")
	}
	return p.View.Numbers().Rule(card)
}

// readied is how many spent copies of the card come back after every adventure.
func readied(numbers *rb.Edition, card rb.Card) int { return int(numbers.Readied[card]) }

func lootName(loot rb.Loot) msg.Msg { return msg.New("rattle-battle.choice.loot", "Loot", loot) }

func lootUse(numbers *rb.Edition, loot rb.Loot) msg.Msg {
	return msg.New("rattle-battle.about.loot."+loot.String(), "Count", numbers.Pit[loot])
}

var iconFaces = []rb.Face{rb.Skull, rb.Anchor}

var gearStates = [...]string{"rattle-battle.gear.ready", "rattle-battle.gear.spent", "rattle-battle.gear.exhausted"}

// inventory says what a player owns, and in what state.
func inventory(player *rb.Player) (list msg.Msg) {
	exhausted := player.Tally(true)
	for i, card := range kinds(player) {
		ready, working := player.Ready(card), player.Working(card)
		states := make([]msg.Msg, 0, len(gearStates))
		for state, count := range []int{ready, working - ready, int(exhausted[card])} {
			if count > 0 {
				states = append(states, msg.New(gearStates[state], "Count", count))
			}
		}
		if entry := msg.New("rattle-battle.gear.card", "Card", card, "States", msg.Series(states)); i == 0 {
			list = entry
		} else {
			list = msg.New("rattle-battle.gear.list", "Start", list, "End", entry)
		}
	}
	return list
}
