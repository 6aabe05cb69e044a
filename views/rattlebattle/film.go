package rattlebattle

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"

	out "quarterdeck/rules/jsonout"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// longestFilm is the most that one move may take to play out, in milliseconds.
const longestFilm = 40000

const fadeTime = 400

// film is footage as one viewer is shown it.
type film struct {
	*ui.Frame
	*footage
}

// footage is a Sea Box as it stands, and the motions that lead there. It is the same for every viewer.
type footage struct {
	table *rb.Public
	steps []rb.Step
	// takes has each die's part, by its number.
	takes    []take
	effects  []effect
	closeUps []closeUp
	length   int
	// camera moves the whole sea, and cues have the page's captions keep time with that.
	camera, cues templ.Attributes
	// krakenDies is when the last blow falls on the Kraken.
	krakenDies int
}

// take is one die's part in the footage.
type take struct {
	// at is where it or its wreck is drawn: at its place, unless it has to make room. It is zero if neither is.
	at      rb.Point
	motions []ui.Motion
	motion  templ.Attributes
	// leaves is when it leaves the box, and rolled when it is rolled for the last time after lying there. Zero is never.
	leaves, rolled int
}

// effect is a symbol that is seen only while its motion plays.
type effect struct {
	symbol string
	at     rb.Point
	size   int
	motion templ.Attributes
}

// stepLength leaves time to read the step's caption.
func stepLength(step *rb.Step) int {
	switch {
	case step.Kind == rb.Revealed || step.Kind == rb.Docked:
		return 0
	case step.Strikes() && step.Shifts != nil:
		return 2800
	case step.Strikes() && len(step.Helped)+len(step.Saved) > 0:
		return 2600
	case step.Strikes():
		return 2000
	case step.Kind == rb.Played:
		return 1200
	}
	return 1500
}

type footageKey struct{}

// film is what the chart shows of the sea, or nil if it shows none.
func (p *plan) film() *film {
	if p.shot.Frame == nil {
		p.shot = film{p.Frame, common(p, footageKey{}, p.footage)}
	}
	if p.shot.footage == nil {
		return nil
	}
	return &p.shot
}

func (p *plan) footage() *footage {
	switch t := &p.View.Public; {
	case p.topic == aboutRecap:
		return shoot(recalled(t), nil)
	case p.wreck != rb.NoDie:
		return shoot(t, nil)
	case p.atSea() && p.Still():
		return shoot(t, t.Last)
	case p.atSea():
		return shoot(t, t.Last).played(p.unsealing().readingTime())
	case justFought(t) && p.Pick == "" && !p.Still():
		return shoot(recalled(t), t.Recap.Steps).played(0)
	}
	return nil
}

// withLostSteps puts back the sinkings of a move that was too long to keep all its steps.
func withLostSteps(t *rb.Public, steps []rb.Step) (all []rb.Step) {
	for _, m := range t.Story.Latest() {
		if len(steps) == 0 || slices.ContainsFunc(steps, func(step rb.Step) bool { return step.Is(&m.Step) }) {
			break
		}
		all = append(all, m.Step)
	}
	return append(all, steps...)
}

// shoot lays out a table, with room for the ships that the steps took from it.
func shoot(table *rb.Public, steps []rb.Step) *footage {
	steps = withLostSteps(table, steps)
	return &footage{table: table, steps: steps, takes: layOut(&table.Sea, func(ship *rb.Ship) bool {
		return ship.Afloat() || slices.ContainsFunc(steps, func(step rb.Step) bool {
			return slices.Contains(step.Sunk, ship.Die) || slices.Contains(step.Left, ship.Die)
		})
	})}
}

