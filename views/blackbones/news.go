package blackbones

import (
	"slices"

	"quarterdeck/internal/msg"
	bones "quarterdeck/rules/blackbones"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
	"quarterdeck/views/ui"
)

const pinRadius = 19

var (
	quiet  = []string{"black-bones.log.ends"}
	resets = []string{"black-bones.log.reset-no-tiles", "black-bones.log.reset-quiet"}
	hits   = []string{"black-bones.log.first-hit", "black-bones.log.second-hit", "black-bones.log.third-hit"}
)

var notable = slices.Concat(hits, resets, []string{
	"black-bones.log.fires-at", "black-bones.log.fires-at-target", "black-bones.log.wakes-kraken", "black-bones.log.tries-again",
	"black-bones.log.defends", "black-bones.log.rebounds",
})

// trace pins each move where it left its ship. After a reset, earlier places mean nothing.
func trace(s scene) ui.Trace {
	for _, news := range s.News {
		for _, line := range news.Lines {
			if slices.Contains(resets, line.Key()) {
				return func(msg.Msg) (ui.Point, bool) { return ui.Point{}, false }
			}
		}
	}
	arrival := func(line msg.Msg) (ui.Point, bool) {
		square := line.Argument("To")
		if square.IsZero() {
			return ui.Point{}, false
		}
		to, err := bones.Sea.Parse(square.String())
		return centre(to), err == nil
	}
	return s.Follow("Ship", arrival, func(seat game.Seat) ui.Point {
		if at := s.View.Ships[seat].At; at != grid.Nowhere {
			return centre(at)
		}
		return ui.Point{}
	})
}
