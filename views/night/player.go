package night

import (
	"quarterdeck/internal/msg"
	"quarterdeck/models"
	"quarterdeck/views/ui"
)

// Player is someone who has joined, or on the host's pages a name from the class list.
type Player struct {
	ID, Name, MatchID  string
	Rank, Points, Wins int
	Played             int
	Opponents          float64
	// Table is zero for someone with no seat in the latest round, and Place until their match ends.
	Table, Place, Earned int
	// Tied is set if another seat has that Place too.
	Tied bool
	// Away is set when their page has fallen silent, and Released when their name awaits a new device.
	Away, Released bool
	// Present is set if the next round would seat them. Mark is the host's word on that, if any.
	Present bool
	Mark    models.Attendance
	// Late is set while they wait for a seat in a round that is going on.
	Late bool
	// Device is the same number for those who share one, and zero for a name that has none.
	Device int
	// Crew counts from 1, and is zero for someone who has none.
	Crew int
	// Step is how far they have come in the night's lesson.
	Step int
}

// Crew is a team of players.
type Crew struct {
	Number, Rank int
	Name         string
	Points       float64
}

func namesOf(players []Player) []string {
	list := make([]string, len(players))
	for i, player := range players {
		list[i] = player.Name
	}
	return list
}

// OnDeviceOf lists a player and those who share their device.
func (n *Night) OnDeviceOf(player Player) []Player {
	return byName(n.playersWho(func(p Player) bool { return p.ID == player.ID || (p.Device != 0 && p.Device == player.Device) }))
}

// parties groups players by their device.
func parties(players []Player) (groups [][]Player) {
	at := map[int]int{}
	for _, player := range byName(players) {
		if i, shared := at[player.Device]; shared && player.Device != 0 {
			groups[i] = append(groups[i], player)
		} else {
			at[player.Device], groups = len(groups), append(groups, []Player{player})
		}
	}
	return groups
}

func (n *Night) crewName(player Player) string {
	for _, crew := range n.Crews {
		if crew.Number == player.Crew {
			return crew.Name
		}
	}
	return ""
}

// place is where a player came at their table.
func (p Player) place() msg.Msg {
	if p.Tied {
		return msg.New("night.joint", "Place", ui.Ordinal(p.Place))
	}
	return ui.Ordinal(p.Place)
}

// ranked leaves out, for the room's eyes, those who have yet to finish a match.
func (n *Night) ranked() []Player { return n.playersWho(func(p Player) bool { return p.Played > 0 }) }

// scoring explains the standings.
func (n *Night) scoring() msg.Msg {
	if n.Partnered {
		return msg.Sentences(msg.New("night.standings.tie-breaks"), msg.New("night.standings.partners"))
	}
	return msg.New("night.standings.tie-breaks")
}
