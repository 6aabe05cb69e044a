package bonetown

import (
	"math"

	"quarterdeck/internal/msg"
	town "quarterdeck/rules/bonetown"
	"quarterdeck/views/internal/handout"
)

const (
	// classSize is the class in the discussion's table.
	classSize = 30
	// longWait is a visit to the cemetery of twice the average length.
	longWait = 2 * town.Faces
)

// stillBuried is the chance of failing so many rolls in a row, without mercy.
func stillBuried(rolls int) float64 { return math.Pow(1-1.0/town.Faces, float64(rolls)) }

func rounded(value float64) int { return int(math.Round(value)) }

func percentFreed(rolls int) int { return rounded(100 * (1 - stillBuried(rolls))) }

func lessonPlan() handout.Plan {
	return handout.Plan{
		Topic:     msg.New("bone-town.lesson-plan.topic"),
		Aim:       msg.New("bone-town.lesson-plan.aim"),
		Summary:   msg.New("bone-town.lesson-plan.summary", "Face", town.Faces),
		Bring:     msg.New("bone-town.lesson-plan.bring"),
		TableSize: 3,
		Ranking:   msg.New("bone-town.lesson-plan.ranking"),
		Timeline: []handout.Stage{
			{Activity: handout.Join, Minutes: 4},
			{Activity: handout.Learn, Minutes: 5},
			{Activity: handout.Play, Minutes: 13, Note: msg.New("bone-town.lesson-plan.first-round")},
			{Activity: handout.Discuss, Minutes: 11},
			{Activity: handout.Play, Minutes: 9, Note: msg.New("bone-town.lesson-plan.second-round")},
			{Activity: handout.Close, Minutes: 3, Note: msg.New("bone-town.lesson-plan.last-word")},
		},
		Discussion: cemeteryDiscussion(),
		Easier:     msg.New("bone-town.lesson-plan.easier", "Face", town.Faces),
		Harder: msg.New("bone-town.lesson-plan.harder", "Misses", town.Faces-1, "Faces", town.Faces,
			"BothMiss", (town.Faces-1)*(town.Faces-1), "Pairs", town.Faces*town.Faces, "Percent", 100-percentFreed(2)),
	}
}

func cemeteryDiscussion() handout.Discussion {
	return handout.Discussion{
		Opening: msg.New("bone-town.lesson-plan.opening", "Face", town.Faces),
		Diagram: handout.Figure(waitingChartBox, waitingChart(), msg.New("bone-town.lesson-plan.diagram", "Count", classSize)),
		Table:   escapeTable(),
		Questions: []handout.Question{{
			Ask:    msg.New("bone-town.lesson-plan.first.ask"),
			Answer: msg.New("bone-town.lesson-plan.first.answer", "Faces", town.Faces, "Percent", percentFreed(1)),
		}, {
			Ask:    msg.New("bone-town.lesson-plan.due.ask", "Count", town.Faces-1, "Face", town.Faces),
			Answer: msg.New("bone-town.lesson-plan.due.answer", "Faces", town.Faces),
		}, {
			Ask: msg.New("bone-town.lesson-plan.sure.ask", "Count", town.Faces),
			Answer: msg.New("bone-town.lesson-plan.sure.answer", "Count", town.Faces, "Percent", percentFreed(town.Faces),
				"Long", longWait, "Left", 100-percentFreed(longWait)),
		}, {
			Ask:    msg.New("bone-town.lesson-plan.cost.ask"),
			Answer: msg.New("bone-town.lesson-plan.cost.answer", "Count", town.Faces),
		}},
	}
}

func escapeTable() handout.Table {
	table := handout.Table{
		Caption: msg.New("bone-town.lesson-plan.table.caption"),
		Head:    []msg.Msg{msg.New("bone-town.lesson-plan.table.roll"), msg.New("bone-town.lesson-plan.table.now"), msg.New("bone-town.lesson-plan.table.by-now")},
	}
	for _, rolls := range []int{1, 2, 4, town.Faces, longWait} {
		table.Rows = append(table.Rows, []msg.Msg{
			msg.Verbatim(rolls),
			msg.New("bone-town.lesson-plan.table.odds", "Faces", town.Faces),
			msg.New("bone-town.lesson-plan.table.percent", "Percent", percentFreed(rolls)),
		})
	}
	return table
}
