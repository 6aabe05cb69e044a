package skyrose

// style is how a bot follows its habits where there is a siege. The veteran's
// numbers come from matches against the beginner.
type style struct {
	// These multiply what a duel of each kind seems to be worth.
	landStakes, raidStakes, monsterStakes int
	// foeCards is the most cards that it expects a rival to play in a duel.
	foeCards int
	// huntLead is the lead before the dice at which it sails for a monster.
	huntLead int
	// raidDeficit is how many more cards a rival may hold and still be raided.
	raidDeficit int
	// hoardsUntil is the first round in which it buys tiles. Before it, all money goes on cards.
	hoardsUntil int
	// armsWithin is the ring from which it spends spare money on cards.
	armsWithin Terrain
	// ferriesOn is the highest land roll that it gives up to fetch more pieces by sea.
	ferriesOn int
	// huntsFirst takes a monster's treasure before the first landing.
	huntsFirst bool
	// thrifty walks to a rival's gate however far it is, and leaves no pieces in a garrison.
	thrifty bool
	// peacefulRounds is how many rounds it lets its rivals set out before it casts at them.
	peacefulRounds int
}

var (
	// A beginner heads for the castle, and keeps cards for it.
	beginner = &style{landStakes: 1, raidStakes: 1, monsterStakes: 1, foeCards: 2, huntLead: 1, armsWithin: Fields, peacefulRounds: 1}
	// A veteran lets others pay for the gates, and knows that a rival who loses the front loses many turns.
	veteran = &style{
		landStakes: 4, raidStakes: 3, monsterStakes: 2, foeCards: 2, huntLead: -2, raidDeficit: 3,
		hoardsUntil: 8, armsWithin: Sea, ferriesOn: 3, huntsFirst: true, thrifty: true,
	}
)

func (how *style) scale(s stakes, kind string, crowded bool) stakes {
	by := 1
	switch kind {
	case LandBattle:
		if by = how.landStakes; crowded { // A third player gains as much by the fight, and pays nothing.
			by = (by + 1) / 2
		}
	case RaidBattle, GarrisonBattle:
		by = how.raidStakes
	case MonsterBattle:
		by = how.monsterStakes
	}
	return stakes{by * s.gain, by * s.loss}
}

func (n *novice) hoarding() bool { return n.Round < n.style.hoardsUntil }
