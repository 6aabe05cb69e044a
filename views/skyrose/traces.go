package skyrose

import (
	"fmt"
	"slices"
	"strconv"

	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// Times in milliseconds.
const (
	stepTime   = 110
	castTime   = 450
	flightTime = 900
)

// arrival is how a ship or a piece came to where it is drawn, if it just has.
func arrival(v *sky.View, seat game.Seat, piece sky.Piece, drawn ui.Point) []ui.Motion {
	for _, step := range v.Last.Steps {
		if step.Seat == seat && step.Piece == piece {
			var points []ui.Point
			for _, at := range step.Path[:len(step.Path)-1] {
				points = append(points, centre(at))
			}
			delay, duration := 0, 300+stepTime*len(points)
			if v.Last.Verb == "cast" || v.Last.Verb == "end" {
				// These may be flights across the map, and a cast shows its card first.
				delay, duration = castTime, max(duration, flightTime)
			}
			return []ui.Motion{ui.Glide(delay, duration, append(points, drawn)...)}
		}
	}
	effect, cast := justCast(v)
	if bought := v.Last.Verb == "buy" || v.Last.Verb == "resurrect" || (cast && effect.Power == sky.Return); bought && v.Last.Seat == seat && v.Last.At == v.Players[seat].Place(piece) {
		return []ui.Motion{ui.Appear(0, 500)}
	}
	return nil
}

func placing(v *sky.View, gate sky.Hex) []ui.Motion {
	if (v.Last.Verb != "place" && v.Last.Verb != "cast") || v.Last.At != gate {
		return nil
	}
	return []ui.Motion{{Duration: 550, Easing: "ease-in", Frames: []ui.Keyframe{{"scale": 2.4, "opacity": 0, "rotate": "-25deg"}, {"scale": 1, "opacity": 1}}}}
}

var lifting = ui.Motion{Delay: 500, Duration: 1600, Frames: []ui.Keyframe{
	{"opacity": 0, "scale": "0 1"}, {"opacity": 1, "scale": 1.5, "translate": "0 -30px", "offset": 0.25},
	{"opacity": 1, "scale": 1.5, "translate": "0 -36px", "offset": 0.8}, {"opacity": 0, "translate": "0 -70px"},
}}

// fallen lists the fighters that the battle just fought has taken off the map.
func fallen(v *sky.View) (blows []sky.Blow) {
	if v.Last.Verb != "battle" {
		return nil
	}
	for _, duel := range v.Report.Duels {
		for side, blow := range duel {
			if duel[1-side].Beats(blow) && !blow.Spared && (blow.Seat == sky.Nobody || v.Players[blow.Seat].Place(blow.Piece) == sky.Nowhere) {
				blows = append(blows, blow)
			}
		}
	}
	return blows
}

// scoreline is the latest battle's scores, in the order of its sides: "9–6  4–7".
func (p *plan) scoreline() (line string) {
	for i, duel := range p.View.Report.Duels {
		if i > 0 {
			line += ", "
		}
		left, right := p.viewerFirst(duel)
		line += strconv.Itoa(left.Score) + "–" + strconv.Itoa(right.Score)
	}
	return line
}

// lit gathers the marks of one style into a path.
func (p *plan) lit(style markStyle) string {
	var spaces []sky.Hex
	for _, m := range p.marks {
		if m.style == style {
			spaces = append(spaces, m.at)
		}
	}
	return outlines(spaces)
}

func stepEnd(step sky.Step) ui.Point { return centre(step.End()) }

// pieceSize is larger in a picture of the whole map, where pieces would be lost.
func (p *plan) pieceSize() int {
	if p.Still() {
		return 80
	}
	return 60
}

func passengers(player *sky.Player) []sky.Piece {
	return slices.Collect(player.Pieces.At(sky.Aboard).All())
}

// banner is a flag on a pole that stands on the point.
func banner(foot ui.Point) string {
	return fmt.Sprintf("M%d %dv-60h60l-14 18 14 18h-60", foot.X, foot.Y)
}

// diceThrown reports whether the last move set the movement dice.
func diceThrown(v *sky.View) bool {
	effect, cast := justCast(v)
	return v.Last.Verb == "end" || v.Last.Verb == "draw" || (cast && (effect.Power == sky.Reroll || effect.Power == sky.BestRolls))
}

// heralding unfolds the news of a cast, a loan or a war as it happens.
func heralding(v *sky.View) []ui.Motion {
	if v.Last.Verb != "cast" && v.Last.Verb != "lend" && v.Last.Verb != "war" {
		return nil
	}
	return []ui.Motion{{Duration: castTime, Easing: "ease-out", Frames: []ui.Keyframe{{"opacity": 0, "scale": "1.2 0"}, {"opacity": 1, "scale": 1}}}}
}

// struck is where the card just cast took effect: its space, or else at its victims or its caster.
func struck(v *sky.View) (spaces []sky.Hex) {
	if _, cast := justCast(v); !cast {
		return nil
	}
	if v.Last.At.OnMap() {
		return []sky.Hex{v.Last.At}
	}
	seats := v.Cast.Victims
	if seats == 0 {
		seats = seats.With(v.Cast.Seat)
	}
	for seat := range seats.All() {
		spaces = append(spaces, frontLine(v, seat)[0])
	}
	return spaces
}
