package bonetown

import (
	"quarterdeck/internal/msg"
	town "quarterdeck/rules/bonetown"
	"quarterdeck/views/internal/handout"
	"quarterdeck/views/ui"
)

// roundTheGirl is the part of the example's house that shows both her choices.
const roundTheGirl = "110 270 440 310"

func rulesCard() handout.Card {
	return handout.Card{
		Goal:        msg.New("bone-town.rules-card.goal"),
		TurnHeading: msg.New("bone-town.rules.turn.heading"),
		Turn: []msg.Msg{
			msg.New("bone-town.rules-card.roll"),
			msg.New("bone-town.rules-card.choose"),
			msg.New("bone-town.rules-card.walk", "Last", int(town.LastSpace)),
			msg.New("bone-town.rules-card.land"),
		},
		Figure: handout.Figure(roundTheGirl, exampleHouse(), msg.New("bone-town.rules-card.figure")),
		Groups: []handout.Group{landingGroup(), castGroup()},
		Ending: msg.New("bone-town.rules-card.ending", "Round", town.LastRound),
		Credit: msg.New("bone-town.rules-card.credit"),
	}
}

func landingGroup() handout.Group {
	const dusk = "#5b4499"
	on := func(ground, symbol string) []handout.Picture {
		return []handout.Picture{{Symbol: symbol, Ground: ground}}
	}
	return handout.Group{Heading: msg.New("bone-town.rules.landing.heading"), Pieces: []handout.Piece{
		{Art: on(ui.Red.Fill, itemSymbol(town.Rib)), Name: msg.New("bone-town.rules.landing.own-bone-term"), Does: msg.New("bone-town.rules-card.own-bone")},
		{Art: on(ui.Blue.Fill, itemSymbol(town.Arm)), Name: msg.New("bone-town.rules.landing.other-bone-term"), Does: msg.New("bone-town.rules-card.other-bone")},
		{Art: handout.Art(itemSymbol(town.Window)), Name: msg.New("bone-town.rules.landing.window-term"), Does: msg.New("bone-town.rules-card.window")},
		{Art: on(dusk, art.Symbol("grave")), Name: msg.New("bone-town.rules.landing.cemetery-term"), Does: msg.New("bone-town.rules-card.cemetery", "Face", town.Faces)},
	}}
}

func castGroup() handout.Group {
	cast := handout.Group{Heading: msg.New("bone-town.rules.cast.heading")}
	for character := town.Girl; character <= town.Teacher; character++ {
		colour, bones := ui.SeatColours[character-town.Girl].Fill, character.Bones()
		pictures := []handout.Picture{{Symbol: faceSymbol(character), Colour: colour}}
		for _, bone := range bones {
			pictures = append(pictures, handout.Picture{Symbol: itemSymbol(bone), Ground: colour})
		}
		needs := msg.New("bone-town.rules-card.needs", "First", bones[0], "Second", bones[1])
		cast.Pieces = append(cast.Pieces, handout.Piece{Art: pictures, Name: character, Does: needs})
	}
	return cast
}
