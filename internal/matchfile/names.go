package matchfile

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"quarterdeck/internal/names"
	"quarterdeck/rules/game"
)

// cleanNames holds a file's names to the rules for typed ones. A blank one leaves its seat unnamed.
func (f *File) cleanNames() error {
	if len(f.Names) > 0 && len(f.Names) != f.Seats {
		return game.BadField("names", "file.form.name-count", "Count", len(f.Names), "Seats", f.Seats)
	}
	for i, name := range f.Names {
		field := fmt.Sprintf("names[%d]", i)
		if strings.ContainsRune(name, utf8.RuneError) {
			return game.BadField(field, "file.form.damaged-letter")
		}
		var err error
		if f.Names[i], err = names.Clean(name); err != nil && !errors.Is(err, names.ErrEmpty) {
			return game.InField(field, err)
		}
	}
	return nil
}
