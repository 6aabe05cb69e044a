package match

import "iter"

// The log's lines are drawn in runs of so many versions, most of which the last board had too.
const versionsInARun = 4

// logRuns yields where each run of the log starts and ends.
func (v *View) logRuns() iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from, to := 0, 0; from < len(v.Log); from = to {
			for to < len(v.Log) && v.Log[to].Version/versionsInARun == v.Log[from].Version/versionsInARun {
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
	newest, lines, news int
	// endsNews is set if the last line of news is among them.
	endsNews bool
}

func (v *View) logRunOf(from, to int) shownRun {
	run := shownRun{newest: v.Log[from].Version, lines: to - from}
	for from+run.news < to && v.Log[from+run.news].New {
		run.news++
	}
	run.endsNews = run.news > 0 && (to == len(v.Log) || !v.Log[to].New)
	return run
}
