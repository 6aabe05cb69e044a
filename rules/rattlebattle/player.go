package rattlebattle

import "slices"

// Player is one pirate's galleon and purse.
type Player struct {
	Coins int        `json:"coins"`
	Loot  Cargo      `json:"loot"`
	Cards List[Gear] `json:"cards"`
	// Wrecks counts the ships that await repair.
	Wrecks int `json:"wrecks"`
	// Offer holds the Sailors and Upgrades on sale to this player in Port.
	Offer List[Card] `json:"offer"`
	// Sent, Kills, Earned, Passed and Share concern the present adventure.
	Sent   int  `json:"sent"`
	Kills  int  `json:"kills"`
	Earned int  `json:"earned"`
	Passed bool `json:"passed"`
	// Share is how much loot the player has yet to pick.
	Share int  `json:"share"`
	Out   bool `json:"out"`
	// Haul is the loot that the player picks a share from, where there is no Pool.
	Haul Cargo `json:"haul,omitzero"`
	// Bounty is what the ships in Kills pay beyond a coin each.
	Bounty int `json:"bounty,omitempty"`
	// Acted counts the actions of a whole turn since the Ship Drop.
	Acted int `json:"acted,omitempty"`
}

// Working counts the player's cards of a kind that are not exhausted.
func (p *Player) Working(card Card) int {
	return p.count(func(g Gear) bool { return g.Card == card && !g.Exhausted })
}

// Ready counts the player's cards of a kind that can be played.
func (p *Player) Ready(card Card) int {
	return p.count(func(g Gear) bool { return g == Gear{Card: card} })
}

func (p *Player) cardsWorking() int { return p.count(func(g Gear) bool { return !g.Exhausted }) }

func (p *Player) count(matches func(Gear) bool) int {
	count := 0
	for _, gear := range p.Cards {
		if matches(gear) {
			count++
		}
	}
	return count
}

// Tally counts the player's cards that are exhausted, or those that are not.
func (p *Player) Tally(exhausted bool) (tally Tally) {
	for _, gear := range p.Cards {
		if gear.Exhausted == exhausted {
			tally[gear.Card]++
		}
	}
	return tally
}

// change turns one card into another state, and reports whether there was one.
func (p *Player) change(from, to Gear) bool {
	i := slices.Index(p.Cards, from)
	if i >= 0 {
		p.Cards[i] = to
	}
	return i >= 0
}

func (p *Player) spend(card Card) bool {
	return p.change(Gear{Card: card}, Gear{Card: card, Spent: true})
}

func (p *Player) readyAll() {
	for i := range p.Cards {
		p.Cards[i].Spent = false
	}
}

func (p *Player) earn(coins int) {
	p.Coins += coins
	p.Earned += coins
}
