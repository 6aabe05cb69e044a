package lesson

// Programs written against the release can read a lesson's English through ui.Board.

// english is a step's messages in English. Misses has them by the start of a move.
type english struct {
	Teach, Task, Praise string
	Misses              map[string]string
}

// FillEnglish words the fields that hold English.
func (l *Lesson) FillEnglish() {
	l.Parting = l.Farewell.String()
	for i := range l.Steps {
		step := &l.Steps[i]
		step.english = english{step.TeachMessage().String(), step.TaskMessage().String(), step.PraiseMessage().String(), map[string]string{}}
		for _, start := range append([]string{""}, step.Remarks...) {
			step.Misses[start] = step.MissMessage(start).String()
		}
	}
}
