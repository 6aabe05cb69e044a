package browsertest

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/go-rod/rod/lib/proto"
)

//go:embed clipping.js
var findClipped string

const sideways = "the page scrolls sideways"

// Clipped lists the visible text that is cut by overflow, an ellipsis or a line
// clamp, that spills out of its control or painted box, or that leaves its shape or
// chart, and says if the page scrolls sideways. It needs scripts on.
func (p *Page) Clipped() []string {
	p.t.Helper()
	return p.clippedAt(p.device.Width)
}

func (p *Page) clippedAt(width int) []string {
	p.t.Helper()
	return Eval[[]string](p, call(`async (width, sideways) =>
		[...await (`+findClipped+`)(), ...document.documentElement.scrollWidth > width ? [sideways] : []]`, width, sideways))
}

// breakpoints gives the widths on both sides of each one in the page's style sheets.
const breakpoints = `[...document.styleSheets].flatMap(sheet => [...sheet.cssRules])
	.flatMap(rule => [...(rule.media?.mediaText ?? "").matchAll(/(min|max)-width: (\d+)(px|r?em)/g)])
	.map(([, side, size, unit]) => size * (unit == "px" ? 1 : 16) + (side == "max"))
	.flatMap(first => [first - 1, first])`

// screens lists the common sizes and the page's own breakpoints. Between a phone and
// a laptop, a screen may be upright or on its side.
func (p *Page) screens() (screens []Device) {
	p.t.Helper()
	widths := append(Eval[[]int](p, breakpoints), 320, 360, 412, 900, 1366, 1920)
	slices.Sort(widths)
	for _, width := range slices.Compact(widths) {
		var heights []int
		switch {
		case width < 320:
		case width < 560:
			heights = []int{640}
		case width < 860:
			heights = []int{360, 1024}
		default:
			heights = []int{max(700, width*9/16)}
		}
		for _, height := range heights {
			screens = append(screens, Device{Width: width, Height: height})
		}
	}
	return screens
}

// AuditWidths resizes the page from 320 to 1920 px, and fails the test on all that
// is Clipped.
func (p *Page) AuditWidths(name string) {
	p.t.Helper()
	defer p.Use(p.device)
	// Painting each size would cost far more than laying it out.
	defer p.paint(!p.unpainted)
	p.paint(false)
	var faults []string
	sizes := map[string][]string{}
	for _, screen := range p.screens() {
		p.must(proto.EmulationSetDeviceMetricsOverride{
			Width: screen.Width, Height: screen.Height, DeviceScaleFactor: 1, Mobile: p.device.Touch, DontSetVisibleSize: true,
		}.Call(p.tab()))
		size := fmt.Sprintf("%dx%d", screen.Width, screen.Height)
		for _, fault := range p.clippedAt(screen.Width) {
			if sizes[fault] == nil {
				faults = append(faults, fault)
			}
			sizes[fault] = append(sizes[fault], size)
		}
	}
	for _, fault := range faults {
		p.t.Errorf("%s: %s at %s", name, fault, strings.Join(sizes[fault], ", "))
	}
}
