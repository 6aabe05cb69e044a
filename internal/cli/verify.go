package cli

import "fmt"

type verifyCommand struct {
	fileArgument
	Hash string `placeholder:"HEX" help:"The seed's hash, as you noted it at the start of the match."`
}

func (c *verifyCommand) Run(streams Streams) error {
	file, err := c.read(streams)
	if err != nil {
		return err
	}
	verdict, err := file.Verify(c.Hash)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(streams.Out, "Every roll and shuffle followed from the seed. Moves checked: %d.\nSeed hash:  %s\nMoves hash: %s\n",
		verdict.Moves, verdict.SeedHash, verdict.MovesHash)
	if err == nil && verdict.Skipped > 0 {
		_, err = fmt.Fprintf(streams.Out, "The match went on from move %d of an earlier one, which only its own file can prove.\n", verdict.Skipped)
	}
	return err
}
