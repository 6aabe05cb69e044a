package clocks

import (
	"cmp"
	"slices"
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
	// unattendedAtOnce bounds the moves of bots alone that a person's move can find ahead of it at the writer.
	unattendedAtOnce = 8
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

// untilBotMoves lets a deadline that has passed go first, since bots alone can keep a match busy for ever.
func (s *Service) untilBotMoves(match *table.Snapshot) (time.Duration, bool) {
	if _, asked := botPrompt(match); !asked {
		return 0, false
	}
	deadline := nextDeadline(match)
	// The table clock may be standing still, and a bot need not wait for it.
	return time.Until(match.Updated.Time()) + s.botPause(match), deadline == 0 || s.Until(deadline) > 0
}

func (s *Service) urgencyOf(match *table.Snapshot) bots.Urgency {
	switch {
	case slices.ContainsFunc(match.Seats, func(seat models.Seat) bool { return seat.Bot == "" && !seat.StandIn }):
		return bots.Seated
	case s.tables.HasPages(match.ID):
		return bots.Watched
	}
	return bots.Unattended
}

// moveBot thinks outside the match's lock, so people are never kept waiting.
func (s *Service) moveBot(match *table.Snapshot) error {
	prompt, _ := botPrompt(match)
	urgency := s.urgencyOf(match)
	if urgency == bots.Unattended {
		select {
		case s.unattended <- struct{}{}:
			defer func() { <-s.unattended }()
		case <-match.Superseded():
			// Someone may have come back to their seat.
			return refusal.Errorf(refusal.Stale, "the match has changed while its bot waited")
		}
	}
	var err error
	// If a bot's own choice meets a fault, any legal move keeps the match going.
	for _, level := range []string{cmp.Or(match.Seats[prompt.Seat].Bot, standInLevel), "random"} {
		var move game.Move
		rng := game.Stream(match.Seed, "bot "+prompt.Seat.String(), match.Version)
		err = table.Safely(func() (err error) {
			move, err = s.bots.Choose(urgency, level, match.Play, prompt.Seat, rng)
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
