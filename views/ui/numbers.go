package ui

import (
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
)

// Ordinal is a place in an order: "1st".
func Ordinal(n int) msg.Msg { return msg.New("ui.ordinal", "Ordinal", n) }

// Tenths is a number with one decimal: "7.5".
func Tenths(n float64) msg.Msg {
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(n, 'f', 1, 64), ".")
	return msg.New("ui.decimal", "Whole", whole, "Fraction", fraction)
}
