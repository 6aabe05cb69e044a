package skyrose

import (
	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/internal/handout"
)

// tilesLacking is how many kinds of tile a kingdom starts without.
func tilesLacking() int { return len(sky.Tiles) - 1 }

// turnsToAfford is the turn on which a player who buys nothing else can pay for so many tiles.
func turnsToAfford(tiles int) int {
	return max(1, (tiles*sky.TilePrice-sky.StartingMoney+sky.Income-1)/sky.Income)
}

func lessonPlan() handout.Plan {
	return handout.Plan{
		Topic:     msg.New("skyrose.lesson-plan.topic"),
		Aim:       msg.New("skyrose.lesson-plan.aim"),
		Summary:   msg.New("skyrose.lesson-plan.summary"),
		Bring:     msg.New("skyrose.lesson-plan.bring"),
		TableSize: 3,
		Ranking:   msg.New("skyrose.lesson-plan.ranking", "Count", sky.RingPoints),
		Timeline: []handout.Stage{
			{Activity: handout.Join, Minutes: 4},
			{Activity: handout.Learn, Minutes: 7},
			{Activity: handout.Play, Minutes: 21, Note: msg.New("skyrose.lesson-plan.first-round")},
			{Activity: handout.Discuss, Minutes: 10},
			{Activity: handout.Close, Minutes: 3, Note: msg.New("skyrose.lesson-plan.last-word")},
		},
		Discussion: tradeDiscussion(),
		Easier:     msg.New("skyrose.lesson-plan.easier"),
		Harder:     msg.New("skyrose.lesson-plan.harder"),
	}
}

func tradeDiscussion() handout.Discussion {
	alone, swapped := tilesLacking(), tilesLacking()-1
	row := func(way msg.Msg, tiles int) []msg.Msg {
		return []msg.Msg{way, msg.Verbatim(tiles), msg.New("skyrose.lesson-plan.table.money", "Money", tiles*sky.TilePrice), msg.Verbatim(turnsToAfford(tiles))}
	}
	return handout.Discussion{
		Opening: msg.New("skyrose.lesson-plan.opening", "Kinds", len(sky.Tiles), "Price", sky.TilePrice, "Money", sky.StartingMoney, "Income", sky.Income),
		Diagram: swapDiagrams(),
		Table: handout.Table{
			Caption: msg.New("skyrose.lesson-plan.table.caption"),
			Head: []msg.Msg{
				msg.New("skyrose.lesson-plan.table.way"), msg.New("skyrose.lesson-plan.table.tiles"),
				msg.New("skyrose.lesson-plan.table.cost"), msg.New("skyrose.lesson-plan.table.turn"),
			},
			Rows: [][]msg.Msg{
				row(msg.New("skyrose.lesson-plan.table.alone"), alone),
				row(msg.New("skyrose.lesson-plan.table.swap"), swapped),
				row(msg.New("skyrose.lesson-plan.table.swap-and-find"), swapped-1),
			},
		},
		Questions: []handout.Question{{
			Ask:    msg.New("skyrose.lesson-plan.worth.ask", "Tile", sky.Red.Tile()),
			Answer: msg.New("skyrose.lesson-plan.worth.answer", "Price", sky.TilePrice),
		}, {
			Ask:    msg.New("skyrose.lesson-plan.swap.ask"),
			Answer: msg.New("skyrose.lesson-plan.swap.answer", "Price", sky.TilePrice, "Count", turnsToAfford(alone)-turnsToAfford(swapped)),
		}, {
			Ask:    msg.New("skyrose.lesson-plan.price.ask"),
			Answer: msg.New("skyrose.lesson-plan.price.answer", "Price", sky.TilePrice, "Half", sky.TilePrice/2),
		}, {
			Ask:    msg.New("skyrose.lesson-plan.refuse.ask"),
			Answer: msg.New("skyrose.lesson-plan.refuse.answer"),
		}},
	}
}
