package cli

import (
	"context"
	"encoding/json"
	"fmt"

	"quarterdeck/internal/puzzle"
	"quarterdeck/rules"
)

const mostPuzzles = 10_000

type puzzlesCommand struct {
	Game  string `required:"" placeholder:"ID" help:"The game: ${puzzleGames}."`
	Count int    `default:"1" help:"How many puzzles to print."`
	Seed  string `default:"1" help:"Any text. The same seed gives the same puzzles. A date, such as 2027-03-14, gives that day's puzzle first."`
}

func (c *puzzlesCommand) Run(streams Streams) error {
	g, err := rules.Find(c.Game)
	if err != nil {
		return err
	}
	if c.Count < 1 || c.Count > mostPuzzles {
		return fmt.Errorf("--count must be from 1 to %d, not %d", mostPuzzles, c.Count)
	}
	out := json.NewEncoder(streams.Out)
	for number := range c.Count {
		mined, err := puzzle.Mine(context.Background(), g, c.Seed, number)
		if err != nil {
			return err
		}
		if err := out.Encode(mined); err != nil {
			return err
		}
	}
	return nil
}
