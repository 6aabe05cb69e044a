package matchfile

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// limits bounds what a file costs to decode and to play.
type limits struct {
	// taker is whose limits they are, in a sentence.
	taker       msg.Msg
	moves, dice int
	// The others are in bytes.
	position, proof, seed int
}

var (
	// No export can reach these, because it would pass MaxSize first.
	commandLimits = limits{taker: msg.New("file.limit.command"), moves: 100_000, dice: 100_000, position: MaxSize, proof: MaxSize, seed: 10_000}
	// A server plays a stranger's file among its tables, and may store it.
	serverLimits = limits{taker: msg.New("file.limit.server"), moves: 10_000, dice: 10_000, position: 128 << 10, proof: 2 << 20, seed: 1000}
)

const (
	maxKeys           = 1000
	maxDepth          = 16
	maxOptionValues   = 200
	maxPositionValues = 20_000
	// valuesPerMove is room for a move's pair, and on average for its sentences in the log.
	valuesPerMove = 10
)

// ReadUpload is Read with the tighter limits of a server, for a file that has arrived whole.
func ReadUpload(data []byte) (*File, error) { return parse(data, serverLimits) }

// checkText comes before decoding, in which two bytes of text can take fifty of memory.
func (l limits) checkText(data []byte) error {
	bulks, err := measure(data, "moves", "dice", "position", "proof", "forks", "options", "names")
	if err != nil {
		return err
	}
	for _, field := range []struct {
		name                  string
		entries, values, size int
	}{
		{"moves", l.moves, valuesPerMove * l.moves, MaxSize},
		{"dice", l.dice, valuesPerMove * l.dice, MaxSize},
		{"position", 0, maxPositionValues, l.position},
		{"proof", 0, valuesPerMove * l.moves, l.proof},
		{"forks", 0, valuesPerMove * MaxForks, MaxSize},
		{"options", 0, maxOptionValues, 64 << 10},
		{"names", 0, maxOptionValues, 64 << 10},
	} {
		switch found := bulks[field.name]; {
		case field.name == "forks" && found.entries > MaxForks:
			return tooManyForks()
		case field.entries > 0 && found.entries > field.entries:
			return game.BadField(field.name, "file.limit.entries", "Count", found.entries, "Taker", l.taker, "Most", field.entries)
		case found.size > field.size:
			return game.BadField(field.name, "file.limit.field", "Size", field.size>>10)
		case found.values > field.values:
			return game.BadField(field.name, "file.limit.values", "Count", found.values, "Taker", l.taker, "Most", field.values)
		case found.depth > maxDepth:
			return game.BadField(field.name, "file.limit.depth", "Count", maxDepth)
		}
	}
	return nil
}

// checkSeeds matters because a seed is hashed for every move that uses chance.
func (l limits) checkSeeds(f *File) error {
	switch {
	case len(f.Seed) > l.seed:
		return game.BadField("seed", "file.limit.seed", "Count", l.seed)
	case slices.ContainsFunc(f.Forks, func(fork Fork) bool { return len(fork.Seed) > l.seed }):
		return game.BadField("forks", "file.limit.fork-seed", "Count", l.seed)
	}
	return nil
}
