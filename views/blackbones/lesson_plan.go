package blackbones

import (
	"quarterdeck/internal/msg"
	bones "quarterdeck/rules/blackbones"
	"quarterdeck/views/internal/handout"
)

// streak is how many tiles have been turned in the discussion's examples.
const streak = 4

// latestNumbers is the edition that a class plays.
func latestNumbers() *bones.Edition { return bones.Numbers(bones.Game.Revision) }

// hiddenTiles counts the face-down tiles, and the cannonballs among them.
type hiddenTiles struct{ balls, all int }

// afterTurning is what is left once so many tiles are turned, of which so many were cannonballs.
func afterTurning(turned, balls int) hiddenTiles {
	tiles := latestNumbers().Tiles
	return hiddenTiles{tiles.Count(bones.Cannonball) - balls, len(tiles) - turned}
}

func (h hiddenTiles) percent() int { return handout.Percent(h.balls, h.all) }

func (h hiddenTiles) row(when msg.Msg) []msg.Msg {
	return []msg.Msg{when, msg.Verbatim(h.balls), msg.Verbatim(h.all), msg.New("black-bones.lesson-plan.table.percent", "Percent", h.percent())}
}

func lessonPlan() handout.Plan {
	first, second := afterTurning(0, 0), afterTurning(1, 1)
	return handout.Plan{
		Topic:     msg.New("black-bones.lesson-plan.topic"),
		Aim:       msg.New("black-bones.lesson-plan.aim"),
		Summary:   msg.New("black-bones.lesson-plan.summary", "Count", bones.HitsToSink),
		Bring:     msg.New("black-bones.lesson-plan.bring"),
		TableSize: 3,
		Ranking:   msg.New("black-bones.lesson-plan.ranking"),
		Timeline: []handout.Stage{
			{Activity: handout.Join, Minutes: 4},
			{Activity: handout.Learn, Minutes: 6},
			{Activity: handout.Play, Minutes: 13, Note: msg.New("black-bones.lesson-plan.first-round")},
			{Activity: handout.Discuss, Minutes: 10},
			{Activity: handout.Play, Minutes: 9, Note: msg.New("black-bones.lesson-plan.second-round")},
			{Activity: handout.Close, Minutes: 3, Note: msg.New("black-bones.lesson-plan.last-word")},
		},
		Discussion: tileDiscussion(),
		Easier:     msg.New("black-bones.lesson-plan.easier"),
		Harder: msg.New("black-bones.lesson-plan.harder", "Balls", first.balls, "Tiles", first.all, "BallsLeft", second.balls, "TilesLeft", second.all,
			"Percent", handout.Percent(first.balls*second.balls, first.all*second.all)),
	}
}

func tileDiscussion() handout.Discussion {
	start, lucky, mixed, unlucky := afterTurning(0, 0), afterTurning(streak, streak), afterTurning(streak, streak/2), afterTurning(streak, 0)
	return handout.Discussion{
		Opening: msg.New("black-bones.lesson-plan.opening", "Tiles", start.all),
		Diagram: everyTile(),
		Table: handout.Table{
			Caption: msg.New("black-bones.lesson-plan.table.caption"),
			Head: []msg.Msg{
				msg.New("black-bones.lesson-plan.table.turned"), msg.New("black-bones.lesson-plan.table.balls"),
				msg.New("black-bones.lesson-plan.table.tiles"), msg.New("black-bones.lesson-plan.table.chance"),
			},
			Rows: [][]msg.Msg{
				start.row(msg.New("black-bones.lesson-plan.table.start")),
				lucky.row(msg.New("black-bones.lesson-plan.table.lucky", "Count", streak)),
				mixed.row(msg.New("black-bones.lesson-plan.table.mixed", "Count", streak, "Balls", streak/2)),
				unlucky.row(msg.New("black-bones.lesson-plan.table.unlucky", "Count", streak)),
			},
		},
		Questions: []handout.Question{{
			Ask:    msg.New("black-bones.lesson-plan.start.ask"),
			Answer: msg.New("black-bones.lesson-plan.start.answer", "Balls", start.balls, "Tiles", start.all, "Percent", start.percent()),
		}, {
			Ask:    msg.New("black-bones.lesson-plan.lucky.ask", "Count", streak),
			Answer: msg.New("black-bones.lesson-plan.lucky.answer", "Balls", lucky.balls, "Tiles", lucky.all, "Percent", lucky.percent()),
		}, {
			Ask:    msg.New("black-bones.lesson-plan.unlucky.ask", "Count", streak),
			Answer: msg.New("black-bones.lesson-plan.unlucky.answer", "Balls", unlucky.balls, "Tiles", unlucky.all, "Percent", unlucky.percent()),
		}, {
			Ask:    msg.New("black-bones.lesson-plan.place.ask"),
			Answer: msg.New("black-bones.lesson-plan.place.answer"),
		}},
	}
}
