package blackbones

import (
	"quarterdeck/rules/grid"
	out "quarterdeck/rules/jsonout"
)

// AppendJSON encodes the view. Through reflection, that was a fifth of a busy server's work.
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
	b = out.List(b, `,"last":`, v.Last, appendDeed)
	b = out.Text(b, `,"map":`, v.Map)
	b = out.Int(b, `,"rules":`, v.Revision)
	b = out.List(b, `,"rocks":`, v.Rocks, out.Name)
	b, comma := append(b, `,"tiles":{`...), ""
	var covered [Sea * Sea]Tile
	for square, tile := range v.Tiles {
		covered[Sea.Index(square)] = tile
	}
	for file := range int(Sea) {
		for rank := range int(Sea) {
			if tile := covered[Sea.Index(grid.At(file, rank))]; tile != NoTile {
				b, comma = out.Name(out.Name(b, comma, grid.At(file, rank)), ":", tile), ","
			}
		}
	}
	b = out.List(b, `},"turned":`, v.Turned, out.Name)
	b = out.List(b, `,"deck":`, v.Deck, out.Name)
	b = out.List(b, `,"discard":`, v.Discard, out.Name)
	return append(out.List(b, `,"ships":`, v.Ships, appendShip), '}')
}

func appendShip(b []byte, before string, ship ShipView) []byte {
	b = out.Name(append(b, before...), `{"at":`, ship.At)
	b = out.Int(b, `,"hits":`, ship.Hits)
	b = out.Bool(b, `,"ball":`, ship.Ball)
	b = out.Name(b, `,"on":`, ship.On)
	return append(out.List(b, `,"hand":`, ship.Hand, out.Name), '}')
}

// appendDeed writes sails and the ends of turns itself. The rest are rare.
func appendDeed(b []byte, before string, deed Deed) []byte {
	if deed.Rock != grid.Nowhere || len(deed.Struck)+len(deed.Damaged) > 0 || deed.Reset {
		return out.Value(b, before, new(deed))
	}
	b = out.Int(append(b, before...), `{"seat":`, deed.Seat)
	b = out.Name(b, `,"move":`, deed.Move)
	if len(deed.Route) > 0 {
		b = out.List(b, `,"route":`, deed.Route, out.Name)
	}
	if deed.Tile != NoTile {
		b = out.Name(b, `,"tile":`, deed.Tile)
	}
	if deed.TurnEnded {
		b = append(b, `,"turn_ended":true`...)
	}
	return append(b, '}')
}
