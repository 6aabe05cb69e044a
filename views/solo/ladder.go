// Package solo draws what there is to play alone: the ladders and the daily puzzles.
package solo

import (
	"slices"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/msg"
	"quarterdeck/models"
	"quarterdeck/views/ui"
)

const styles = "solo.css"

// Ladder is one game's captains, as a visitor stands with them.
type Ladder struct {
	Board *ui.Board
	// Wins may hold other games' too.
	Wins []models.CaptainWin
	// Running gives the matches under way, by the captain's id as a bot.
	Running map[string]string
}

// rung is a captain's place on a Ladder.
type rung struct {
	*bots.Captain
	number                int
	beaten, open, running bool
}

// rungs lists the captains, weakest first.
func (l Ladder) rungs() (rungs []rung) {
	reach := bots.Reach(l.Board.Game, l.Wins)
	for i, captain := range bots.Ladder(l.Board.Game) {
		rungs = append(rungs, rung{
			Captain: captain, number: i + 1, beaten: captain.BeatenIn(l.Board.Game, l.Wins), open: i < reach, running: l.Running[captain.BotID()] != "",
		})
	}
	return rungs
}

func (l Ladder) fromTheTop() []rung {
	rungs := l.rungs()
	slices.Reverse(rungs)
	return rungs
}

// highest is the strongest captain whom the visitor may play.
func (l Ladder) highest() rung { return l.rungs()[bots.Reach(l.Board.Game, l.Wins)-1] }

func (l Ladder) progress() msg.Msg {
	rungs := l.rungs()
	beaten := slices.DeleteFunc(slices.Clone(rungs), func(r rung) bool { return !r.beaten })
	return msg.New("solo.ladder.progress", "Count", len(beaten), "All", len(rungs))
}

func (r rung) invitation() msg.Msg {
	if r.running {
		return msg.New("solo.ladder.resume", "Captain", r.Captain)
	}
	return msg.New("solo.ladder.play", "Captain", r.Captain)
}
