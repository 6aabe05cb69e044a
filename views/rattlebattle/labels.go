package rattlebattle

import (
	"fmt"
	"slices"
	"strings"

	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

func shortName(die rb.Die) string {
	switch {
	case die.Colour() == "player" && strings.HasSuffix(die.Name(), "Captain"):
		return "Captain"
	case die.Colour() == "player":
		return fmt.Sprint("Ship #", die.Number())
	case die.Number() > 0:
		return fmt.Sprint(ui.Capitalised(die.Colour()), " #", die.Number())
	case die == rb.Orange:
		return "Flagship"
	}
	return ui.Capitalised(strings.TrimPrefix(die.Name(), "the "))
}

// summary names a die or target, its strength and what its face does.
func (p *plan) summary(die rb.Die) string {
	v, name := p.View, ui.Capitalised(die.Name())
	switch {
	case die == rb.Kraken:
		return fmt.Sprintf("The Kraken has %s left. Each hit pays a coin.", rb.Plural(v.Kraken, "hit point"))
	case die.IsTower():
		return fmt.Sprintf("%s fires at short range before the Battle. It can take %s.", name, rb.Plural(rb.TowerHits-v.Towers[die-rb.FirstTower], "more hit"))
	}
	ship := v.Ship(die)
	squadron, strength := v.Squadron(ship)
	text := fmt.Sprintf("%s, strength %d", name, strength)
	if len(squadron) > 1 {
		text += " with those it touches"
	}
	if ship.Ashore {
		text += ", on the castle"
	}
	switch icon := v.Card().Icon(ship.Face); {
	case icon.Action != "":
		return text + ". " + icon.Action.Name() + ": " + icon.Text()
	case ship.Face == rb.CannonFace && !v.IsEnemy(ship):
		return text + ". It shows its cannon, so it can fire."
	}
	return text + "."
}

// describe adds, for those who cannot see it, where it lies and its nearest threats.
func (p *plan) describe(die rb.Die) string {
	v, ship := p.View, p.View.Ship(die)
	at, _ := v.Locate(die)
	text := fmt.Sprintf("%s At %d, %d.", p.summary(die), at.X, at.Y)
	if ship == nil {
		return text
	}
	var foes []*rb.Ship
	for other := range v.Afloat() {
		if v.IsEnemy(other) != v.IsEnemy(ship) {
			foes = append(foes, other)
		}
	}
	slices.SortStableFunc(foes, func(a, b *rb.Ship) int { return a.Distance(at) - b.Distance(at) })
	var threats []string
	for _, foe := range foes[:min(len(foes), 2)] {
		_, strength := v.Squadron(foe)
		threats = append(threats, fmt.Sprintf("%s, strength %d, %d to the %s", foe.Die.Name(), strength, rb.Gap(at, foe.Point), at.Bearing(foe.Point)))
	}
	if threats == nil {
		return text
	}
	return text + " Nearest: " + strings.Join(threats, "; ") + "."
}

func heading(t *rb.Public) string {
	switch {
	case t.Phase.Drafting():
		return "Fitting out"
	case t.Phase == rb.InPort:
		return "The Port"
	}
	return t.Card().Name
}

func progress(t *rb.Public) string {
	leg := t.Leg()
	return fmt.Sprintf("Quest %d of %d, adventure %d of %d", leg.Quest, leg.Quests, t.Number, leg.Adventures)
}

// enemyText counts a card's dice by colour.
func enemyText(card *rb.Adventure, seats int) string {
	var words []string
	dice := card.Enemies(seats)
	for i, die := range dice {
		if die.Number() == 0 {
			words = append(words, die.Name())
		} else if i+1 == len(dice) || dice[i+1].Colour() != die.Colour() {
			words = append(words, fmt.Sprint(die.Number(), " ", die.Colour()))
		}
	}
	return game.List(words, "and")
}

func iconText(icon rb.Icon) string {
	return fmt.Sprintf("%s, strength %d. %s", icon.Action.Name(), icon.Strength, icon.Text())
}

var iconFaces = []rb.Face{rb.Skull, rb.Anchor}

// gearText says what a player owns, and in what state.
func gearText(player *rb.Player) string {
	var words []string
	for _, card := range kinds(player) {
		ready, working := player.Ready(card), player.Working(card)
		var states []string
		for i, count := range []int{ready, working - ready, int(player.Tally(true)[card])} {
			if count > 0 {
				states = append(states, fmt.Sprint(count, " ", [...]string{"ready", "spent", "exhausted"}[i]))
			}
		}
		words = append(words, card.Name()+": "+strings.Join(states, ", "))
	}
	return strings.Join(words, ". ")
}

// wrap breaks text into lines, because SVG does not.
func wrap(text string, width int) []string {
	lines := []string{""}
	for word := range strings.FieldsSeq(text) {
		last := &lines[len(lines)-1]
		if *last != "" && len([]rune(*last+word)) >= width {
			lines = append(lines, word)
		} else {
			*last = strings.TrimSpace(*last + " " + word)
		}
	}
	return lines
}

func clip(text string, width int) string {
	if letters := []rune(text); len(letters) > width {
		return string(letters[:width-1]) + "…"
	}
	return text
}
