package cannonfodder

import "quarterdeck/rules/grid"

// Our board no longer calls what is in this file. It is kept for the programs that do.

// Title is Message in English.
func (c Card) Title() string { return c.Message().String() }

// Plainly is SideMessage in English.
func (c Card) Plainly() string { return c.SideMessage().String() }

// Command is CommandMessage in English.
func (m Move) Command() string { return m.CommandMessage().String() }

// NameRocks is RocksMessage in English.
func NameRocks(rocks grid.Set) string { return RocksMessage(rocks).String() }
