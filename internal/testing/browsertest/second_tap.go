package browsertest

import (
	"reflect"
	"time"
)

// DoubleTapGap is the time between the taps of a hasty finger.
const DoubleTapGap = 220 * time.Millisecond

// Finger taps one place again and again. Its taps carry their own times, so a
// busy machine cannot stretch the gap between two of them.
type Finger struct {
	page *Page
	x, y float64
	last time.Time
}

// FingerOn holds a finger over a control, at a fraction of its width.
func (p *Page) FingerOn(selector string, across float64) *Finger {
	p.t.Helper()
	p.Until(`typeof lastTap != "object" || Date.now() > lastTap.until + 5`)
	x, y := p.aimAt(selector, "")
	x = Eval[float64](p, call(`(s, x, y, across) => {
		const box = document.elementFromPoint(x, y).closest(s).getBoundingClientRect();
		return box.left + box.width * across;
	}`, selector, x, y, across))
	return &Finger{page: p, x: x, y: y}
}

// Move shifts the finger by so many pixels.
func (f *Finger) Move(right, down float64) { f.x, f.y = f.x+right, f.y+down }

// Over names the link or button under the finger: its move, its pick or its text.
func (f *Finger) Over() string {
	f.page.t.Helper()
	return Eval[string](f.page, call(`(x, y) => {
		const control = document.elementFromPoint(x, y).closest("a, button");
		return control?.value || control?.dataset.pick || control?.textContent.trim() || "";
	}`, f.x, f.y))
}

// Tap taps now, and waits for the board that answers.
func (f *Finger) Tap() Board {
	f.page.t.Helper()
	before := f.page.Board()
	f.Touch()
	return f.page.WaitBoard("an answer to the tap", func(b Board) bool { return !reflect.DeepEqual(b, before) })
}

// Touch taps now, and waits for nothing.
func (f *Finger) Touch() {
	f.page.t.Helper()
	f.last = time.Now()
	f.page.tapAt(f.x, f.y, f.last)
}

// Again taps so long after the last tap, and waits until the page has heard it.
func (f *Finger) Again(gap time.Duration) {
	f.page.t.Helper()
	f.last = f.last.Add(gap)
	time.Sleep(time.Until(f.last))
	Eval[bool](f.page, `(addEventListener("click", () => (window.unheard = false), {capture: true, once: true}), window.unheard = true)`)
	f.page.tapAt(f.x, f.y, f.last)
	f.page.Until("!window.unheard")
}

// DoubleTap taps twice and a third time, and fails the test unless only the first
// tap counts. It returns what the others landed on, as Over names it.
func (f *Finger) DoubleTap() string {
	f.page.t.Helper()
	answer := f.Tap()
	under := f.Over()
	for range 2 {
		f.Again(DoubleTapGap)
		if after := f.page.Board(); !reflect.DeepEqual(after, answer) {
			f.page.t.Fatalf("a second tap pressed %q: the board went from\n%+v to\n%+v", under, answer, after)
		}
	}
	return under
}
