package table

import "quarterdeck/internal/refusal"

var errNoMatch = refusal.Errorf(refusal.Unknown, "there is no match with this id; the link may be cut short, or the match was removed")

// ErrUnreadable is the refusal for a match that the database would not give.
var ErrUnreadable = refusal.Errorf(refusal.Unsaved, "the server cannot read this match just now; try again in a moment")
