package grid

// Our games no longer call what is in this file. It is kept for the programs that do.

// Word is Message in English.
func (d Direction) Word() string { return d.Message().String() }
