// Package league draws a league: its form, its people, and its table or bracket.
package league

import (
	"net/url"
	"slices"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
	"quarterdeck/views/ui"
)

// Limits are those of every league.
type Limits struct{ Least, Most, Running, Attempts, WinPoints int }

// League is a league as one browser sees it.
type League struct {
	models.League
	Rules  *game.Game
	Limits Limits
	// Players are in the order of their rank, once it has started.
	Players   []Player
	Champions []string
	// Bracket lists a knockout's rounds.
	Bracket [][]Tie
	// Own lists the viewer's running matches, and Latest the last to begin.
	Own, Latest []Match
	// Begun, Decided and Planned count its fixtures. A knockout plans only as far as it has come.
	Begun, Decided, Planned int
	// You is nil for someone who has no place.
	You *Player
	// MayConfirm is set for someone who came by their mailed link, and has not asked for mail.
	Host, MayConfirm bool
	// JustConfirmed is set from then until their first result.
	JustConfirmed    bool
	MailOn, SignedIn bool
	Link             forms.Link
	// Form is what the forms hold.
	Form    url.Values
	Refusal string
}

// Player is a place in a league.
type Player struct {
	ID, Name, Emblem string
	// Address is given to the host who typed it, until its invitation is answered.
	Address string
	// Invited is set until they have answered, and Unconfirmed while their address gets no mail.
	You, Bot, Invited, Unconfirmed, Bounced bool
	Withdrawn, Out                          bool
	Rank, Points, Wins, Played              int
}

// Match is one that has begun.
type Match struct {
	ID    string
	Names []string
	// Seat is the viewer's, or -1, and Others leaves them out.
	Seat   int
	Others []string
	// Leaders is empty until it is over.
	Leaders []string
	// YourTurn is set for one of the viewer's own that waits for them.
	YourTurn bool
}

// Tie is a place in the bracket.
type Tie struct {
	Entrants []Entrant
	// Awaited counts those who are not known yet.
	Awaited int
	// MatchID is the tie's latest match, if it has had one, and Attempts counts them.
	MatchID  string
	Attempts int
	Decided  bool
}

// Entrant is someone in a Tie.
type Entrant struct {
	Name           string
	You, Won, Left bool
}

func (l League) paths() paths.League { return paths.League(l.ID) }

func (l League) joined() (count int) {
	for _, player := range l.Players {
		if !player.Invited {
			count++
		}
	}
	return count
}

// plays reports whether the viewer can still have a match.
func (l League) plays() bool {
	return l.You != nil && !l.You.Invited && !l.You.Out && !l.You.Withdrawn && l.Status != models.Over
}

// waits reports whether the viewer has nothing to do here but wait for a live match.
func (l League) waits() bool {
	return l.plays() && l.Pace == models.Live && len(l.Own) == 0 && l.Refusal == "" && (!l.Host || l.Status == models.Playing)
}

func (l League) kind() msg.Msg {
	return msg.New("league.kind."+string(l.Format), "Game", l.Rules)
}

// progress is the one line that says where the league stands.
func (l League) progress() msg.Msg {
	switch {
	case l.Status == models.Lobby:
		return msg.New("league.progress.gathering", "Count", l.joined())
	case l.Status == models.Over && len(l.Champions) == 0:
		return msg.New("league.progress.over")
	case l.Status == models.Over:
		return msg.New("league.progress.won", "Names", msg.And(l.Champions), "Count", len(l.Champions))
	case l.Format == models.RoundRobin:
		return msg.New("league.progress.matches", "Number", l.Decided, "Count", l.Planned)
	}
	left := slices.DeleteFunc(slices.Clone(l.Players), func(player Player) bool { return player.Out })
	return msg.New("league.progress.left", "Number", len(left), "All", len(l.Players))
}

// standing tells the viewer what comes next for them, while they have no match to play.
func (l League) standing() msg.Msg {
	switch {
	case l.You == nil || l.You.Invited || len(l.Own) > 0:
		return msg.Msg{}
	case l.Status == models.Lobby && l.Host:
		return msg.New("league.you.in")
	case l.Status == models.Lobby:
		return msg.New("league.you.await-start")
	case l.You.Withdrawn:
		return msg.New("league.you.withdrawn")
	case l.Status == models.Over:
		return msg.New("league.you.finished", "Place", ui.Ordinal(l.You.Rank))
	case l.You.Out:
		return msg.New("league.you.knocked-out")
	case l.Format == models.RoundRobin && l.You.Played*len(l.Players) >= l.Planned*l.TableSize:
		return msg.New("league.you.done")
	}
	return msg.New("league.you.await-match")
}

func (l League) roundName(round int) msg.Msg {
	switch left := len(l.Bracket) - round; {
	case left == 1:
		return msg.New("league.round.final")
	case left == 2:
		return msg.New("league.round.semi-finals")
	case left == 3 && l.TableSize == 2:
		return msg.New("league.round.quarter-finals")
	}
	return msg.New("league.round.number", "Number", round+1)
}

// note says what is unusual about a tie.
func (t Tie) note() msg.Msg {
	switch {
	case t.Decided && t.MatchID == "" && len(t.Entrants) == 1:
		return msg.New("league.tie.bye")
	case t.Decided && t.MatchID == "":
		return msg.New("league.tie.walkover")
	case t.Attempts > 1 && t.Decided:
		return msg.New("league.tie.replayed", "Count", t.Attempts)
	case t.Attempts > 1:
		return msg.New("league.tie.replaying")
	case t.MatchID != "" && !t.Decided:
		return msg.New("league.match.running")
	}
	return msg.Msg{}
}

func (m Match) result() msg.Msg {
	switch len(m.Leaders) {
	case 0:
		return msg.New("league.match.running")
	case len(m.Names):
		return msg.New("league.match.drawn")
	}
	return msg.New("league.match.won", "Names", msg.And(m.Leaders), "Count", len(m.Leaders))
}

// rules states all that the league decides by itself.
func (l League) rules() []msg.Msg {
	points := l.Limits.WinPoints
	rules := []msg.Msg{
		msg.New("league.rules.round-robin", "Number", l.TableSize), msg.New("league.rules.points", "Win", points, "Draw", points/2), msg.New("league.rules.even-starts"),
	}
	leaving := msg.New("league.rules.withdraw-round-robin")
	if l.Format == models.Knockout {
		rules = []msg.Msg{
			msg.New("league.rules.knockout", "Number", l.TableSize), msg.New("league.rules.replay", "Number", l.Limits.Attempts), msg.New("league.rules.fewest-starts"),
		}
		leaving = msg.New("league.rules.withdraw-knockout")
	}
	clock := msg.New("league.rules.no-clock")
	if limit := ui.Exactly(time.Duration(l.Seconds) * time.Second); l.Seconds != 0 && l.Forfeits {
		clock = msg.New("league.rules.forfeit", "Limit", limit)
	} else if l.Seconds != 0 {
		clock = msg.New("league.rules.stand-in", "Limit", limit)
	}
	if rules = append(rules, l.pace(), clock, leaving); l.Rated {
		rules = append(rules, msg.New("league.rules.rated"))
	}
	return rules
}
