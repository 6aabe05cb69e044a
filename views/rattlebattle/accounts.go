package rattlebattle

import (
	"cmp"
	"slices"

	"quarterdeck/internal/memo"
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// accountKey knows a moment by its dice, which all copies of a table share and none changes.
// Without a language it stands for the line in the log.
type accountKey struct {
	dice     *rb.Showing
	viewer   game.Seat
	language *msg.Language
}

// Every board tells all the moments of its adventure, so their words are kept.
var accounts = memo.NewCache[accountKey, string](8192)

func keptAccount(m *rb.Moment, key accountKey, tell func(accountKey) string) string {
	if len(m.Dice) == 0 {
		return tell(key)
	}
	key.dice = &m.Dice[0]
	return accounts.Get(key, tell)
}

// plainFight is all that is told or pictured of a fight between two ships in which no card had a part. The same few recur in every match.
type plainFight struct {
	sides                         [2]fighter
	count, against, crowns, coins int
}

// fighter stands for any die of its seat or colour.
type fighter struct {
	first    rb.Die
	face     rb.Face
	strength int
	sunk     bool
}

func plainFightOf(t *rb.Public, m *rb.Moment) (fight plainFight, isPlain bool) {
	if m.Kind != rb.Fought || len(m.Dice) != 2 || len(m.Cards)+len(m.Saved) > 0 || t.RumOwner != rb.Nobody {
		return fight, false
	}
	for i, shown := range m.Dice {
		fight.sides[i] = fighter{shown.Die - rb.Die(max(shown.Die.Number()-1, 0)), shown.Face, shown.Strength, slices.Contains(m.Sunk, shown.Die)}
	}
	fight.count, fight.against, fight.crowns, fight.coins = m.Count, m.Against, m.Crowns, m.Coins
	return fight, true
}

type seenFight struct {
	plainFight
	viewer game.Seat
}

var fightAccounts = ui.KeepWords(4096, func(f seenFight) msg.Msg {
	m := rb.Moment{Crowns: f.crowns, Step: rb.Step{Kind: rb.Fought, By: f.sides[0].first, Target: f.sides[1].first, Count: f.count, Against: f.against, Coins: f.coins}}
	for _, side := range f.sides {
		if m.Dice = append(m.Dice, rb.Showing{Die: side.first, Strength: side.strength}); side.sunk {
			m.Sunk = append(m.Sunk, side.first)
		}
	}
	return new(rb.Public).Explain(m, f.viewer)
})

// accountOf tells one of a table's own moments to the viewer.
func accountOf(f *ui.Frame, t *rb.Public, m *rb.Moment) string {
	if fight, isPlain := plainFightOf(t, m); isPlain {
		return fightAccounts(f.Language, seenFight{fight, f.Viewer})
	}
	key := accountKey{viewer: f.Viewer, language: cmp.Or(f.Language, msg.English)}
	return keptAccount(m, key, func(accountKey) string { return f.Text(t.Explain(*m, f.Viewer)) })
}

// lineOf is a moment's English in the log.
func lineOf(t *rb.Public, m *rb.Moment) string {
	return keptAccount(m, accountKey{}, func(accountKey) string { return t.Narrate(m.Step, rb.Nobody).String() })
}
