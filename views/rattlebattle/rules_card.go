package rattlebattle

import (
	"quarterdeck/internal/msg"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/internal/handout"
)

// rulesCard describes Angry Ocean, the scenario by default.
func rulesCard() handout.Card {
	return handout.Card{
		Goal:        msg.New("rattle-battle.rules-card.goal"),
		TurnHeading: msg.New("rattle-battle.rules.adventure.heading"),
		Turn: []msg.Msg{
			msg.New("rattle-battle.rules-card.send"),
			msg.New("rattle-battle.rules-card.act", "Count", latest.TurnActions),
			msg.New("rattle-battle.rules-card.battle"),
			msg.New("rattle-battle.rules-card.reward", "Green", latest.Bounty(firstDie("green")), "Yellow", latest.Bounty(firstDie("yellow")), "Red", latest.Bounty(firstDie("red"))),
			msg.New("rattle-battle.rules-card.repair"),
		},
		Figure: handout.Figure("50 50 170 170", exampleSea(), msg.New("rattle-battle.rules-card.figure")),
		Groups: []handout.Group{gearGroup(), lootGroup()},
		Ending: msg.New("rattle-battle.rules-card.ending", "Full", len(latest.Quests[rb.Full]), "Short", len(latest.Quests[rb.Short])),
		Credit: msg.New("rattle-battle.rules-card.credit"),
	}
}

func gearGroup() handout.Group {
	face := func(face rb.Face, ground string) []handout.Picture {
		return []handout.Picture{{Symbol: faceSymbol(face), Colour: foam, Ground: ground}}
	}
	gear := handout.Group{Heading: msg.New("rattle-battle.rules-card.gear"), Pieces: []handout.Piece{
		{Art: face(rb.CannonFace, seatColours[0].Fill), Name: msg.New("rattle-battle.rules-card.cannon-face"), Does: msg.New("rattle-battle.rules-card.cannon-face-does")},
		{Art: face(rb.Skull, enemyBody), Name: msg.New("rattle-battle.rules-card.icon"), Does: msg.New("rattle-battle.rules-card.icon-does")},
		{Art: handout.Art(art.Symbol("rock")), Name: msg.New("rattle-battle.rules-card.rock"), Does: msg.New("rattle-battle.rules-card.rock-does")},
	}}
	for _, part := range []rb.Card{rb.Sail, rb.Cannon, rb.Hold} {
		name := msg.New("rattle-battle.rules-card.part", "Card", part)
		gear.Pieces = append(gear.Pieces, handout.Piece{Art: handout.Art(cardSymbol(part)), Name: name, Does: latest.Rule(part)})
	}
	return gear
}

func lootGroup() handout.Group {
	group := handout.Group{Heading: msg.New("rattle-battle.rules-card.loot"), Note: msg.New("rattle-battle.rules-card.port", "Parts", partList(latest.Readied))}
	for loot := rb.Rum; loot < rb.EndOfLoot; loot++ {
		use := msg.New("rattle-battle.rules-card.use."+loot.String(), "Count", latest.Pit[loot])
		group.Pieces = append(group.Pieces, handout.Piece{Art: handout.Art(lootSymbol(loot)), Name: loot, Does: use})
	}
	return group
}
