package rattlebattle

import (
	"quarterdeck/internal/memo"
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// account is a moment in words. Every board tells all the moments of its adventure, so these are kept.
type account struct {
	// line is its English in the log, and text is says in the reader's language.
	line, text string
	says       msg.Msg
}

// accountKey knows a moment by its dice, which all copies of a table share and none changes.
type accountKey struct {
	dice     *rb.Showing
	viewer   game.Seat
	language *msg.Language
}

var accounts = memo.NewCache[accountKey, account](8192)

// accountOf tells one of a table's own moments.
func accountOf(f *ui.Frame, t *rb.Public, m *rb.Moment) account {
	tell := func(accountKey) account {
		says := t.Explain(*m, f.Viewer)
		return account{t.Narrate(m.Step, rb.Nobody).String(), f.Text(says), says}
	}
	if len(m.Dice) == 0 {
		return tell(accountKey{})
	}
	return accounts.Get(accountKey{&m.Dice[0], f.Viewer, f.Language}, tell)
}
