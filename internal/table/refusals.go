package table

import (
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
)

var errNoMatch = refusal.Errorf(refusal.Unknown, "there is no match with this id; the link may be cut short, or the match was removed")

var errUnreadable = refusal.Errorf(refusal.Unsaved, "the server cannot read this match just now; try again in a moment")

// CleanName is names.Clean, with a bad name as a refusal.
func CleanName(name string) (string, error) {
	name, err := names.Clean(name)
	if err != nil {
		return "", refusal.Errorf(refusal.Invalid, "%v", err)
	}
	return name, nil
}
