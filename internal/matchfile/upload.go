package matchfile

import (
	"io"
	"slices"

	"quarterdeck/rules/game"
)

const (
	maxUploadedMoves    = 10_000
	maxUploadedDice     = 10_000
	maxUploadedPosition = 128 << 10
	maxUploadedSeed     = 1000
)

// ReadUpload is Read with the tighter limits of a server, which plays a
// stranger's file and may store its every state.
func ReadUpload(r io.Reader) (*File, error) {
	f, err := Read(r)
	switch {
	case err != nil:
		return nil, err
	case len(f.Moves) > maxUploadedMoves:
		return nil, game.Fieldf("moves", "the file has %d, and the most that a server takes is %d", len(f.Moves), maxUploadedMoves)
	case len(f.Dice) > maxUploadedDice:
		return nil, game.Fieldf("dice", "the file has %d, and the most that a server takes is %d", len(f.Dice), maxUploadedDice)
	case len(f.Position) > maxUploadedPosition:
		return nil, game.Fieldf("position", "it is larger than %d KB", maxUploadedPosition>>10)
	case len(f.Seed) > maxUploadedSeed:
		return nil, game.Fieldf("seed", "it is longer than %d bytes", maxUploadedSeed)
	case slices.ContainsFunc(f.Forks, func(fork Fork) bool { return len(fork.Seed) > maxUploadedSeed }):
		return nil, game.Fieldf("forks", "a seed is longer than %d bytes", maxUploadedSeed)
	}
	return f, nil
}
