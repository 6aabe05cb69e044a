package bonetown

import (
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
	town "quarterdeck/rules/bonetown"
	"quarterdeck/views/ui"
)

const pinRadius = 19

var notable = []string{
	"bone-town.log.walks.forward.collects", "bone-town.log.walks.back.collects", "bone-town.log.has-both-bones", "bone-town.log.shifts",
}

// trace pins a walk where it ended, and an item where it was put.
func trace(scene) ui.Trace {
	return func(line msg.Msg) (ui.Point, bool) {
		named := line.Argument("Space")
		if strings.HasPrefix(line.Key(), "bone-town.log.walks.") {
			named = line.Argument("To")
		}
		number, _ := strconv.Atoi(named.Argument("Number").String()) // ENTER has none.
		return middleOf(boxOf(town.Space(number))), !named.IsZero()
	}
}
