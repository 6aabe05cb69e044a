package matchfile

import (
	"cmp"
	"errors"
	"fmt"

	"quarterdeck/internal/msg"
	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// ErrRulesFailed marks a panic in a game's rules: our fault, not the file's.
var ErrRulesFailed = msg.Error("file.rules-failed")

// Replay is a match file being played, one move at a time.
type Replay struct {
	Match *game.Match
	// Opening is the log of the set-up.
	Opening []game.Event
	moves   []Entry
	forks   []Fork
}

// Play returns the match after the file's last move.
func (f *File) Play() (*game.Match, error) {
	replay, err := f.Start()
	if err != nil {
		return nil, err
	}
	for !replay.Done() {
		if _, err := replay.Step(); err != nil {
			return nil, err
		}
	}
	return replay.Match, nil
}

// Start deals the file's match, and makes none of its moves.
func (f *File) Start() (_ *Replay, err error) {
	defer catch(&err)
	g, err := rules.Find(f.Game)
	if err != nil {
		return nil, game.InField("game", err)
	}
	setup, err := g.NewSetupAt(cmp.Or(f.Rules, game.FirstRevision), f.Seats, f.Options)
	if err != nil {
		return nil, err
	}
	m, opening, err := g.Start(setup, game.Deal{Seed: f.Seed, Position: f.Position, Dice: f.Dice})
	if err != nil {
		return nil, err
	}
	if err := f.checkForks(); err != nil {
		return nil, err
	}
	replay := &Replay{Match: m, Opening: opening, moves: f.Moves, forks: f.Forks}
	return replay, replay.passForks()
}

// Done reports whether all of the file's moves are made.
func (r *Replay) Done() bool { return r.Match.Ply() >= len(r.moves) }

// Step makes the next move. An error ends the replay.
func (r *Replay) Step() (game.Played, error) {
	number := r.Match.Ply() + 1
	if r.Done() {
		return game.Played{}, &MoveError{Number: number, Err: msg.Error("file.move.none")}
	}
	entry := r.moves[number-1]
	played, err := r.play(entry)
	if err != nil {
		return game.Played{}, &MoveError{Number: number, Err: msg.Wrap(err, "file.move.refused", "Seat", int(entry.Seat), "Move", msg.Quote(entry.Move, 60), "Reason", err)}
	}
	return played, r.passForks()
}

func (r *Replay) play(entry Entry) (_ game.Played, err error) {
	defer catch(&err)
	if seats := r.Match.Setup.Seats; entry.Seat < game.Host || int(entry.Seat) >= seats {
		return game.Played{}, msg.Error("file.move.no-seat", "Last", seats-1)
	}
	played, err := r.Match.Play(entry.Seat, entry.Move)
	if errors.Is(err, game.ErrNotAsked) {
		var waiting []msg.Msg
		for _, seat := range r.Match.Waiting() {
			waiting = append(waiting, numbered(seat))
		}
		return played, msg.Wrap(err, "file.move.not-asked", "Seats", msg.And(waiting))
	}
	return played, err
}

// numbered names a seat in a file, which has no names.
func numbered(seat game.Seat) msg.Msg { return msg.New("file.seat", "Number", int(seat)) }

func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = msg.Wrap(ErrRulesFailed, "file.rules-failed-because", "Cause", fmt.Sprint(cause))
	}
}
