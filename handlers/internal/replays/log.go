package replays

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// withWholeLog runs work that holds a match's whole log in memory. An opened file's
// may be as large as the upload was, so that work takes turns with the uploads.
func withWholeLog(v *visit.Visit, work func() error) error {
	if v.Match.Origin != models.Opened {
		return work()
	}
	return web.BesideUploads(v, work)
}

func stepLines(match *table.Snapshot, step table.Step, viewer game.Seat, language *msg.Language) ([]string, error) {
	events, err := step.Events()
	return match.Lines(events, viewer, language), err
}
