// Package roster reads class lists as people really save or paste them.
package roster

import (
	"bytes"

	"quarterdeck/internal/msg"
)

// MaxBytes is the largest file, and maxRows the most rows with anything in them.
const (
	MaxBytes = 1 << 20
	maxRows  = 2000
	// maxColumns is how far along a row names are looked for.
	maxColumns = 256
	// maxAddresses bounds the parsing of e-mail addresses, which is the slowest part of reading.
	maxAddresses = 10 * maxRows
	// MaxParts is the most columns that one name is joined from.
	MaxParts = 4
)

// Options settle what a file leaves open. What is not given is worked out.
type Options struct {
	Order    Order
	Encoding string
	// Sheet counts from 1, among those that are not hidden or empty.
	Sheet int
	// Columns, which count from 0, are joined to make each name.
	Columns []int
	// LeaveUnclear leaves out a column that may hold a part of each name, where the host would be asked.
	LeaveUnclear bool
}

// Order says which name comes first where a file has two columns and no header.
type Order string

// The orders. With none given, a file that does not show its own is refused.
const (
	FirstLast Order = "first-last"
	LastFirst Order = "last-first"
)

// Read finds the people in a file, in its order. Beside an error, the list has
// no people, but holds the choices and the rows that were found on the way.
func Read(file []byte, options Options) (List, error) {
	switch order := options.Order; {
	case order != "" && order != FirstLast && order != LastFirst:
		return List{}, msg.Error("roster.unknown-order", "Order", msg.Quote(string(order), 40), "First", FirstLast, "Second", LastFirst)
	case len(file) > MaxBytes:
		return List{}, msg.Error("roster.limit.file", "Size", MaxBytes>>10)
	case bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return List{}, msg.Error("roster.old-office")
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		return readSpreadsheet(file, options)
	}
	return readText(file, options)
}
