package night

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"quarterdeck/internal/contest"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Seating is a way to share people among tables.
type Seating string

// The ways. With none given, the first round is at Random and later ones ByStanding.
const (
	Random     Seating = "random"
	ByStanding Seating = "standing"
	ByHand     Seating = "hand"
)

// Fewest is the smallest table. Nobody plays alone, even where the game allows it.
func Fewest(g *game.Game) int { return max(2, g.MinSeats) }

// UsualSize is a table that is lively, and still quick.
func UsualSize(g *game.Game) int { return min(max(4, g.MinSeats), g.MaxSeats) }

// seatable lists who a plan would seat, unless it is by hand.
func (r Record) seatable(plan RoundPlan) []models.NightPerson {
	if plan.OnlyPresent {
		return r.peopleWho(r.Present)
	}
	return r.peopleWho(r.available)
}

// Arrange lists each table's parties in the order of their seats.
func (r Record) Arrange(plan RoundPlan, chance *rand.Rand) ([][]Party, error) {
	g := plan.Game
	size, parties := cmp.Or(plan.TableSize, UsualSize(g)), Parties(r.seatable(plan))
	switch {
	case size < Fewest(g) || size > g.MaxSeats:
		return nil, refusal.Reword(refusal.Errorf(refusal.Invalid, "a table of %s seats from %d to %d, not %d", g.Name, Fewest(g), g.MaxSeats, size),
			"night.refusal.bad-size", "Game", g, "Count", size)
	case len(r.Players()) == 0:
		return nil, refusal.New(refusal.Stale, "night.refusal.nobody-joined")
	case plan.Seating == ByHand:
		return r.checkByHand(g, plan.ByHand)
	case !slices.Contains([]Seating{"", Random, ByStanding}, plan.Seating):
		return nil, refusal.Reword(refusal.Errorf(refusal.Invalid, "seating: %.40q is neither random nor standing", plan.Seating),
			"night.refusal.bad-seating")
	case len(parties) == 0:
		return nil, refusal.New(refusal.Stale, "night.refusal.nobody-present")
	}
	contest.Shuffle(parties, chance)
	var met contest.Meetings
	if plan.Seating != Random {
		r.sortByStanding(parties)
		met = r.meetings()
	}
	groups := contest.Split(parties, tableSizes(g, len(parties), size))
	full := slices.DeleteFunc(slices.Clone(groups), func(group []Party) bool { return len(group) < Fewest(g) })
	r.shareOutBots(parties, len(slices.Concat(full...)))
	contest.SpareClashes(full, r.clashes(met))
	for _, group := range groups {
		contest.Shuffle(group, chance) // The leader should not always start.
	}
	return groups, nil
}

// sortByStanding places a party by its best player.
func (r Record) sortByStanding(parties []Party) {
	lead := map[string]int{}
	for _, standing := range r.Standings() {
		lead[standing.Person.ID] = -standing.Rank
	}
	slices.SortStableFunc(parties, func(a, b Party) int { return b.most(lead) - a.most(lead) })
}

// most is the highest figure among the party's people.
func (p Party) most(figures map[string]int) int {
	return figures[slices.MaxFunc(p, func(a, b string) int { return figures[a] - figures[b] })]
}

// shareOutBots fills the places from a number on, whose tables need a bot, with
// those who have met one least often, the lowest first. The rest keep their order.
func (r Record) shareOutBots(parties []Party, from int) {
	botsMet := map[string]int{}
	for _, seats := range r.countedTables() {
		if slices.ContainsFunc(seats, func(seat models.NightSeat) bool { return seat.PersonID == "" }) {
			for _, seat := range seats {
				for _, id := range seat.People() {
					botsMet[id]++
				}
			}
		}
	}
	for last := len(parties) - 1; last >= from; last-- {
		chosen := last
		for i := last - 1; i >= 0; i-- {
			if parties[i].most(botsMet) < parties[chosen].most(botsMet) {
				chosen = i
			}
		}
		party := parties[chosen]
		copy(parties[chosen:], parties[chosen+1:last+1])
		parties[last] = party
	}
}

// tableSizes differ by one at most, with the larger first.
func tableSizes(g *game.Game, people, size int) []int {
	count := (people + size - 1) / size
	if count > 1 && people/count < Fewest(g) && people <= (count-1)*g.MaxSeats {
		count--
	}
	return contest.Sizes(people, count)
}

// checkByHand seats, with each person named, those on their device.
func (r Record) checkByHand(g *game.Game, named [][]string) (groups [][]Party, err error) {
	partyWith, tableOf := map[string]Party{}, map[string]int{}
	for _, party := range Parties(r.peopleWho(r.available)) {
		for _, id := range party {
			partyWith[id] = party
		}
	}
	for i, ids := range named {
		var group []Party
		for _, id := range ids {
			switch party := partyWith[id]; {
			case party == nil || (tableOf[party[0]] != 0 && tableOf[party[0]] != i+1):
				return nil, refusal.New(refusal.Invalid, "night.refusal.bad-table", "Table", i+1)
			case tableOf[party[0]] == 0:
				tableOf[party[0]], group = i+1, append(group, party)
			}
		}
		if len(group) > g.MaxSeats {
			return nil, refusal.New(refusal.Invalid, "night.refusal.table-too-full", "Table", i+1, "Count", len(group), "Game", g, "Most", g.MaxSeats)
		}
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	if len(groups) == 0 {
		return nil, refusal.New(refusal.Invalid, "night.refusal.nobody-seated")
	}
	return groups, nil
}