// played sets the steps in motion, after a pause.
func (f *footage) played(pause int) *footage {
	total := 0
	for i := range f.steps {
		total += stepLength(&f.steps[i])
	}
	if total == 0 {
		return f
	}
	cues := make([]cue, 0, 16)
	if first := f.steps[0].Kind; first != rb.Played && first != rb.Thrown {
		// The move's own line, such as a pass, is no step.
		f.length = max(pause, 800)
		cues = append(cues, cue{"", f.length})
	}
	for i := range f.steps {
		step := &f.steps[i]
		if length := stepLength(step) * longestFilm / max(total, longestFilm); length > 0 {
			f.play(step, f.length, length)
			cues = append(cues, cue{f.table.Narrate(*step, rb.Nobody).Opening().Key(), length})
			f.length += length
		}
	}
	// The last line stays while the sea settles. Without that time, the page would stretch every line.
	cues[len(cues)-1].length += fadeTime
	f.cues, f.camera = templ.Attributes{"data-cues": string(out.List(make([]byte, 0, 512), "", cues, appendCue))}, ui.Animate(f.pans()...)
	for i := range f.takes {
		f.takes[i].motion, f.takes[i].motions = ui.Animate(f.takes[i].motions...), nil
	}
	return f
}

// cue gives the key of a log line that the film shows, and for how long.
type cue struct {
	key    string
	length int
}

func appendCue(b []byte, before string, c cue) []byte {
	return append(out.Int(out.Text(append(b, before...), "[", c.key), ",", c.length), ']')
}

func (f *film) cueSheet() templ.Attributes {
	if f == nil {
		return nil
	}
	return f.cues
}

// shown reveals an element with opacity="0" for a while.
func shown(start, length int) ui.Motion {
	return ui.Motion{Delay: start, Duration: length, Easing: "steps(2,jump-start)", Frames: []ui.Keyframe{{"opacity": 0}, {"opacity": 1, "offset": 0.5}, {"opacity": 1}}}
}

// held keeps an element with opacity="0" in view until a moment, then fades it.
var held = ui.KeepMotion(func(until int) ui.Motion {
	return ui.Motion{Delay: until, Duration: fadeTime, Frames: []ui.Keyframe{{"opacity": 1}, {"opacity": 0}}}
})

func (f *footage) play(step *rb.Step, start, length int) {
	if step.Strikes() {
		f.strike(step, start, length)
		return
	}
	for i, shift := range step.Shifts {
		f.shift(step, shift, i, start, length)
	}
	from := f.placeAt(step.By, step.From)
	if step.Target != rb.NoDie && step.To != (rb.Point{}) {
		if step.From != (rb.Point{}) {
			f.fire(from, step.To, start, length/2)
		}
		f.flash("blast", step.To, 30, start+length/2, length/2)
	}
	if step.From != (rb.Point{}) {
		f.flash("halo", from, 42, start, length*2/3)
	}
	if step.Target == rb.Kraken {
		f.krakenDies = start + length
	}
	for _, die := range step.Left {
		f.takes[die].leaves = start + length/2
	}
}

// strike frames a step that sinks ships. A ship that rams sails there first.
func (f *footage) strike(step *rb.Step, start, length int) {
	c := f.closeUp(f.table.Recall(*step))
	c.start, c.length = start, length
	for _, shift := range step.Shifts {
		f.shift(step, shift, 0, start, length/2)
		c.start, c.length = start+length*3/10, length-length*3/10
	}
	f.closeUps = append(f.closeUps, c)
	if step.Kind != rb.Fought && step.Shifts == nil && step.By != rb.NoDie && step.By != rb.Kraken {
		for _, struck := range c.struck() {
			f.fire(c.source, struck.Point, c.start, c.impact()-c.start)
		}
	}
	if step.Target == rb.Kraken {
		f.krakenDies = start + length
	}
	for _, die := range step.Sunk {
		f.takes[die].leaves = start + length - fadeTime
	}
}

func (f *footage) flash(symbol string, at rb.Point, size, start, length int) {
	f.effects = append(f.effects, effect{symbol: symbol, at: at, size: size, motion: flashing(span{start, length})})
}

var flashing = ui.KeepMotion(func(s span) ui.Motion { return ui.Burst(s.start, s.length) })

func (f *footage) fire(from, to rb.Point, start, length int) {
	f.effects = append(f.effects, effect{symbol: "ball", at: to, size: 7, motion: ui.Animate(ui.Fly(start, length, point(from), point(to)))})
}

