package table

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Word words a line of the log for a reader. The rules know only that a match was
// stopped, so a game night's time limit is named here.
func (s *Snapshot) Word(event game.Event, language *msg.Language) string {
	if s.TimedOut && event.Says.Key() == "game.log.stops" {
		return language.T("table.timed-out.log")
	}
	return event.In(language)
}

// Lines words those events that a viewer may read.
func (s *Snapshot) Lines(events []game.Event, viewer game.Seat, language *msg.Language) (lines []string) {
	for _, event := range events {
		if event.VisibleTo(viewer) {
			lines = append(lines, s.Word(event, language))
		}
	}
	return lines
}
