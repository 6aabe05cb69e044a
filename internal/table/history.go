package table

import (
	"context"
	"encoding/json"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Step is the deal, or a move that was not taken back.
type Step struct {
	Version int
	Seat    game.Seat
	Text    string
	events  string
}

// Events is what the step added to the log.
func (s Step) Events() (events []game.Event, err error) {
	err = json.Unmarshal([]byte(s.events), &events)
	return events, err
}

// History lists the deal and then the moves that stand. A lobby has none.
func (s *Service) History(ctx context.Context, match *Snapshot) ([]Step, error) {
	moves, err := s.store.Moves(ctx, match.ID, 0, match.Version)
	steps := make([]Step, 0, len(moves))
	for _, move := range moves {
		switch move.Text {
		case noteText:
		case undoText:
			steps = steps[:len(steps)-1]
		default:
			steps = append(steps, Step{move.Version, game.Seat(move.Seat), move.Text, move.Events})
		}
	}
	return steps, err
}

// StateAt reads the game as it was stored at a version. No rule is run again, but
// between the states that a long opened file kept.
func (s *Service) StateAt(ctx context.Context, match *Snapshot, version int) (*game.Match, error) {
	state, err := s.store.State(ctx, match.ID, version)
	if err != nil {
		return nil, err
	}
	if len(state) == 0 {
		return s.workOut(ctx, match, version)
	}
	return match.Rules.Load(match.Setup(), match.Seed, state)
}

// workOut plays an opened file from the last state that it kept up to a version.
func (s *Service) workOut(ctx context.Context, match *Snapshot, version int) (*game.Match, error) {
	first, err := s.store.Moves(ctx, match.ID, 0, 0)
	if err != nil {
		return nil, err
	}
	moves, err := s.store.MovesFromState(ctx, match.ID, version)
	if err != nil {
		return nil, err
	}
	if len(first) == 0 || len(moves) == 0 {
		return nil, errNoMatch
	}
	seed, err := matchfile.SeedAfter([]byte(first[0].Text), version)
	if err != nil {
		return nil, err
	}
	state, err := s.store.State(ctx, match.ID, moves[0].Version)
	if err != nil {
		return nil, err
	}
	play, err := match.Rules.Load(match.Setup(), seed, state)
	for _, move := range moves[1:] {
		if err == nil {
			_, err = play.Play(game.Seat(move.Seat), move.Text)
		}
	}
	return play, err
}

// SeedHash binds the server to the match's seed. An opened file was not dealt here, and has none.
func (s *Snapshot) SeedHash() string {
	if s.Origin == models.Opened || s.seedHash != "" {
		return s.seedHash
	}
	return matchfile.HashSeed(s.Seed)
}

// OpenSeed is the seed once it may be known, and else empty.
func (s *Snapshot) OpenSeed() string {
	if s.Status != models.Over || s.Origin == models.Opened {
		return ""
	}
	return s.Seed
}

// Export writes a finished match as a match file, with the proof of its chance.
func (s *Service) Export(ctx context.Context, match *Snapshot) (*matchfile.File, error) {
	if match.Status != models.Over {
		return nil, refusal.New(refusal.Stale, "table.file.not-over")
	}
	steps, err := s.History(ctx, match)
	if err != nil {
		return nil, err
	}
	file, err := match.FileOf(steps)
	if err != nil || match.Origin == models.Opened {
		return file, err
	}
	log := make([][]game.Event, len(steps))
	for i, step := range steps {
		if log[i], err = step.Events(); err != nil {
			return nil, err
		}
	}
	file.Prove(log, match.Play.Winners())
	return file, nil
}

// NamesForFile gives the players' names as they are now, so without those of deleted
// profiles. A game night gives none: a file would outlive the deletion of its pupils' names.
func (s *Snapshot) NamesForFile() ([]string, error) {
	if s.NightID != "" {
		return nil, refusal.New(refusal.Forbidden, "table.file.night-names")
	}
	return s.Names(), nil
}

// FileOf writes the first steps of the match as a file.
func (s *Snapshot) FileOf(steps []Step) (*matchfile.File, error) {
	file := &matchfile.File{
		Format: matchfile.Format, Game: s.Game, Seats: len(s.Seats), Options: s.Rules.TypedOptions(s.Options), Seed: s.Seed, Rules: s.Revision,
	}
	if s.Origin != "" {
		file = &matchfile.File{}
		if err := json.Unmarshal([]byte(steps[0].Text), file); err != nil {
			return nil, err
		}
	}
	file.Moves = append(make([]matchfile.Entry, 0, len(file.Moves)+len(steps)), file.Moves...)
	for _, step := range steps[1:] {
		file.Moves = append(file.Moves, matchfile.Entry{Seat: step.Seat, Move: step.Text})
	}
	return file, nil
}
