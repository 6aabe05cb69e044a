package ui

import (
	"slices"
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Fact is a column of a finished match's scoreboard. Make one with Measured, Counted or Summed.
type Fact struct {
	Label msg.Msg
	// Either of is set, or the rest.
	of               func(game.Seat) int
	keys             []string
	seatIn, amountIn string
}

// Measured is a number that the final position gives for each seat.
func Measured(label msg.Msg, of func(game.Seat) int) Fact { return Fact{Label: label, of: of} }

// Counted is how many of the log's lines have one of the keys, and name the seat in
// an argument. A key that ends in a dot stands for all that start with it.
func Counted(label msg.Msg, seatIn string, keys ...string) Fact {
	return Fact{Label: label, keys: keys, seatIn: seatIn}
}

// Summed is Counted, with each line worth the number in another of its arguments.
func Summed(label msg.Msg, seatIn, amountIn string, keys ...string) Fact {
	return Fact{Label: label, keys: keys, seatIn: seatIn, amountIn: amountIn}
}

// Tally gives each seat's number. It gives nil if that needs the log, and an earlier version
// stored some of the lines as text alone.
func (f Fact) Tally(seats int, log []msg.Msg) []int {
	numbers := make([]int, seats)
	if f.of != nil {
		for seat := range numbers {
			numbers[seat] = f.of(game.Seat(seat))
		}
		return numbers
	}
	if slices.ContainsFunc(log, msg.Msg.IsZero) {
		return nil
	}
	for _, line := range log {
		if !slices.ContainsFunc(f.keys, func(key string) bool { return KeyCovers(key, line.Key()) }) {
			continue
		}
		if seat := int(SeatIn(line, f.seatIn)); seat >= 0 && seat < seats {
			numbers[seat] += f.worth(line)
		}
	}
	return numbers
}

func (f Fact) worth(line msg.Msg) int {
	if f.amountIn == "" {
		return 1
	}
	amount, _ := strconv.Atoi(line.Argument(f.amountIn).String()) // A line without a number adds nothing.
	return amount
}

// KeyCovers reports whether a key, or the start of some that ends in a dot, stands for another.
func KeyCovers(start, key string) bool {
	return key == start || (strings.HasSuffix(start, ".") && strings.HasPrefix(key, start))
}