// offset is how far from its final place a die is, as a CSS translation.
func (f *footage) offset(die rb.Die, at rb.Point) string {
	off := f.placeAt(die, at).Minus(f.place(die))
	return strconv.Itoa(off.X) + "px " + strconv.Itoa(off.Y) + "px"
}

// Every die's motion shares these.
var (
	tossed  = ui.Keyframe{"scale": 1.6}
	lifted  = ui.Keyframe{"scale": 2.5}
	landed  = ui.Keyframe{"scale": 1, "opacity": 1}
	bounced = ui.Keyframe{"scale": 1.4}
	resting = ui.Keyframe{"translate": "0px 0px"}
)

func (f *footage) shift(step *rb.Step, shift rb.Shift, order, start, length int) {
	from, to := f.offset(shift.Die, shift.From), f.offset(shift.Die, shift.To)
	motion, arrived := ui.Motion{Delay: start, Duration: length * 3 / 5, Easing: "ease-in-out"}, resting
	if to != resting["translate"] {
		arrived = ui.Keyframe{"translate": to}
	}
	spin := 360 - order%2*720
	switch {
	case step.Kind == rb.Thrown && order > 0:
		motion.Delay, motion.Duration, motion.Frames = start+length/2, length/3, []ui.Keyframe{{"translate": from}, arrived}
	case step.Kind == rb.Shaken:
		motion.Frames = []ui.Keyframe{{"translate": from, "rotate": strconv.Itoa(spin) + "deg"}, tossed, arrived}
	case step.Kind == rb.Dropped || step.Kind == rb.Thrown || step.Kind == rb.Reinforced || step.Kind == rb.Arranged:
		// A die falls from above the middle of the box, bounces once, and rolls to rest.
		hand := rb.Point{X: (shift.To.X + 3*rb.Centre.X) / 4, Y: (shift.To.Y + 3*rb.Centre.Y) / 4}
		motion = ui.Motion{Delay: start + order%8*length/40, Duration: length * 3 / 4, Easing: "ease-out"}
		rotate := strconv.Itoa(2*spin) + "deg"
		if shift.From != (rb.Point{}) {
			motion.Frames = []ui.Keyframe{{"translate": from, "rotate": rotate}, lifted, bounced, arrived}
		} else {
			motion.Frames = []ui.Keyframe{{"translate": f.offset(shift.Die, hand), "rotate": rotate, "scale": 3.5, "opacity": 0}, landed, bounced, arrived}
		}
	default:
		motion.Frames = []ui.Keyframe{{"translate": from}, arrived}
	}
	if (step.Kind == rb.Dropped || step.Kind == rb.Shaken) && shift.From != (rb.Point{}) {
		f.takes[shift.Die].rolled = start
	}
	f.takes[shift.Die].motions = append(f.takes[shift.Die].motions, motion)
}

// recalled is the table with the latest Battle's sea in its box.
func recalled(t *rb.Public) *rb.Public {
	past := *t
	past.Sea, past.Phase = t.Recap.Sea, rb.Looting
	return &past
}

// justFought reports whether the last move held a Battle.
func justFought(t *rb.Public) bool {
	return slices.ContainsFunc(t.Last, func(step rb.Step) bool { return step.Kind == rb.Won || step.Kind == rb.Lost })
}

// wake is a line that keeps the last move marked.
type wake struct {
	from, to rb.Point
	shot     bool
}

func (f *footage) wakes() (wakes []wake) {
	for _, step := range f.steps {
		switch step.Kind {
		case rb.Dropped, rb.Shaken:
			wakes = nil
		case rb.Thrown:
			wakes = append(wakes, wake{from: step.To, to: f.placeAt(step.By, step.Shifts[0].To)})
		case rb.Played, rb.Acted:
			for _, shift := range step.Shifts {
				wakes = append(wakes, wake{from: shift.From, to: f.placeAt(shift.Die, shift.To)})
			}
			for _, die := range step.Sunk {
				if step.From != (rb.Point{}) {
					wakes = append(wakes, wake{f.placeAt(step.By, step.From), f.place(die), true})
				}
			}
		}
	}
	return wakes
}
