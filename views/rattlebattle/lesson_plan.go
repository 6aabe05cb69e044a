package rattlebattle

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/internal/handout"
)

func lessonPlan() handout.Plan {
	yellow := countFights("yellow")
	return handout.Plan{
		Topic:     msg.New("rattle-battle.lesson-plan.topic"),
		Aim:       msg.New("rattle-battle.lesson-plan.aim"),
		Summary:   msg.New("rattle-battle.lesson-plan.summary"),
		Bring:     msg.New("rattle-battle.lesson-plan.bring"),
		TableSize: 3,
		Options:   game.Options{"length": rb.Short},
		Ranking:   msg.New("rattle-battle.lesson-plan.ranking"),
		Timeline: []handout.Stage{
			{Activity: handout.Join, Minutes: 4},
			{Activity: handout.Learn, Minutes: 6},
			{Activity: handout.Play, Minutes: 21, Note: msg.New("rattle-battle.lesson-plan.first-round")},
			{Activity: handout.Discuss, Minutes: 11},
			{Activity: handout.Close, Minutes: 3, Note: msg.New("rattle-battle.lesson-plan.last-word")},
		},
		Discussion: fightDiscussion(),
		Easier:     msg.New("rattle-battle.lesson-plan.easier"),
		Harder: msg.New("rattle-battle.lesson-plan.harder", "Faces", msg.And(strengthsOf("yellow")),
			"Wins", yellow[fightWon], "Ties", yellow[fightTied], "Losses", yellow[fightLost]),
	}
}

func fightDiscussion() handout.Discussion {
	green := countFights("green")
	all := green[fightWon] + green[fightTied] + green[fightLost]
	return handout.Discussion{
		Opening: msg.New("rattle-battle.lesson-plan.opening", "Yours", msg.And(strengthsOf("player")), "Green", msg.And(strengthsOf("green")),
			"Adventure", latest.Adventure(exampleAdventure)),
		Table: fightTable("green"),
		Questions: []handout.Question{{
			Ask:    msg.New("rattle-battle.lesson-plan.ways.ask"),
			Answer: msg.New("rattle-battle.lesson-plan.ways.answer", "Faces", len(strengthsOf("player")), "Count", all),
		}, {
			Ask: msg.New("rattle-battle.lesson-plan.chance.ask"),
			Answer: msg.New("rattle-battle.lesson-plan.chance.answer", "Wins", green[fightWon], "Count", all,
				"Percent", handout.Percent(green[fightWon], all), "Ties", green[fightTied], "Losses", green[fightLost]),
		}, {
			Ask:    msg.New("rattle-battle.lesson-plan.known.ask"),
			Answer: msg.New("rattle-battle.lesson-plan.known.answer"),
		}, {
			Ask:    msg.New("rattle-battle.lesson-plan.cannon.ask"),
			Answer: msg.New("rattle-battle.lesson-plan.cannon.answer"),
		}},
	}
}

// fightTable has a row for each face of a player's die, and a column for each of an enemy's.
func fightTable(colour string) handout.Table {
	table := handout.Table{Caption: msg.New("rattle-battle.lesson-plan.table.caption"), Head: []msg.Msg{msg.New("rattle-battle.lesson-plan.table.you")}}
	for _, strength := range strengthsOf(colour) {
		table.Head = append(table.Head, msg.Verbatim(strength))
	}
	for _, ours := range facesByStrength("player") {
		row := []msg.Msg{msg.Verbatim(strengthOf("player", ours))}
		for _, theirs := range facesByStrength(colour) {
			row = append(row, msg.New("rattle-battle.lesson-plan.outcome."+string(fightBetween(ours, colour, theirs))))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
