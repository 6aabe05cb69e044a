package cannonfodder

import (
	"quarterdeck/internal/msg"
	fodder "quarterdeck/rules/cannonfodder"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
	"quarterdeck/views/internal/handout"
)

// The discussion's ship starts in the south-west corner of an open sea, of which its diagrams show this much.
const cornerShown = 5

var (
	mooring = fodder.Hull{At: grid.At(1, 1), Facing: grid.North, HP: fodder.FullHP}

	playDrift    = fodder.Move{Verb: fodder.Play, Card: fodder.Drift}
	playHalfMast = fodder.Move{Verb: fodder.Play, Card: fodder.HalfMast}
	tackRight    = fodder.Move{Verb: fodder.Play, Card: fodder.Tack, Side: fodder.Starboard}

	sailThenTurn = manoeuvre{playHalfMast, tackRight}
	turnThenSail = manoeuvre{tackRight, playHalfMast}
	shortSail    = manoeuvre{playDrift, playHalfMast}
	longSail     = manoeuvre{playHalfMast, playDrift}
	aboutTurn    = manoeuvre{tackRight, tackRight}

	manoeuvres = []manoeuvre{sailThenTurn, turnThenSail, shortSail, longSail, aboutTurn}
)

// manoeuvre is the two cards of a turn, in order.
type manoeuvre [fodder.PlaysPerTurn]fodder.Move

// end is where the rules leave a ship that starts at the mooring.
func (m manoeuvre) end() fodder.Hull {
	plot := fodder.Plot{Sea: cornerShown, Hulls: [2]fodder.Hull{mooring, {HP: fodder.FullHP}}}
	for _, move := range m {
		plot.Resolve(0, move)
	}
	return plot.Hulls[0]
}

// Message names the two cards.
func (m manoeuvre) Message() msg.Msg {
	name := func(move fodder.Move) msg.Msg {
		if move == tackRight {
			return msg.New("cannon-fodder.lesson-plan.tack-right")
		}
		return move.Card.Message()
	}
	return msg.New("cannon-fodder.lesson-plan.cards", "First", name(m[0]), "Second", name(m[1]))
}

func lessonPlan() handout.Plan {
	return handout.Plan{
		Topic:     msg.New("cannon-fodder.lesson-plan.topic"),
		Aim:       msg.New("cannon-fodder.lesson-plan.aim"),
		Summary:   msg.New("cannon-fodder.lesson-plan.summary", "Count", fodder.FullHP),
		Bring:     msg.New("cannon-fodder.lesson-plan.bring"),
		TableSize: 2,
		Options:   game.Options{"size": "8"},
		Ranking:   msg.New("cannon-fodder.lesson-plan.ranking"),
		Timeline: []handout.Stage{
			{Activity: handout.Join, Minutes: 4},
			{Activity: handout.Learn, Minutes: 7},
			{Activity: handout.Play, Minutes: 11, Note: msg.New("cannon-fodder.lesson-plan.first-round")},
			{Activity: handout.Discuss, Minutes: 10},
			{Activity: handout.Play, Minutes: 10, Note: msg.New("cannon-fodder.lesson-plan.second-round")},
			{Activity: handout.Close, Minutes: 3, Note: msg.New("cannon-fodder.lesson-plan.last-word")},
		},
		Discussion: orderDiscussion(),
		Easier:     msg.New("cannon-fodder.lesson-plan.easier"),
		Harder:     msg.New("cannon-fodder.lesson-plan.harder", "Square", mooring.At),
	}
}

func orderDiscussion() handout.Discussion {
	table := handout.Table{
		Caption: msg.New("cannon-fodder.lesson-plan.table.caption", "Square", mooring.At, "Facing", mooring.Facing),
		Head: []msg.Msg{
			msg.New("cannon-fodder.lesson-plan.table.cards"), msg.New("cannon-fodder.lesson-plan.table.square"), msg.New("cannon-fodder.lesson-plan.table.facing"),
		},
	}
	for _, m := range manoeuvres {
		table.Rows = append(table.Rows, []msg.Msg{m.Message(), msg.Verbatim(m.end().At), m.end().Facing.Message()})
	}
	return handout.Discussion{
		Opening: msg.New("cannon-fodder.lesson-plan.opening", "Short", fodder.Drift.Distance(), "Long", fodder.HalfMast.Distance()),
		Diagram: courseDiagrams(sailThenTurn, turnThenSail),
		Table:   table,
		Questions: []handout.Question{{
			Ask: msg.New("cannon-fodder.lesson-plan.swap.ask"),
			Answer: msg.New("cannon-fodder.lesson-plan.swap.answer", "Facing", sailThenTurn.end().Facing,
				"First", sailThenTurn.end().At, "Second", turnThenSail.end().At),
		}, {
			Ask:    msg.New("cannon-fodder.lesson-plan.same.ask"),
			Answer: msg.New("cannon-fodder.lesson-plan.same.answer", "Square", shortSail.end().At),
		}, {
			Ask: msg.New("cannon-fodder.lesson-plan.left.ask", "Facing", aboutTurn.end().Facing),
			Answer: msg.New("cannon-fodder.lesson-plan.left.answer",
				"Degrees", aboutTurn.end().Facing.Degrees()-mooring.Facing.Degrees(), "Aim", fodder.Port.Bearing(aboutTurn.end().Facing)),
		}},
	}
}
