package bonetown

import (
	"slices"
	"strconv"

	"quarterdeck/internal/msg"
)

// Space is a place on the path through the house.
type Space int

// The ends of the path.
const (
	Enter     Space = 0
	LastSpace Space = 30
)

// SpacesPerRoom is how much of the path lies in each room.
const SpacesPerRoom = 3

var rooms = [...]msg.Msg{
	msg.New("bone-town.room.hall"), msg.New("bone-town.room.kitchen"), msg.New("bone-town.room.dining-room"),
	msg.New("bone-town.room.parlor"), msg.New("bone-town.room.library"), msg.New("bone-town.room.music-room"),
	msg.New("bone-town.room.bedroom"), msg.New("bone-town.room.bathroom"), msg.New("bone-town.room.schoolroom"),
	msg.New("bone-town.room.attic"),
}

// RoomMessage names the part of the house in which the space lies.
func (s Space) RoomMessage() msg.Msg {
	if s == Enter {
		return msg.New("bone-town.room.porch")
	}
	return rooms[(s-1)/SpacesPerRoom]
}

// Message is the space's name for people: "space 7". To give only its number, pass an int.
func (s Space) Message() msg.Msg {
	if s == Enter {
		return msg.New("bone-town.enter")
	}
	return msg.New("bone-town.space", "Number", int(s))
}

// Distance counts the steps to another space.
func (s Space) Distance(other Space) int { return int(max(s-other, other-s)) }

func (s Space) onPath() bool { return s >= Enter && s <= LastSpace }

func parseSpace(text string) (Space, error) {
	n, err := strconv.Atoi(text)
	if err != nil || !Space(n).onPath() {
		return 0, msg.Error("bone-town.notation.not-a-space", "Word", msg.Quote(text, 20), "Last", int(LastSpace))
	}
	return Space(n), nil
}

// Edition is one revision of our own numbers. It is shared, so only read it.
type Edition struct {
	// CemeterySpaces send a token that lands on them to the cemetery.
	CemeterySpaces []Space
}

// editions is indexed by revision, from 1. A released edition never changes.
var editions = []Edition{{CemeterySpaces: []Space{4, 11, 18, 25}}}

// Numbers returns a revision of our own numbers.
func Numbers(revision int) *Edition { return &editions[revision-1] }

// IsCemetery reports whether the space is a cemetery space.
func (e *Edition) IsCemetery(space Space) bool { return slices.Contains(e.CemeterySpaces, space) }
