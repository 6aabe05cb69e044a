package cards

import "quarterdeck/internal/msg"

// Our games no longer call what is in this file. It is kept for the programs that do.

// Name is Notation for a noun that is only in English.
func Name[K Kind](noun string, names ...string) Names[K] {
	return Notation[K](msg.New("cards.noun.english", "Noun", noun), names...)
}
