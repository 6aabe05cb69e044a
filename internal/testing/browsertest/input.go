package browsertest

import (
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"quarterdeck/internal/testing/apptest"
)

// wouldDrop asks page.js, and allows for a touch being rounded to a pixel.
const wouldDrop = `(x, y) => typeof isSecondTap == "function" &&
	[-1, 1].some(dx => [-1, 1].some(dy =>
		isSecondTap({x: x + dx, y: y + dy, target: document.elementFromPoint(x, y), timeStamp: performance.now() - 5})))`

// aim finds a point where a finger would land on a match. It scrolls as a person
// can: not sideways on the page, and not inside a box that hides its overflow.
// It avoids a point where the page would drop the tap as a second one. Off the
// chart, where nothing hangs on the exact point, it tries another before it waits.
const aim = `(selector, text) => {
	const matches = [...document.querySelectorAll(selector)].filter(e => e.textContent.includes(text));
	let why = "nothing matches";
	const pointOn = target => {
		const box = target.getBoundingClientRect();
		let tooSoon;
		points: for (const fy of [.5, .25, .75, .1, .9]) for (const fx of [.5, .25, .75, .1, .9]) {
			const x = box.left + box.width * fx, y = box.top + box.height * fy;
			const hit = document.elementFromPoint(x, y);
			if (!hit || !(target.contains(hit) || hit.closest("label")?.control == target)) {
				why = hit ? "it is covered by " + hit.outerHTML.slice(0, 120) : "it is off the screen";
				continue;
			}
			if (!(` + wouldDrop + `)(x, y)) return {x, y};
			tooSoon = {why: "it would be a second tap"};
			if (target.closest("#chart svg")) break points;
		}
		return tooSoon;
	};
	const scrollTo = target => {
		const offset = (start, size, from, room) => start + size / 2 - from - room / 2;
		for (let parent = target.parentElement; parent; parent = parent.parentElement) {
			const style = getComputedStyle(parent), frame = parent.getBoundingClientRect(), box = target.getBoundingClientRect();
			parent.scrollBy({
				left: /auto|scroll/.test(style.overflowX) ? offset(box.left, box.width, frame.left, frame.width) : 0,
				top: /auto|scroll/.test(style.overflowY) ? offset(box.top, box.height, frame.top, frame.height) : 0,
				behavior: "instant"});
		}
		const box = target.getBoundingClientRect();
		scrollBy({top: offset(box.top, box.height, 0, innerHeight), behavior: "instant"});
	};
	const moving = target => document.getAnimations().some(a =>
		a.playState == "running" && a.effect.getComputedTiming().endTime < Infinity && a.effect.target?.contains(target));
	// A page without scripts holds its buttons back for a moment, and this tap is meant.
	for (const a of document.getAnimations()) if (a.animationName == "second-tap") a.finish();
	for (const target of matches) {
		if (!target.checkVisibility() || target.disabled) { why = "it is hidden or disabled"; continue; }
		if (moving(target)) { why = "it keeps moving"; continue; }
		const point = pointOn(target);
		if (point) return point;
		scrollTo(target);
	}
	return {why};
}`

// steadyAim also waits out what a script moves, such as a camera. A click through
// WebDriver takes long enough to miss it.
const steadyAim = `async (selector, text) => {
	const aim = ` + aim + `, first = aim(selector, text);
	for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
	const second = aim(selector, text);
	return second.why || (first.x == second.x && first.y == second.y) ? second : {why: "it keeps moving"};
}`

// Tap touches or clicks the first match that a person could reach. One that is
// covered, hidden or beyond the side of the screen fails the test.
func (p *Page) Tap(selector string) {
	p.t.Helper()
	p.TapText(selector, "")
}

// TapText taps a match that holds the text.
func (p *Page) TapText(selector, text string) {
	p.t.Helper()
	p.TapAt(p.aimAt(selector, text))
}

func (p *Page) aimAt(selector, text string) (x, y float64) {
	p.t.Helper()
	var point struct {
		X, Y float64
		Why  string
	}
	script := aim
	if p.Rod == nil && !p.device.NoScripts {
		script = steadyAim
	}
	if !apptest.Poll(func() bool {
		point.Why = ""
		if err := p.eval(&point, call(script, selector, text)); err != nil {
			point.Why = err.Error()
		}
		return point.Why == ""
	}) {
		p.giveUp("cannot tap %s %s: %s", selector, text, point.Why)
	}
	return point.X, point.Y
}

// TapAt touches or clicks a point of the viewport at once, even as a second tap.
func (p *Page) TapAt(x, y float64) {
	p.t.Helper()
	p.tapAt(x, y, time.Now())
}

func (p *Page) tapAt(x, y float64, when time.Time) {
	p.t.Helper()
	p.must(p.driver.tap(x, y, when))
}

// Fill taps a field and replaces its text.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.Tap(selector)
	p.Until(call(`s => document.activeElement.matches(s) && (document.activeElement.select(), true)`, selector))
	p.Type(text)
}

// Choose picks an option of a visible select. Its list is not part of the page,
// so it cannot be tapped.
func (p *Page) Choose(selector, value string) {
	p.t.Helper()
	p.Until(call(`(s, value) => {
		const select = document.querySelector(s);
		select.value = value;
		return select.checkVisibility() && select.value == value && select.dispatchEvent(new Event("change", {bubbles: true}));
	}`, selector, value))
}

// Type enters text where the focus is.
func (p *Page) Type(text string) {
	p.t.Helper()
	p.must(proto.InputInsertText{Text: text}.Call(p.tab()))
}

// Press presses and releases keys, one after the other.
func (p *Page) Press(keys ...input.Key) {
	p.t.Helper()
	p.must(p.Rod.Keyboard.Type(keys...))
}

// TabTo presses Tab until the focus is on a match, which must be visible. Like a person,
// it holds Shift if every match lies behind the focus.
func (p *Page) TabTo(selector string) {
	p.t.Helper()
	// One board has over 200 stops. Twice round allows for boxes that scroll, which are stops too.
	stops := Eval[int](p, `document.querySelectorAll("a, button, input, select, textarea, summary, [tabindex]").length`)
	const behind = `s => [...document.querySelectorAll(s)].every(e => e.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING)`
	if Eval[bool](p, call(behind, selector)) {
		keyboard := p.Rod.Keyboard
		p.must(keyboard.Press(input.ShiftLeft))
		defer func() { p.must(keyboard.Release(input.ShiftLeft)) }()
	}
	for range 2 * (stops + 1) {
		if Eval[bool](p, call(`s => document.activeElement.matches(s) && document.activeElement.checkVisibility()`, selector)) {
			return
		}
		p.Press(input.Tab)
	}
	p.giveUp("the Tab key never reaches %s", selector)
}
