package league

import (
	"slices"

	"quarterdeck/internal/contest"
	"quarterdeck/internal/secret"
	"quarterdeck/models"
)

// Tie is one place in a knockout's bracket, from which one person goes on.
type Tie struct {
	// Entrants are those who are known so far, in the order of the draw. Awaited counts the rest.
	Entrants []string
	Awaited  int
	// Fixtures has more than one if a match was drawn.
	Fixtures []Fixture
	Decided  bool
	// Winner is empty if all of its people withdrew.
	Winner string
}

// openingTies is how many ties the first round has, so that each later round is full.
func openingTies(people, size int) int {
	ties := 1
	for ties*size < people {
		ties *= size
	}
	return ties
}

// drawKnockout shares people among the first round's ties. Someone who is alone in
// one has a bye, and the byes are spread over the bracket.
func drawKnockout(people []string, size int) [][]string {
	count := openingTies(len(people), size)
	ties := make([][]string, count)
	for i, group := range contest.Split(people, contest.Sizes(len(people), count)) {
		// With its digits reversed, a number is as far as can be from its neighbours.
		spread := 0
		for rest, width := i, count; width > 1; rest, width = rest/size, width/size {
			spread = spread*size + rest%size
		}
		ties[spread] = group
	}
	return ties
}

// Bracket lists each round's ties, down to the final. It is empty unless a knockout has started.
func (r Record) Bracket() (rounds [][]Tie) {
	if r.Format != models.Knockout || r.Status == models.Lobby {
		return nil
	}
	played := map[[2]int][]Fixture{}
	for _, fixture := range r.Fixtures() {
		place := [2]int{fixture[0].Round, fixture[0].Tie}
		played[place] = append(played[place], fixture)
	}
	for round, count := 0, openingTies(len(r.People), r.TableSize); count > 0; round, count = round+1, count/r.TableSize {
		ties := make([]Tie, count)
		for i := range ties {
			tie := &ties[i]
			if tie.Fixtures = played[[2]int{round, i}]; round == 0 {
				for _, seat := range tie.Fixtures[0] {
					tie.Entrants = append(tie.Entrants, seat.PersonID)
				}
			} else {
				tie.admit(rounds[round-1][i*r.TableSize : (i+1)*r.TableSize])
			}
			tie.decide()
		}
		rounds = append(rounds, ties)
	}
	return rounds
}

func (t *Tie) admit(feeders []Tie) {
	for _, feeder := range feeders {
		if !feeder.Decided {
			t.Awaited++
		} else if feeder.Winner != "" {
			t.Entrants = append(t.Entrants, feeder.Winner)
		}
	}
}

// contenders lists who could still win the tie, while none of its matches is running.
func (t *Tie) contenders() (ids []string, known bool) {
	if len(t.Fixtures) == 0 {
		return t.Entrants, t.Awaited == 0
	}
	last := t.Fixtures[len(t.Fixtures)-1]
	return last.Leaders(), last.Decided()
}

func (t *Tie) decide() {
	ids, known := t.contenders()
	switch {
	case !known:
	case len(ids) == 0:
		t.Decided = true
	case len(t.Fixtures) >= MostAttempts || (len(ids) == 1 && len(t.Fixtures) > 0):
		t.Decided, t.Winner = true, t.Entrants[slices.IndexFunc(t.Entrants, func(id string) bool { return slices.Contains(ids, id) })]
	}
}

// extendBracket adds a fixture to each tie that can now be played, or has to be played again.
func (d *draft) extendBracket() (added bool) {
	starts := map[string]int{}
	for _, fixture := range d.Fixtures() {
		if fixture.MatchID() != "" {
			starts[fixture[0].PersonID]++
		}
	}
	for round, ties := range d.Bracket() {
		for i, tie := range ties {
			ids, known := tie.contenders()
			if tie.Decided || !known {
				continue
			}
			if ids = slices.Clone(ids); len(tie.Fixtures) == 0 {
				contest.Shuffle(ids, secret.Chance("league"))
				putFirst(ids, slices.MinFunc(ids, func(a, b string) int { return starts[a] - starts[b] }))
			} else if ids[0] == tie.Fixtures[len(tie.Fixtures)-1][0].PersonID {
				ids = append(ids[1:], ids[0])
			}
			d.addFixture(round, i, ids)
			added = true
		}
	}
	return added
}
