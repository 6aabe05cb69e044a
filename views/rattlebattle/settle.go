package rattlebattle

import (
	"fmt"
	"slices"

	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// part is one of the three that a settlement has. Its name is also a topic.
type part string

const (
	taking     part = "take"
	repairing  part = "repair"
	discarding part = "discard"
)

var settleParts = []part{taking, repairing, discarding}

// in is where a move keeps the part's loot.
func (which part) in(move *rb.Move) *rb.Cargo {
	switch which {
	case taking:
		return &move.Taken
	case repairing:
		return &move.Loot
	}
	return &move.Spilt
}

// settlement is the draft with all that it leaves out filled in.
type settlement struct {
	rb.Settlement
	// short is the part of which the player has yet to pick more, if any.
	short part
}

// pile is the loot that a part picks from, and how many pieces it picks.
func (p *plan) pile(which part, s *rb.Settlement) (from rb.Cargo, count int) {
	switch which {
	case taking:
		from, count = p.me().Haul, p.me().Share
	case repairing:
		from, count = s.Aboard, s.Due
	case discarding:
		from, count = s.Left, s.Spill
	}
	return from, min(count, from.Count())
}

// settle fills a draft in. It fails unless the draft is legal, or short in one part only.
func (p *plan) settle(draft rb.Move) (settlement, bool) {
	draft.Verb = rb.Settle
	s, err := p.View.Settlement(p.Viewer, draft)
	if err == nil {
		return settlement{Settlement: s}, true
	}
	for _, which := range settleParts {
		from, count := p.pile(which, &s)
		switch picked := which.in(&draft); {
		case picked.Count() > 0 && picked.Count() < count:
			*picked = picked.Plus(from.Minus(*picked).Cheapest(count - picked.Count()))
		case which == repairing && draft.NoRepair && p.oldDogs() && p.View.Fleet(p.Viewer) == 0:
			draft.NoRepair = false
		default:
			continue
		}
		s, err = p.View.Settlement(p.Viewer, draft)
		return settlement{s, which}, err == nil
	}
	return settlement{}, false
}

// picked is a part's loot as the player sees it: as far as they have got, or else filled in.
func (p *plan) picked(which part) rb.Cargo {
	if which == p.settled.short {
		return *which.in(&p.move)
	}
	return *which.in(&p.settled.Move)
}

// exhausted is the cards that an old dog's repairs would use.
func (p *plan) exhausted() []rb.Card {
	if p.settled.short == repairing {
		return nil
	}
	return p.settled.Move.RepairCards()
}

func (p *plan) byCards(which part) bool { return which == repairing && p.oldDogs() }

func (p *plan) canChange(which part) bool {
	if p.byCards(which) {
		return p.me().Wrecks > 0 && p.me().Tally(false) != rb.Tally{}
	}
	from, count := p.pile(which, &p.settled.Settlement)
	return from.OffersChoice(count)
}

// openPart is the one whose pieces are in the row.
func (p *plan) openPart() part {
	for _, which := range append([]part{p.settled.short, p.part}, settleParts...) {
		if which != "" && p.canChange(which) {
			return which
		}
	}
	return ""
}

// opens is the tap on a part's line. It gives up another part that is half picked.
func (p *plan) opens(which part) ui.Action {
	switch short := p.settled.short; {
	case !p.canChange(which):
		return ui.Action{}
	case short != "" && short != which:
		return p.propose(p.from(short), string(which))
	}
	return p.PickAction(withTopic(p.draft, string(which)))
}

// from is the draft without a part, and without those that depend on it.
func (p *plan) from(which part) rb.Move {
	next := p.move
	next.Verb, next.Spilt = rb.Settle, rb.Cargo{}
	switch which {
	case taking:
		next.Taken, next.Loot = rb.Cargo{}, rb.Cargo{}
	case repairing:
		next = rb.Move{Verb: rb.Settle, Taken: next.Taken}
	}
	return next
}

func (p *plan) settleChoices() (row []choice) {
	which := p.openPart()
	switch {
	case which == "":
		return p.hand()
	case p.byCards(which):
		return p.repairChoices()
	}
	from, count := p.pile(which, &p.settled.Settlement)
	picked := p.picked(which)
	for _, kind := range slices.Compact(from.List()) {
		next, c := p.from(which), p.pileChoice(from, picked, kind)
		*which.in(&next) = repick(from, picked, count, kind, which == taking)
		c.Action = p.propose(next, string(which)+" "+lootTopic+kind.String()).Repeatable()
		row = append(row, c)
	}
	return row
}

// pileChoice shows how much of one kind is picked from a pile.
func (p *plan) pileChoice(from, picked rb.Cargo, kind rb.Loot) choice {
	c := p.lootChoice(kind)
	c.Corner, c.Picked = fmt.Sprintf("%d/%d", picked[kind], from[kind]), picked[kind] > 0
	if !c.Picked {
		c.Tone = "slate" // The gold ring of a picked card is lost on a gold one.
	}
	return c
}

// repick is the pick of count pieces after a tap on one kind. Where it is plain what
// the tap should be swapped with, it is, so that most changes take one tap.
// Wanted loot is that which the player gains, and not that which they give up.
func repick(from, picked rb.Cargo, count int, kind rb.Loot, wanted bool) rb.Cargo {
	spare, others := from.Minus(picked), picked
	spareOthers := spare
	others[kind], spareOthers[kind] = 0, 0
	substitutes := slices.Compact(spareOthers.List())
	switch full := picked.Count() == count; {
	case !full && spare[kind] > 0:
		picked[kind]++
	case !full:
		picked[kind]--
	case picked[kind] > 0 && len(substitutes) == 1:
		picked[kind]--
		picked[substitutes[0]]++
	case picked[kind] > 0 && len(substitutes) > 1 && count > 1:
		picked[kind]--
	case spare[kind] > 0 && others.Count() > 0:
		// The cheapest gain is put back, or the dearest loss.
		cheapestFirst := others.List()
		if !wanted {
			slices.Reverse(cheapestFirst)
		}
		picked[cheapestFirst[0]]--
		picked[kind]++
	}
	return picked
}

// repairChoices are an old dog's working cards.
func (p *plan) repairChoices() (row []choice) {
	working, used := p.me().Tally(false), p.exhausted()
	for _, card := range slices.Compact(working.List()) {
		others := slices.DeleteFunc(slices.Clone(used), func(c rb.Card) bool { return c == card })
		picked, wanted := len(used)-len(others), others
		switch full := len(used) == p.me().Wrecks; {
		case full && picked == 0:
			wanted[len(wanted)-1] = card
		case !full && picked < int(working[card]):
			wanted = append(slices.Clip(used), card)
		}
		next, c := exhausting(p.from(repairing), wanted), p.cardChoice(card)
		next.NoRepair = len(wanted) == 0
		c.Corner, c.Picked = fmt.Sprintf("%d/%d", picked, working[card]), picked > 0
		c.Action = p.propose(next, string(repairing)+" "+card.String()).Repeatable()
		row = append(row, c)
	}
	return row
}

func (p *plan) settlePrompt() msg.Msg {
	which := p.openPart()
	_, count := p.pile(which, &p.settled.Settlement)
	switch {
	case p.settled.short != "":
		return p.shortfall()
	case (p.part == "" || which == "") && p.me().Share == 0:
		return msg.New("rattle-battle.prompt.settle-repairs")
	case p.part == "" || which == "":
		return msg.New("rattle-battle.prompt.settle")
	case p.byCards(which):
		return p.repairPrompt()
	}
	return msg.New("rattle-battle.prompt.change."+string(which), "Count", count)
}

// shortfall says what a settlement still lacks.
func (p *plan) shortfall() msg.Msg {
	switch short := p.settled.short; {
	case short == "":
		return msg.Msg{}
	case p.byCards(short):
		return msg.New("rattle-battle.prompt.need-a-ship")
	default:
		_, count := p.pile(short, &p.settled.Settlement)
		return msg.New("rattle-battle.prompt.pick-some-more", "Count", count-p.picked(short).Count())
	}
}
