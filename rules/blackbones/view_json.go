package blackbones

import (
	"quarterdeck/rules/grid"
	out "quarterdeck/rules/jsonout"
)

// AppendJSON encodes the view, whose map of tiles would otherwise be slow.
func (v *View) AppendJSON(b []byte) []byte {
	b = out.Int(b, `{"round":`, v.Round)
	b = out.Int(b, `,"turn":`, v.Turn)
	b = out.Text(b, `,"phase":`, v.Phase)
	b = out.Bool(b, `,"sailed":`, v.Sailed)
	b = out.Bool(b, `,"reset_due":`, v.ResetDue)
	b = out.Int(b, `,"quiet_since":`, v.QuietSince)
	if v.Attack.Weapon != "" {
		b = out.Value(b, `,"attack":`, &v.Attack)
	}
	b = out.List(b, `,"sunk":`, v.Sunk, out.Int)
	b = out.Value(b, `,"last":`, &v.Last)
	b = out.Text(b, `,"map":`, v.Map)
	b = out.Int(b, `,"rules":`, v.Revision)
	b = out.List(b, `,"rocks":`, v.Rocks, out.Name)
	b, comma := append(b, `,"tiles":{`...), ""
	for file := range int(Sea) {
		for rank := range int(Sea) {
			if tile, covered := v.Tiles[grid.At(file, rank)]; covered {
				b, comma = out.Name(out.Name(b, comma, grid.At(file, rank)), ":", tile), ","
			}
		}
	}
	b = out.Value(b, `},"turned":`, &v.Turned)
	b = out.Value(b, `,"deck":`, &v.Deck)
	b = out.Value(b, `,"discard":`, &v.Discard)
	return append(out.Value(b, `,"ships":`, &v.Ships), '}')
}
