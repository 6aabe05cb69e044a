package match

import (
	"context"
	"slices"

	"quarterdeck/internal/lean"
	"quarterdeck/internal/patchwork"
)

// mostPicks bounds the work of one request. A pick beyond it is asked for when it is tapped.
const mostPicks = 64

// picksPath is where a script fetches Picks, or "" if there are none.
func (v *View) picksPath() string {
	if !v.Board.Foreseen || !v.Asked() || v.PickPrefix == "" {
		return ""
	}
	return v.Href(v.Paths().Picks())
}

// Picks draws ahead what a tap would show, by each pick's address: every first
// pick, and every second one that is a whole move.
func (v *View) Picks(ctx context.Context) (*patchwork.Patchwork, error) {
	boards, picks := patchwork.New(), []string{""}
	if v.picksPath() == "" {
		return boards, nil
	}
	var first int
	for i := 0; i < len(picks); i++ {
		v.Pick = picks[i]
		v.Offered = func(pick string) {
			if len(picks) < mostPicks && i <= first && !slices.Contains(picks, pick) && (i == 0 || v.Can(pick)) {
				picks = append(picks, pick)
			}
		}
		if err := lean.With(ctx, pickedParts(v), func(html []byte) { boards.Add(v.PickURL(v.Pick), html) }); err != nil {
			return nil, err
		}
		if i == 0 {
			first = len(picks) - 1
		}
	}
	return boards, nil
}
