package paper

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/views/internal/handout"
)

// slot is a stage of a plan, timed in minutes from the start of the lesson.
type slot struct {
	from, to          int
	title, says, note msg.Msg
}

func schedule(plan handout.Plan) (slots []slot) {
	minute, round := 0, 0
	for _, stage := range plan.Timeline {
		if stage.Activity == handout.Play {
			round++
		}
		title := msg.New("paper.stage."+string(stage.Activity), "Round", round)
		slots = append(slots, slot{minute, minute + stage.Minutes, title, instruction(stage, round), stage.Note})
		minute += stage.Minutes
	}
	return slots
}

// instruction says which of the console's buttons run a stage.
func instruction(stage handout.Stage, round int) msg.Msg {
	switch {
	case stage.Activity == handout.Join:
		return msg.New("paper.do.join")
	case stage.Activity == handout.Learn:
		return msg.New("paper.do.learn")
	case stage.Activity == handout.Discuss:
		return msg.New("paper.do.discuss")
	case stage.Activity == handout.Close:
		return msg.New("paper.do.close")
	case round > 1:
		return msg.New("paper.do.play-again", "Round", round, "Count", stage.TimeLimit())
	}
	return msg.New("paper.do.play", "Count", stage.TimeLimit())
}

func timeLimits(plan handout.Plan) msg.Msg {
	var limits []msg.Msg
	for _, stage := range plan.Timeline {
		if stage.Activity == handout.Play {
			limits = append(limits, msg.New("paper.setting.round-limit", "Count", stage.TimeLimit(), "Round", len(limits)+1))
		}
	}
	return msg.Series(limits)
}

// chosenOptions names the plan's options as the form for a round does.
func chosenOptions(g *game.Game, plan handout.Plan) msg.Msg {
	var chosen []msg.Msg
	for _, option := range g.Options {
		for _, choice := range option.Choices {
			if choice.Value == plan.Options[option.Key] {
				chosen = append(chosen, msg.New("paper.setting.option", "Option", option, "Choice", choice))
			}
		}
	}
	if len(chosen) == 0 {
		return msg.New("paper.setting.defaults")
	}
	return msg.Series(chosen)
}
