package table

import (
	"encoding/json"
	"log/slog"
	"slices"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// openedStates is about how many bytes of states an opened file may store. A file
// that would take more keeps states at even intervals, and the rest are worked out.
const openedStates = 2 << 20

// Begin takes the place of the deal. The log's first row keeps the file that leads to it.
func (d *Draft) Begin(play *game.Match, file *matchfile.File, opening []game.Event) error {
	text, err := json.Marshal(file)
	if err != nil {
		return err
	}
	d.Play = play
	return d.record(game.Played{Seat: game.Host, Move: game.TableMove(text), Events: opening, Revealed: true})
}

// LogFile gives a new match the whole log of a match file, and leaves it finished.
// A long log is stored ahead of the match, in parts, so that others' moves go between.
func (d *Draft) LogFile(file *matchfile.File, replay *matchfile.Replay) error {
	if err := d.recordFile(file, replay); err != nil {
		return err
	}
	d.loggedAhead = true
	err := d.service.store.WriteLogAhead(d.ctx, &d.Rows)
	if err != nil && d.ctx.Err() == nil {
		slog.Error("saving an opened file", "error", err)
		return refusal.New(refusal.Unsaved, "table.file.unsaved")
	}
	return err
}

func (d *Draft) recordFile(file *matchfile.File, replay *matchfile.Replay) error {
	head := *file
	// The names are the seats' alone, so no export or fork carries them unasked.
	head.Moves, head.Names, head.Rules = nil, nil, replay.Match.Setup.Revision
	if err := d.Begin(replay.Match, &head, replay.Opening); err != nil {
		return err
	}
	d.Rows.Moves = slices.Grow(d.Rows.Moves, len(file.Moves))
	for nextKept := 0; !replay.Done(); {
		played, err := replay.Step()
		if err != nil {
			return refusal.From(refusal.Invalid, matchfile.Explain(err))
		}
		// A fork makes a new match, which no later move could be played up to.
		forked := d.Play != replay.Match
		d.Play = replay.Match
		if d.Version++; d.Version >= nextKept || forked || replay.Done() {
			nextKept, err = d.keepState(played, len(file.Moves))
		} else {
			d.addMove(played, []byte{})
		}
		if err != nil {
			return err
		}
	}
	d.Status = models.Over
	return nil
}

// keepState records one of a file's moves, and says at which the next state is due.
func (d *Draft) keepState(played game.Played, moves int) (next int, err error) {
	if err := d.record(played); err != nil {
		return 0, err
	}
	state, err := models.Unpack(d.Rows.Moves[len(d.Rows.Moves)-1].State)
	return d.Version + 1 + len(state)*moves/openedStates, err
}
