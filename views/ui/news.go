package ui

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// News is one move of those that the viewer is told about: its lines in the log.
type News struct {
	Seat  game.Seat
	Lines []msg.Msg
}

// Pin marks on a chart where a piece of news happened.
type Pin struct {
	// News is its place in Frame.News, and Number what it shows, from 1.
	News, Number int
	At           Point
	Colour       Colour
}

// Trace gives the place of each line that has one. It is called for the lines in
// order, so it may remember where a piece has got to.
type Trace func(line msg.Msg) (Point, bool)

// Retelling words a line of the log as the viewer sees it on the board, if it has other words for it.
type Retelling func(line msg.Msg) (string, bool)

// pins gives each piece of news the place of its first line that has one.
func (f *Frame) pins(trace Trace) (pins []Pin) {
	for i, news := range f.News {
		pinned := news.Seat < 0
		for _, line := range news.Lines {
			if at, found := trace(line); found && !pinned {
				pins, pinned = append(pins, Pin{i, len(pins) + 1, at, f.Colours[news.Seat]}), true
			}
		}
	}
	return pins
}

// SeatIn is the seat that a line's argument names, or game.Spectator.
func SeatIn(line msg.Msg, argument string) game.Seat {
	for phrase := range game.Phrases(line.Argument(argument).String()) {
		return phrase.Seat
	}
	return game.Spectator
}

// Follow is a Trace for a game with one piece a seat, which a line's argument names.
// arrival says whether a line moves its piece, and where to unless that is the zero
// Point. A line is placed where it left its piece: now gives that after the last such line.
func (f *Frame) Follow(argument string, arrival func(msg.Msg) (Point, bool), now func(game.Seat) Point) Trace {
	movesLeft, places := map[game.Seat]int{}, map[game.Seat]Point{}
	for _, news := range f.News {
		for _, line := range news.Lines {
			if _, moves := arrival(line); moves {
				movesLeft[SeatIn(line, argument)]++
			}
		}
	}
	return func(line msg.Msg) (Point, bool) {
		seat := SeatIn(line, argument)
		if at, moves := arrival(line); moves {
			places[seat] = at
			movesLeft[seat]--
		}
		if seat >= 0 && movesLeft[seat] == 0 && now(seat) != (Point{}) {
			return now(seat), true
		}
		return places[seat], places[seat] != Point{}
	}
}
