package game

import "slices"

// FirstRevision is what a file or a program gets when it names no revision.
const FirstRevision = 1

// CheckRevision refuses a revision that this version does not have, as the field "rules".
func (info *Info) CheckRevision(revision int) error {
	if revision < FirstRevision || revision > max(info.Revision, FirstRevision) {
		return BadField("rules", "game.file.unknown-revision", "Count", info.Revision, "Game", info, "Revision", revision)
	}
	return nil
}

// Revisions lists every revision, the oldest first.
func (info *Info) Revisions() []int {
	var all []int
	for revision := FirstRevision; revision <= info.Revision; revision++ {
		all = append(all, revision)
	}
	return all
}

// OrdersAt lists the standing orders of one revision.
func (g *Game) OrdersAt(revision int) []OrderInfo {
	return slices.DeleteFunc(slices.Clone(g.Orders), func(order OrderInfo) bool { return !order.offeredAt(revision) })
}

func (o OrderInfo) offeredAt(revision int) bool {
	return revision >= o.Since && (o.Until == 0 || revision <= o.Until)
}
