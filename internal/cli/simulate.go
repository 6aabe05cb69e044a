package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/simulate"
	"quarterdeck/rules"
)

type simulateCommand struct {
	Game    string   `required:"" placeholder:"ID" help:"The game: ${games}."`
	Seats   []string `default:"easy,random" placeholder:"LEVEL" help:"A bot for each seat: ${levels}. They take the seats in turn (default: ${default}). With medium/-sail, that bot makes no move that starts with sail while it has another."`
	Rules   *int     `placeholder:"N" help:"The revision of the game's rules (default: the latest)."`
	Matches int      `default:"100" help:"How many matches to play."`
	Seed    string   `default:"1" help:"Any text. The same seed gives the same counts."`
	Option  []string `sep:"none" placeholder:"KEY=VALUE" help:"One of the game's options. Repeat the flag for more."`
	JSON    bool     `help:"Print one JSON object."`
}

func (c *simulateCommand) Run(streams Streams) error {
	plan, err := c.plan()
	if err != nil {
		return err
	}
	bar := &progressBar{to: terminalOnly(streams.Err), total: plan.Matches}
	plan.Progress = bar.show
	report, err := simulate.Run(plan)
	bar.erase()
	if err != nil {
		return err
	}
	for _, word := range report.UnmetWords {
		_, _ = fmt.Fprintf(streams.Err, "warning: no move started with %q, so barring it changed nothing\n", word) // The report matters more.
	}
	if c.JSON {
		return json.NewEncoder(streams.Out).Encode(report)
	}
	_, err = io.WriteString(streams.Out, summary(plan, report))
	return err
}

func (c *simulateCommand) plan() (simulate.Plan, error) {
	g, err := rules.Find(c.Game)
	if err != nil {
		return simulate.Plan{}, err
	}
	plan := simulate.Plan{Game: g, Options: map[string]any{}, Matches: c.Matches, Seed: c.Seed}
	if c.Rules != nil {
		if err := g.CheckRevision(*c.Rules); err != nil {
			return simulate.Plan{}, err
		}
		plan.Revision = *c.Rules
	}
	for _, level := range c.Seats {
		bot, err := bots.FindRestricted(strings.ToLower(strings.TrimSpace(level)))
		if err != nil {
			return simulate.Plan{}, err
		}
		plan.Entries = append(plan.Entries, bot)
	}
	for _, option := range c.Option {
		key, value, _ := strings.Cut(option, "=")
		if key = strings.TrimSpace(key); key == "" || value == "" {
			return simulate.Plan{}, fmt.Errorf("--option takes KEY=VALUE, not %.40q", option)
		}
		if _, repeated := plan.Options[key]; repeated {
			return simulate.Plan{}, fmt.Errorf("--option %.40q is given twice", key)
		}
		plan.Options[key] = value
	}
	return plan, nil
}

func summary(plan simulate.Plan, report *simulate.Report) string {
	var text strings.Builder
	share := func(wins int) float64 { return 100 * float64(wins) / float64(max(report.Decided(), 1)) }
	fmt.Fprintf(&text, "%s: %d played, %d won alone, %d shared, %d capped\n\n", plan.Game.Name, report.Matches, report.Decided(), report.Shared, report.Capped)
	width := 8
	for _, bot := range plan.Entries {
		width = max(width, len(bot.ID))
	}
	fmt.Fprintf(&text, "%-*s %8s %7s  %s\n", width, "Bot", "Wins", "Share", "95% interval")
	for i, wins := range report.Wins {
		interval := report.Intervals[i]
		fmt.Fprintf(&text, "%-*s %8d %6.1f%%  %.1f–%.1f%%\n", width, plan.Entries[i].ID, wins, share(wins), 100*interval[0], 100*interval[1])
	}
	fmt.Fprintf(&text, "\n%-8s %8s %7s\n", "Seat", "Wins", "Share")
	for seat, wins := range report.SeatWins {
		fmt.Fprintf(&text, "%-8d %8d %6.1f%%\n", seat, wins, share(wins))
	}
	fmt.Fprintf(&text, "\n%-16s %8s\n", "Ending", "Matches")
	for _, kind := range slices.Sorted(maps.Keys(report.Endings)) {
		fmt.Fprintf(&text, "%-16s %8d\n", kind, report.Endings[kind])
	}
	fmt.Fprintf(&text, "\nMedian match: %g moves", report.MedianMoves)
	if report.MedianRounds != nil {
		fmt.Fprintf(&text, ", %g rounds", *report.MedianRounds)
	}
	fmt.Fprintf(&text, ", %g hand-overs\n", report.MedianHandovers)
	fmt.Fprintf(&text, "%d moves in %.2f s, by revision %d\n", report.Moves, report.Seconds, report.Rules)
	return text.String()
}
