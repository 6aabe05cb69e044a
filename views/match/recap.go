package match

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/views/ui"
)

// Step is a move of the recap, which tells what has happened since the viewer last moved.
type Step struct {
	Version int
	Seat    game.Seat
	Lines   []LogLine
	// Own is set for the viewer's last move, or the deal. Only its first showing is news to them.
	Own bool
	// Aside is set where no piece moved, so the chart's motions are an earlier move's.
	Aside bool
}

// listed reports whether a step stands in the list. The viewer's own gives way to any other.
func (v *View) listed(step Step) bool {
	return v.tells(step) && (!step.Own || !slices.ContainsFunc(v.Recap, func(s Step) bool { return !s.Own && v.tells(s) }))
}

// tells reports whether a step has anything to say.
func (v *View) tells(step Step) bool {
	return slices.ContainsFunc(step.Lines, func(line LogLine) bool { return !v.muted(step, line) })
}

func (v *View) quiet(line LogLine) bool { return slices.Contains(v.Board.Quiet, line.Says.Key()) }

func (v *View) loud(line LogLine) bool { return !line.Private && !v.quiet(line) }

// muted reports whether a line is left out of the list. "Ends the turn" is news only of a rival who did nothing else.
func (v *View) muted(step Step, line LogLine) bool {
	spoke := func(other Step) bool { return other.Seat == step.Seat && slices.ContainsFunc(other.Lines, v.loud) }
	return v.quiet(line) && (step.Own || slices.ContainsFunc(v.Recap, spoke))
}

// told is a line in the board's words. The log's are fixed, because they are part of a match's proof.
func (v *View) told(line LogLine) string {
	if line.retold != "" || v.Retell == nil {
		return cmp.Or(line.retold, line.Text)
	}
	if text, found := v.Retell(line.Says); found {
		return text
	}
	return line.Text
}

// retellRecap words each of its lines once, since the recap reads them three times.
func (v *View) retellRecap() {
	for _, step := range v.Recap {
		for i := range step.Lines {
			step.Lines[i].retold = ""
			step.Lines[i].retold = v.told(step.Lines[i])
		}
	}
}

// What the closed list holds on a phone, roughly. A row too many lies over the chart.
const stripRows, rowLetters = 3, 44

// stripStart finds the earliest line from which the rest of the list fits the strip.
// The latest line always shows.
func (v *View) stripStart() (firstStep, firstLine int) {
	rowsBelow, found := 0, false
	for i, step := range slices.Backward(v.Recap) {
		if !v.listed(step) {
			continue
		}
		letters, rows := 0, 0
		for n, line := range slices.Backward(step.Lines) {
			if v.muted(step, line) {
				continue
			}
			letters += utf8.RuneCountInString(v.Say(v.told(line))) + 1
			if rows = (letters + rowLetters - 1) / rowLetters; found && rowsBelow+rows > stripRows {
				return firstStep, firstLine
			}
			firstStep, firstLine, found = i, n, true
		}
		rowsBelow += rows
	}
	return firstStep, firstLine
}

// notable reports whether a line is worth more than any that followed it. At the end, the last line is.
func (v *View) notable(step Step, line LogLine) bool {
	return !step.Own && !v.Over && slices.ContainsFunc(v.Board.Notable, func(key string) bool { return ui.KeyCovers(key, line.Says.Key()) })
}

// headline is the most telling public news. A private line would hide what the others just did.
func (v *View) headline() string {
	unmuted := func(step Step, line LogLine) bool { return !v.muted(step, line) }
	// Even a quiet line is better than an older one, which would seem to happen again.
	anything := func(Step, LogLine) bool { return true }
	for _, fits := range []func(Step, LogLine) bool{v.notable, unmuted, anything} {
		for _, step := range slices.Backward(v.Recap) {
			for _, line := range slices.Backward(step.Lines) {
				if !line.Private && fits(step, line) {
					return v.told(line)
				}
			}
		}
	}
	latest := slices.IndexFunc(v.Log, v.loud)
	if latest < 0 {
		return ""
	}
	return v.told(v.Log[latest])
}

// news is the listed steps, for the board to pin.
func (v *View) news() []ui.News {
	news := make([]ui.News, len(v.Recap))
	for i, step := range v.Recap {
		news[i].Seat = step.Seat
		if step.Own {
			news[i].Seat = game.Spectator
		}
		news[i].Lines = make([]msg.Msg, len(step.Lines))
		for n, line := range step.Lines {
			news[i].Lines[n] = line.Says
		}
	}
	return news
}

// pinOf is the number of a step's pin, or 0.
func (v *View) pinOf(step int) int {
	if i := slices.IndexFunc(v.Pins, func(pin ui.Pin) bool { return pin.News == step }); i >= 0 {
		return v.Pins[i].Number
	}
	return 0
}

func (v *View) stepClass(step Step) string {
	if step.Seat < 0 {
		return "tone-slate"
	}
	return v.Colours[step.Seat].Class()
}

func (v *View) listedCount() (count int) {
	for _, step := range v.Recap {
		if v.listed(step) {
			count++
		}
	}
	return count
}
