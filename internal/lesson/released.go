package lesson

// Programs written against the release can read a lesson's English through ui.Board.

// FillEnglish words the fields that hold English.
func (l *Lesson) FillEnglish() {
	l.Parting = l.Farewell.String()
	for i := range l.Steps {
		step := &l.Steps[i]
		step.Teach, step.Task, step.Praise = step.TeachMessage().String(), step.TaskMessage().String(), step.PraiseMessage().String()
		step.Misses = map[string]string{}
		for _, start := range append([]string{""}, step.Remarks...) {
			step.Misses[start] = step.MissMessage(start).String()
		}
	}
}
