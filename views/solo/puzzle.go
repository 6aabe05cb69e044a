package solo

import (
	"time"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
	"quarterdeck/views/learn"
	"quarterdeck/views/match"
)

// Puzzle is a daily puzzle, as far as it has been solved.
type Puzzle struct {
	// View's Log holds what the last right move did, oldest first.
	View *match.View
	Day  Day
	// Address shows the puzzle as it stands, and takes its moves.
	Address string
	// Moves is the length of the solution.
	Moves int
	// Verdict is on the last try, and Why explains one that was not right.
	Verdict lesson.Verdict
	Why     msg.Msg
	// Secrets tells what the rival holds, where that matters.
	Secrets msg.Msg
	// Shown is set when the pick is the best move.
	Shown bool
	// Answering is set while the rival's answer is held back, so that the move before it can be watched.
	Answering bool
	// Link leads another device to today's puzzle.
	Link forms.Link
	// Others lists the other games that have puzzles.
	Others []*game.Game
	// Week is the visitor's own. It is nil on a projector, where nothing is anyone's.
	Week *Week
	// ShownIn is the language that a projector's links keep, if its address names one.
	ShownIn string
}

func (p *Puzzle) game() *game.Game { return p.View.Board.Game }
func (p *Puzzle) projected() bool  { return p.Week == nil }
func (p *Puzzle) solved() bool     { return p.View.Over }

func (p *Puzzle) title() string {
	return p.View.T("solo.puzzle.title", "Game", p.game(), "Date", p.Day)
}

func (p *Puzzle) stage() learn.Stage {
	stage := learn.Stage{
		View: p.View, Title: p.title(), Verdict: p.Verdict, Action: p.Address, Class: "puzzle", Coach: coach(p), Aid: aid(p), Menu: ownMenu(p),
	}
	if p.projected() {
		stage.Class, stage.Menu = "puzzle projected", projectorMenu(p) // For programs.
	}
	if p.solved() {
		stage.Result = result(p)
	}
	return stage
}

// outcome tells how the visitor did, and nothing of the position or its moves.
func (d Day) outcome() msg.Msg {
	switch {
	case d.Helped:
		return msg.New("solo.result.helped")
	case d.MoreMisses:
		return msg.New("solo.result.many-misses", "Count", d.Misses)
	case d.Misses > 0:
		return msg.New("solo.result.misses", "Count", d.Misses)
	}
	return msg.New("solo.result.clean")
}

// streakNews mentions the streak only beside a puzzle that is part of it.
func (p *Puzzle) streakNews() msg.Msg {
	left := p.Week.Streak
	for i := len(p.Week.Days) - 1; i >= 0 && left > 0; i-- {
		if day := p.Week.Days[i]; day.Counted {
			if left--; day.Path == p.Day.Path {
				return msg.New("solo.result.streak", "Count", p.Week.Streak)
			}
		}
	}
	return msg.Msg{}
}

func (p *Puzzle) summary() msg.Msg {
	if news := p.streakNews(); !news.IsZero() {
		return msg.Sentences(p.Day.outcome(), news)
	}
	return p.Day.outcome()
}

func (p *Puzzle) shareText() string {
	return p.View.T("solo.result.share-text", "Game", p.game(), "Date", p.Day, "Result", p.summary(), "Link", p.Link.URL)
}

func (w Week) untilNext() time.Duration { return max(time.Until(w.today().Date.AddDate(0, 0, 1)), 0) }
