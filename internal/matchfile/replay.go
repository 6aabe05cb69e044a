package matchfile

import (
	"errors"
	"fmt"
	"strconv"

	"quarterdeck/rules"
	"quarterdeck/rules/game"
)

// ErrRulesFailed marks a panic in a game's rules: our fault, not the file's.
var ErrRulesFailed = errors.New("the rules failed, which is a bug in Quarterdeck")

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
		return nil, game.Fieldf("game", "%v", err)
	}
	setup, err := g.NewSetup(f.Seats, f.Options)
	if err != nil {
		return nil, err
	}
	if f.Rules != 0 {
		setup.Revision = f.Rules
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
		return game.Played{}, &MoveError{Number: number, Err: errors.New("the file has no such move")}
	}
	entry := r.moves[number-1]
	played, err := r.play(entry)
	if err != nil {
		return game.Played{}, &MoveError{Number: number, Err: fmt.Errorf("seat %d cannot play %.60q: %w", entry.Seat, entry.Move, err)}
	}
	return played, r.passForks()
}

func (r *Replay) play(entry Entry) (_ game.Played, err error) {
	defer catch(&err)
	if seats := r.Match.Setup.Seats; entry.Seat < game.Host || int(entry.Seat) >= seats {
		return game.Played{}, fmt.Errorf("the seats are 0 to %d", seats-1)
	}
	played, err := r.Match.Play(entry.Seat, entry.Move)
	if errors.Is(err, game.ErrNotAsked) {
		var waiting []string
		for _, seat := range r.Match.Waiting() {
			waiting = append(waiting, "seat "+strconv.Itoa(int(seat)))
		}
		return played, fmt.Errorf("%w; the match waits for %s", err, game.List(waiting, "and"))
	}
	return played, err
}

func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%w: %v", ErrRulesFailed, cause)
	}
}
