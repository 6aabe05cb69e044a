// Package cli is the command line: one file for each command.
package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/puzzle"
	"quarterdeck/rules"
)

// Streams are a command's standard input, output and error. A command's Run
// method receives them as a parameter.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

type commands struct {
	Serve          serveCommand          `cmd:"" default:"withargs" help:"Serve the games. This is the default."`
	Replay         replayCommand         `cmd:"" help:"Play a match file and print the outcome as JSON."`
	Verify         verifyCommand         `cmd:"" help:"Confirm that every roll and shuffle of a match file followed from its seed."`
	Simulate       simulateCommand       `cmd:"" help:"Have bots play each other and count the results."`
	Puzzles        puzzlesCommand        `cmd:"" help:"Mine proved puzzles from bots' matches, and print a line of JSON for each."`
	MailTest       mailTestCommand       `cmd:"" name:"mail-test" help:"Send one mail, and explain any failure."`
	Owner          ownerCommand          `cmd:"" help:"Print a link to the owner's console."`
	Backup         backupCommand         `cmd:"" help:"Write a consistent copy of the SQLite database, while the server runs."`
	MoveToPostgres moveToPostgresCommand `cmd:"" help:"Copy a SQLite installation into an empty PostgreSQL database."`
	Version        versionCommand        `cmd:"" help:"Print the version."`

	ShowVersion kong.VersionFlag `name:"version" hidden:""`
}

// Run carries out a command line and returns its exit status. A failure is one
// line on standard error, and status 1.
func Run(args []string, streams Streams) int { return runOn(thisSystem, args, streams) }

func runOn(system system, args []string, streams Streams) int {
	answered := false // by --help or --version, after which kong parses on
	parser := kong.Must(&commands{},
		kong.Name("quarterdeck"),
		kong.Description("Tabletop games in the browser, with their rules enforced."),
		kong.Writers(streams.Out, streams.Err),
		kong.Exit(func(int) { answered = true }),
		kong.Bind(streams, doubleClicked(len(args) == 0 && system.onDesktop())),
		helpVariables(),
	)
	command, err := parser.Parse(args)
	switch {
	case answered:
		return 0
	case err != nil:
		err = fmt.Errorf("%w (see quarterdeck --help)", err)
	default:
		err = command.Run()
	}
	if err != nil {
		_, _ = fmt.Fprintln(streams.Err, "quarterdeck:", strings.Join(strings.Fields(err.Error()), " ")) // If this fails, the status still tells.
		system.keepWindowOpen(streams)
		return 1
	}
	return 0
}

func helpVariables() kong.Vars {
	var games, puzzleGames, levels []string
	for _, g := range rules.Games {
		games = append(games, g.ID)
	}
	for _, g := range puzzle.Games {
		puzzleGames = append(puzzleGames, g.ID)
	}
	for _, level := range bots.Levels {
		levels = append(levels, level.ID)
	}
	return kong.Vars{
		"games": strings.Join(games, ", "), "puzzleGames": strings.Join(puzzleGames, ", "), "levels": strings.Join(levels, ", "), "version": versionLine(),
	}
}
