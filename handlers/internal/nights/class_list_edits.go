package nights

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/roster"
	nightview "quarterdeck/views/night"
)

// listEdits is a preview as the host left it.
type listEdits struct {
	// rows ends with those that were taken after all or added.
	rows   []nightview.ListRow
	passed []roster.Skipped
	// previewed is false for a form of nothing but names, which may clear the list.
	previewed bool
	// adds is set if the unclaimed names are to stay.
	adds bool
}

// editsOf reads "names" as one field for each row, or as one field with a name to a line.
func editsOf(form url.Values) listEdits {
	edits, struck, taken := listEdits{previewed: form.Has("edited"), adds: form.Has("keep")}, setOf(form["strike"]), setOf(form["take"])
	for i, text := range slices.Concat(form["names"], form["take"], form["added"]) {
		for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
			row := nightview.ListRow{Name: name, Struck: struck[strconv.Itoa(i+1)]}
			_, err := names.Clean(name)
			if errors.Is(err, names.ErrEmpty) {
				continue
			}
			if err != nil {
				row.Note, row.Faulty = msg.Of(err), true
			}
			edits.rows = append(edits.rows, row)
		}
	}
	for _, kept := range form["passed"] {
		if why, name, _ := strings.Cut(kept, " "); slices.Contains(roster.Reasons, roster.Reason(why)) && !taken[name] {
			edits.passed = append(edits.passed, roster.Skipped{Text: name, Name: name, Why: roster.Reason(why)})
		}
	}
	return edits
}

func setOf(values []string) map[string]bool {
	set := make(map[string]bool, len(values))
	for _, value := range values {
		set[value] = true
	}
	return set
}

func (e listEdits) names() (kept []string) {
	for _, row := range e.rows {
		if !row.Struck {
			kept = append(kept, row.Name)
		}
	}
	return kept
}

func (e listEdits) fault() error {
	faulty := 0
	for _, row := range e.rows {
		if row.Faulty && !row.Struck {
			faulty++
		}
	}
	switch {
	case faulty > 0:
		return refusal.New(refusal.Invalid, "web.night.list-faulty", "Count", faulty)
	case e.previewed && len(e.names()) == 0:
		return refusal.New(refusal.Invalid, "web.night.list-empty")
	}
	return nil
}

// mostRows bounds the page that a refusal draws. It is twice what a night can hold.
const mostRows = 1000

// preview shows the edits again. Names past the last row go back into the box that reads a list.
func (e listEdits) preview() nightview.ClassList {
	shown := min(len(e.rows), mostRows)
	return nightview.ClassList{
		Edited: true, KeepsEarlier: e.adds, Rows: e.rows[:shown], Passed: passedOf(e.passed),
		Typed: strings.Join(listEdits{rows: e.rows[shown:]}.names(), "\n"),
	}
}
