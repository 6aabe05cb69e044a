package cli

import (
	"encoding/json"
	"os"

	"quarterdeck/internal/matchfile"
	"quarterdeck/rules/game"
)

type replayCommand struct{ fileArgument }

type fileArgument struct {
	File string `arg:"" help:"The match file, or - for standard input."`
}

// replayOutcome is a match with nothing hidden.
type replayOutcome struct {
	Status  string      `json:"status"`
	Waiting []game.Seat `json:"waiting"`
	// Moves has a list for each seat that is being asked.
	Moves    map[int][]string `json:"moves"`
	Winners  []game.Seat      `json:"winners"`
	Position any              `json:"position"`
}

func (c fileArgument) read(streams Streams) (*matchfile.File, error) {
	source := streams.In
	if c.File != "-" {
		opened, err := os.Open(c.File)
		if err != nil {
			return nil, err
		}
		defer opened.Close()
		source = opened
	}
	return matchfile.Read(source)
}

func (c *replayCommand) Run(streams Streams) error {
	file, err := c.read(streams)
	if err != nil {
		return err
	}
	m, err := file.Play()
	if err != nil {
		return err
	}
	return json.NewEncoder(streams.Out).Encode(outcomeOf(m))
}

func outcomeOf(m *game.Match) replayOutcome {
	outcome := replayOutcome{
		Status: "playing", Waiting: m.Waiting(), Moves: map[int][]string{},
		Winners: m.Winners(), Position: m.View(game.AllSeeing),
	}
	if m.Over() {
		outcome.Status = "over"
	}
	for _, prompt := range m.Prompts() {
		outcome.Moves[int(prompt.Seat)] = m.Moves(prompt.Seat)
	}
	return outcome
}
