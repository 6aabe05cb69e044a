package skyrose

import (
	"fmt"
	"slices"
	"strconv"

	"quarterdeck/rules/game"
	out "quarterdeck/rules/jsonout"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// camera is the part of the map that the chart shows. board.js moves it freely;
// without scripts it travels as the last word of the pick.
type camera struct {
	ui.Point
	width int
}

// At closeUp a space is 44 px wide on a 360 px screen.
const (
	closeUp  = 468
	seaView  = 696
	zoomStep = 300
)

var wholeMap = camera{centre(sky.Castle), mapWidth}

// wholeIsland stands low, clear of the news.
var wholeIsland = camera{shifted(centre(sky.Castle), 0, -3*hexWidth/2), 17 * hexWidth}

func (c camera) height() int { return c.width * mapHeight / mapWidth }

// bounded keeps the camera over the map.
func (c camera) bounded() camera {
	c.width = min(max(c.width, closeUp), mapWidth)
	c.X = min(max(c.X, c.width/2), mapWidth-c.width/2)
	c.Y = min(max(c.Y, c.height()/2), mapHeight-c.height()/2)
	return c
}

func (c camera) viewBox() string {
	corner := out.Int(out.Int(make([]byte, 0, 32), "", c.X-c.width/2), " ", c.Y-c.height()/2)
	return string(out.Int(out.Int(corner, " ", c.width), " ", c.height()))
}

func (c camera) word() string {
	return "@" + strconv.Itoa(c.X) + "," + strconv.Itoa(c.Y) + "," + strconv.Itoa(c.width)
}

func parseCamera(word string) (c camera, ok bool) {
	_, err := fmt.Sscanf(word, "@%d,%d,%d", &c.X, &c.Y, &c.width)
	return c.bounded(), err == nil
}

// framing shows the spaces with a margin, and at the least the first of them.
func framing(spaces ...sky.Hex) camera {
	spaces = slices.DeleteFunc(slices.Clone(spaces), func(h sky.Hex) bool { return !h.OnMap() })
	if len(spaces) == 0 {
		return wholeMap
	}
	const margin = 130
	first := centre(spaces[0])
	low, high := first, first
	for _, h := range spaces {
		at := centre(h)
		low, high = ui.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, ui.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	c := camera{width: min(max(high.X-low.X+margin, (high.Y-low.Y+margin)*mapWidth/mapHeight, closeUp), seaView)}
	reachX, reachY := c.width/2-hexWidth, c.height()/2-hexWidth
	c.X = min(max((low.X+high.X)/2, first.X-reachX), first.X+reachX)
	c.Y = min(max((low.Y+high.Y)/2, first.Y-reachY), first.Y+reachY)
	return c.bounded()
}

// frontLine is where a player's attention most likely is.
func frontLine(v *sky.View, seat game.Seat) []sky.Hex {
	p := &v.Players[seat]
	switch landing := p.Ship.Coastal() && p.Pieces.At(sky.Aboard) != 0; {
	case !p.Castle:
		return []sky.Hex{p.Home()}
	case p.Pieces.Ashore() != 0 && !landing:
		return []sky.Hex{p.Pieces[v.Vanguard(seat)]}
	case p.Ship != sky.Nowhere:
		return []sky.Hex{p.Ship}
	}
	return []sky.Hex{p.Home()}
}

func (p *plan) frontLine() []sky.Hex {
	if p.front == nil {
		p.front = frontLine(p.View, p.Viewer)
	}
	return p.front
}

// camera frames what the pick is about, or else the viewer's own pieces.
func (p *plan) camera() camera {
	switch v := p.View; {
	case p.Still():
		return wholeMap
	case p.chosenCamera != nil:
		return *p.chosenCamera
	case v.Conqueror != sky.Nobody:
		// The castle stands low, clear of the last duel.
		return camera{shifted(centre(sky.Castle), 0, -2*hexWidth), closeUp}
	case len(p.focus) > 0:
		return framing(p.focus...)
	case !p.Seated() || p.Over:
		return wholeMap
	case v.Battle != nil && v.Battle.SideOf(p.Viewer) != nil:
		return framing(v.Battle.At)
	case v.Last.Seat == p.Viewer && justScouted(v):
		return wholeIsland
	case v.Last.Seat == p.Viewer && v.Last.At != sky.Nowhere && v.Last.Verb != "buy":
		return framing(v.Last.At)
	default:
		return framing(p.frontLine()...)
	}
}

// justScouted reports whether the last move showed its maker the face-down tiles.
func justScouted(v *sky.View) bool {
	effect, cast := justCast(v)
	return cast && effect.Power == sky.Scout
}

// far reports whether so much is in view that the goal and the viewer need pointing out. board.js agrees.
func (c camera) far() bool { return c.width > mapWidth*3/4 }

// opening reports whether the viewer has yet to set out.
func (p *plan) opening() bool {
	v := p.View
	return p.me != nil && v.Round == 1 && v.Turn.Seat <= p.Viewer && p.me.PiecesAbroad() == 0 && p.me.Ship.Serves(p.me.Home()) &&
		(v.Turn.Seat != p.Viewer || !v.Turn.Moved)
}

// overview is what to show someone who is not shown the way by a moving camera:
// the whole map at first, and later all the pins along with their own pieces.
func (p *plan) overview() camera {
	own := p.camera()
	switch {
	case p.Pick != "" || p.Over || p.PickPrefix == "":
		return own
	case p.opening():
		return wholeMap
	}
	low, high := shifted(own.Point, -own.width/2, -own.height()/2), shifted(own.Point, own.width/2, own.height()/2)
	for _, pin := range p.Pins {
		const room = 2 * hexWidth
		low = ui.Point{X: min(low.X, pin.At.X-room), Y: min(low.Y, pin.At.Y-room)}
		high = ui.Point{X: max(high.X, pin.At.X+room), Y: max(high.Y, pin.At.Y+room)}
	}
	return camera{ui.Point{X: (low.X + high.X) / 2, Y: (low.Y + high.Y) / 2}, max(high.X-low.X, (high.Y-low.Y)*mapWidth/mapHeight, own.width)}.bounded()
}

// looksNorth reports whether the map's top edge is in view, where news would hide a home.
func (p *plan) looksNorth() bool {
	c := p.camera()
	if spaces := p.action(); len(spaces) > 0 && p.watching() {
		c = framing(spaces...)
	}
	return c.Y-c.height()/2 < 2*hexWidth
}

// watching reports whether the viewer is only waiting for a rival, so that the camera may stay with them.
func (p *plan) watching() bool {
	return p.Seated() && !p.Over && p.Pick == "" && p.View.Turn.Seat != p.Viewer && !p.WaitingFor(p.Viewer)
}

// action is where a rival's last move happened. As their turn begins it is where they are likely to act.
func (p *plan) action() []sky.Hex {
	v := p.View
	switch last := v.Last; {
	case !p.Seated() || p.Over:
		return nil
	case last.Verb == "end" && v.Turn.Seat != p.Viewer:
		return frontLine(v, v.Turn.Seat)
	case last.Verb == "battle":
		return []sky.Hex{v.Report.At}
	case last.Seat == p.Viewer:
		return nil
	case v.Battle != nil:
		return []sky.Hex{v.Battle.At}
	case len(last.Steps) > 0:
		return []sky.Hex{last.Steps[0].End(), last.Steps[0].Path[0]}
	case last.At.OnMap():
		return []sky.Hex{last.At}
	}
	return struck(v)
}

// following is the view of the action, for board.js to glide to as the move plays, or "".
func (p *plan) following() string {
	if spaces := p.action(); len(spaces) > 0 {
		return framing(spaces...).viewBox()
	}
	return ""
}

// cameraButton is one of the links that move the camera.
type cameraButton struct {
	name, icon, label string
	action            ui.Action
}

func (p *plan) cameraButtons() []cameraButton {
	c := p.overview()
	stride := c.width * 2 / 5
	button := func(name, icon string, x, y, width int) cameraButton {
		moved := camera{shifted(c.Point, x, y), c.width + width}.bounded()
		return cameraButton{name, icon, p.T("skyrose.look." + name), p.BackAction(join(p.pick, moved.word()))}
	}
	return []cameraButton{
		button("west", "next", -stride, 0, 0), button("north", "next", 0, -stride, 0),
		button("south", "next", 0, stride, 0), button("east", "next", stride, 0, 0),
		button("in", "plus", 0, 0, -zoomStep), button("out", "minus", 0, 0, zoomStep),
	}
}

// toggleOverview goes out to the whole map without scripts, or from there back to the viewer's pieces.
func (p *plan) toggleOverview() ui.Action { return p.BackAction(join(p.pick, p.toggled().word())) }

func (p *plan) toggled() camera {
	if !p.overview().far() {
		return wholeMap
	}
	own := *p
	own.chosenCamera = nil
	return own.camera()
}

// shownLens is all that the camera's buttons depend on.
type shownLens struct {
	overview, toggled camera
	pick              string
}

// lensClass keeps the camera's buttons off the viewer's home in the south-east.
func (p *plan) lensClass() string {
	if p.me != nil && p.me.Kingdom == sky.Purple {
		return "sky-lens sky-lens-west"
	}
	return "sky-lens"
}
