package roster

import (
	"cmp"
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
)

// columnChoices offers the columns that hold any letters, and those that were used.
func (t table) columnChoices(core []row, parts []int) (choices Choices) {
	for column := range widthOf(core) {
		values := valuesIn(core, column)
		if !slices.ContainsFunc(values, hasLetter) && !slices.Contains(parts, column) {
			continue
		}
		choice := Choice{Value: strconv.Itoa(column), Label: msg.New("roster.column", "Number", column+1)}
		if heading := t.header.cell(column); heading != "" {
			choice.Label = msg.Verbatim(excerpt(heading))
		}
		for _, value := range firstOf(values, sampleSize) {
			choice.Sample = append(choice.Sample, excerpt(value))
		}
		choices = append(choices, choice)
	}
	if len(choices) < 2 {
		return nil
	}
	return choices
}

// orderChoices offers both orders where they give different names. used is nil where none was.
func orderChoices(at columns, core []row, used *Order) Choices {
	var choices Choices
	for _, order := range []Order{FirstLast, LastFirst} {
		choice, turn := Choice{Value: string(order), Label: msg.New("roster.order." + string(order))}, at
		if choice.Chosen = used != nil && cmp.Or(*used, LastFirst) == order; at.unheaded {
			asRead := (at.parts[0] < at.parts[len(at.parts)-1]) == (order == FirstLast)
			if choice.Chosen = used != nil && asRead; !asRead {
				turn = at.reversed()
			}
		}
		sample := turn.entries(firstOf(core, sampleSize), order)
		turn.turnRound(sample, order)
		for _, e := range sample {
			choice.Sample = append(choice.Sample, e.name)
		}
		choices = append(choices, choice)
	}
	if used != nil && slices.Equal(choices[0].Sample, choices[1].Sample) {
		return nil
	}
	return choices
}
