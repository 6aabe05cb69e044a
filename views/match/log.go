package match

import "iter"

// logRuns yields where the lines of each version start and end. The last board had most of them too.
func (v *View) logRuns() iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from, to := 0, 0; from < len(v.Log); from = to {
			for to < len(v.Log) && v.Log[to].Version == v.Log[from].Version {
				to++
			}
			if !yield(from, to) {
				return
			}
		}
	}
}

// shownRun tells one run of lines from any other, since a version's lines never change.
type shownRun struct {
	version, lines int
	// endsNews is set if the last line of news is among them.
	isNew, endsNews bool
}

func (v *View) logRunOf(from, to int) shownRun {
	first := &v.Log[from]
	return shownRun{first.Version, to - from, first.New, first.New && (to == len(v.Log) || !v.Log[to].New)}
}
