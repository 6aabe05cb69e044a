package clocks

import (
	"cmp"
	"strings"
	"time"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	// A bot's pause grows with the last move's log, up to this many times the bots' delay.
	longestPause = 6
	standInLevel = "easy"
)

// AutomaticMove is the hook that plays standing orders, and in mail pace routine moves.
func AutomaticMove(d *table.Draft) (game.Seat, game.Move) {
	endStandInTurns(d)
	if d.Paused != 0 {
		return game.Spectator, nil
	}
	for _, prompt := range d.Play.Prompts() {
		switch orders := d.Seats[prompt.Seat].Orders; {
		case prompt.Routine && d.Pace == models.ByMail && !resting(d.Snapshot, prompt.Seat):
			return prompt.Seat, d.Play.Ask(prompt.Seat, nil).Move(0)
		case orders != "":
			if move, fits := d.Play.Ask(prompt.Seat, nil).FollowOrders(strings.Fields(orders)); fits {
				return prompt.Seat, move
			}
		}
	}
	return game.Spectator, nil
}

// botPrompt returns a question that a bot should answer now.
func botPrompt(match *table.Snapshot) (game.Prompt, bool) {
	if match.Play == nil || match.Paused != 0 {
		return game.Prompt{}, false
	}
	return bots.NextPrompt(match.Play, func(seat game.Seat) bool { return match.IsBot(seat) && !resting(match, seat) })
}

// botPause leaves people time to see the last move. Programs need none.
func (s *Service) botPause(match *table.Snapshot) time.Duration {
	if len(match.Recent) == 0 || (match.CreatorID == "" && match.NightID == "" && !s.tables.HasPages(match.ID)) {
		return 0
	}
	lines := len(match.Recent[len(match.Recent)-1].Events)
	return min(s.botDelay*time.Duration(lines+2)/3, s.botDelay*longestPause)
}

// moveBot thinks outside the match's lock, so people are never kept waiting.
func (s *Service) moveBot(match *table.Snapshot, prompt game.Prompt) error {
	var err error
	// If a bot's own choice meets a fault, any legal move keeps the match going.
	for _, level := range []string{cmp.Or(match.Seats[prompt.Seat].Bot, standInLevel), "random"} {
		var move game.Move
		rng := game.Stream(match.Seed, "bot "+prompt.Seat.String(), match.Version)
		err = table.Safely(func() (err error) {
			move, err = s.bots.Choose(level, match.Play, prompt.Seat, rng)
			return err
		})
		if err == nil {
			_, err = s.tables.Change(s.life, match.ID, func(d *table.Draft) error {
				if !d.IsBot(prompt.Seat) {
					return refusal.Errorf(refusal.Stale, "the player has taken the seat back")
				}
				if err := d.CheckAsked(prompt.Seat, match.Version); err != nil {
					return err
				}
				if d.Version != match.Version && d.Play.Check(prompt.Seat, move.String()) != nil {
					return refusal.Errorf(refusal.Stale, "a move out of turn has spoilt the bot's, so it must think again")
				}
				d.Marks[prompt.Seat].Leeway = max(d.Marks[prompt.Seat].Leeway-1, 0)
				return d.Apply(prompt.Seat, move)
			})
		}
		if !refusal.Is(err, refusal.Faulty, refusal.Invalid) {
			break
		}
	}
	return err
}
