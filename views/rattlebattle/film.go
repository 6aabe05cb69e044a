package rattlebattle

import (
	"fmt"
	"slices"

	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// longestFilm is the most that one move may take to play out, in milliseconds.
const longestFilm = 12000

// film is a Sea Box as it stands, and the motions that lead there.
type film struct {
	*ui.Frame
	table *rb.Public
	steps []rb.Step
	// moves and sinkings are each die's motions, and when it leaves the box.
	moves    map[rb.Die][]ui.Motion
	sinkings map[rb.Die]int
	effects  []effect
	captions []caption
	length   int
}

// effect is a symbol that is seen only while its motion plays.
type effect struct {
	symbol string
	at     rb.Point
	size   int
	motion ui.Motion
	// beam, if set, makes it a line from at to there.
	beam *rb.Point
}

type caption struct {
	lines  []string
	motion ui.Motion
}

func stepLength(step rb.Step) int {
	switch step.Kind {
	case rb.Revealed, rb.Docked, rb.Helped:
		return 0
	case rb.Dropped, rb.Shaken:
		return 1400
	case rb.Fought:
		return 750
	}
	return 1000
}

func shoot(frame *ui.Frame, table *rb.Public, steps []rb.Step) *film {
	return shootAfter(0, frame, table, steps)
}

// shootAfter holds the first step back for a while.
func shootAfter(pause int, frame *ui.Frame, table *rb.Public, steps []rb.Step) *film {
	f := &film{Frame: frame, table: table, steps: steps, moves: map[rb.Die][]ui.Motion{}, sinkings: map[rb.Die]int{}}
	if frame.PickPrefix == "" {
		return f
	}
	f.length = pause
	total := 0
	for _, step := range steps {
		total += stepLength(step)
	}
	for _, step := range steps {
		if length := stepLength(step) * longestFilm / max(total, longestFilm); length > 0 {
			f.play(step, f.length, length)
			told := frame.Say(frame.Text(table.Narrate(step, rb.Nobody)))
			f.captions = append(f.captions, caption{wrap(told, 56), shown(f.length, length)})
			f.length += length
		}
	}
	return f
}

// shown reveals an element with opacity="0" for a while.
func shown(start, length int) ui.Motion {
	return ui.Motion{Delay: start, Duration: length, Easing: "steps(2,jump-start)", Frames: []ui.Keyframe{{"opacity": 0}, {"opacity": 1, "offset": 0.5}, {"opacity": 1}}}
}

// held keeps an element with opacity="0" in view until a moment, then fades it.
func held(until int) ui.Motion {
	return ui.Motion{Delay: until, Duration: 400, Frames: []ui.Keyframe{{"opacity": 1}, {"opacity": 0}}}
}

func (f *film) play(step rb.Step, start, length int) {
	impact := start + length/2
	for i, shift := range step.Shifts {
		f.shift(step, shift, i, start, length)
	}
	switch {
	case step.Kind == rb.Fought:
		f.lunge(step.By, step.From, step.To, start, length)
		f.effects = append(f.effects, effect{at: step.From, beam: &step.To, motion: shown(start, length)})
	case step.Action == rb.DeGauss && step.To != rb.Point{}:
		end := edgeOfBox(step.From, step.To)
		f.effects = append(f.effects, effect{at: step.From, beam: &end, motion: shown(start, length)})
	case step.Kind == rb.Acted || step.Kind == rb.Devoured:
		for _, die := range slices.Concat(step.Sunk, step.Saved) {
			f.fire(step.From, f.table.Ship(die).Point, start, length/2)
		}
	}
	if step.Kind != rb.Fought && step.Target != rb.NoDie && step.To != (rb.Point{}) {
		if step.Shifts == nil {
			f.fire(step.From, step.To, start, length/2)
		}
		f.flash("blast", step.To, 30, impact, length/2)
	}
	if step.From != (rb.Point{}) && step.Kind != rb.Fought {
		f.flash("halo", step.From, 36, start, length*2/3)
	}
	for _, die := range step.Sunk {
		f.flash("blast", f.table.Ship(die).Point, 28, impact, length/2)
	}
	for _, die := range slices.Concat(step.Sunk, step.Left) {
		f.sinkings[die] = impact + length/8
	}
}

func edgeOfBox(from, toward rb.Point) rb.Point {
	for length := 2 * rb.BoxSize; length > 0; length -= 4 {
		if p := from.Plus(toward.Minus(from).Scaled(length)); min(p.X, p.Y) >= 0 && max(p.X, p.Y) <= rb.BoxSize {
			return p
		}
	}
	return from
}

func (f *film) flash(symbol string, at rb.Point, size, start, length int) {
	f.effects = append(f.effects, effect{symbol: symbol, at: at, size: size, motion: ui.Burst(start, length)})
}

func (f *film) fire(from, to rb.Point, start, length int) {
	f.effects = append(f.effects, effect{symbol: "ball", at: to, size: 7, motion: ui.Fly(start, length, point(from), point(to))})
}

// offset is how far from its final place a die is, as a CSS translation.
func (f *film) offset(die rb.Die, at rb.Point) string {
	off := at.Minus(f.table.Ship(die).Point)
	return fmt.Sprintf("%dpx %dpx", off.X, off.Y)
}

func (f *film) shift(step rb.Step, shift rb.Shift, order, start, length int) {
	from, to := f.offset(shift.Die, shift.From), f.offset(shift.Die, shift.To)
	motion := ui.Motion{Delay: start, Duration: length * 3 / 5, Easing: "ease-in-out", Frames: []ui.Keyframe{{"translate": from}, {"translate": to}}}
	spin := 360 - order%2*720
	switch {
	case step.Kind == rb.Thrown && order > 0:
		motion.Delay, motion.Duration = start+length/2, length/3
	case step.Kind == rb.Shaken:
		motion.Frames = []ui.Keyframe{{"translate": from, "rotate": fmt.Sprint(spin, "deg")}, {"scale": 1.6}, {"translate": to}}
	case step.Kind == rb.Dropped || step.Kind == rb.Thrown || step.Kind == rb.Reinforced || step.Kind == rb.Arranged:
		// A die falls from above the middle of the box, bounces once, and rolls to rest.
		hand := rb.Point{X: (shift.To.X + 3*rb.Centre.X) / 4, Y: (shift.To.Y + 3*rb.Centre.Y) / 4}
		motion = ui.Motion{Delay: start + order%8*length/40, Duration: length * 3 / 4, Easing: "ease-out", Frames: []ui.Keyframe{
			{"translate": f.offset(shift.Die, hand), "rotate": fmt.Sprint(2*spin, "deg"), "scale": 3.5, "opacity": 0},
			{"scale": 1, "opacity": 1}, {"scale": 1.4}, {"translate": to},
		}}
		if shift.From != (rb.Point{}) {
			motion.Frames[0] = ui.Keyframe{"translate": from, "rotate": fmt.Sprint(2*spin, "deg")}
			motion.Frames[1] = ui.Keyframe{"scale": 2.5}
		}
	}
	f.moves[shift.Die] = append(f.moves[shift.Die], motion)
}

// lunge has a ship dart at its enemy and come back.
func (f *film) lunge(die rb.Die, from, at rb.Point, start, length int) {
	home, clash := f.offset(die, from), f.offset(die, from.Plus(at.Minus(from).Scaled(rb.Gap(from, at))))
	f.moves[die] = append(f.moves[die], ui.Motion{
		Delay: start, Duration: length * 3 / 4, Easing: "ease-in-out", Frames: []ui.Keyframe{{"translate": home}, {"translate": clash}, {"translate": home}},
	})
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

func (f *film) wakes() (wakes []wake) {
	for _, step := range f.steps {
		switch step.Kind {
		case rb.Dropped, rb.Shaken:
			wakes = nil
		case rb.Thrown:
			wakes = append(wakes, wake{from: step.To, to: step.Shifts[0].To})
		case rb.Played, rb.Acted:
			for _, shift := range step.Shifts {
				wakes = append(wakes, wake{from: shift.From, to: shift.To})
			}
			for _, die := range step.Sunk {
				if step.From != (rb.Point{}) {
					wakes = append(wakes, wake{step.From, f.table.Ship(die).Point, true})
				}
			}
		}
	}
	return wakes
}
