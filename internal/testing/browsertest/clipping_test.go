package browsertest

import (
	"slices"
	"testing"
)

func TestClippedTextIsNoticedAndWholeTextIsNot(t *testing.T) {
	page := Open(t, Phone, serve(t, `<style>
			p, button, select { display: block; width: 50px; font: 16px/20px sans-serif } .line { white-space: nowrap }
			@media (min-width: 777px) { p { color: red } }
		</style>
		<p id="ellipsis" class="line" style="overflow:hidden;text-overflow:ellipsis">Ends in dots</p>
		<p id="clamp" style="display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden">Two lines are too few</p>
		<p id="caption" style="height:30px;overflow:auto">Half of a line</p>
		<button id="button"><span>Overboard</span></button>
		<p id="plate" style="height:20px;background:tan">Over the edge</p>
		<select id="choice"><option>A long choice</select>
		<svg width="200" height="60"><rect id="tag" width="40" height="30"/><text x="20" y="20" text-anchor="middle">Wide tag</text>
			<g><text x="170" y="50">Off the map</text></g><g><circle cx="100" cy="20" r="15"/><text x="95" y="25">7</text></g></svg>
		<hr style="width:900px">

		<p style="overflow:hidden;background:tan">It all fits here</p>
		<p class="line" style="overflow:auto;background:tan">This one scrolls</p>
		<p class="line" style="overflow:hidden;visibility:hidden">Nobody sees this</p>
		<p class="line" style="overflow:hidden;width:1px;height:1px">This is only spoken</p>
		<button style="position:relative">Go<b style="position:absolute;left:100%">Badge</b></button>`))
	want := []string{
		`"Ends in dots" is cut by p#ellipsis`, `"Two lines are too few" is cut by p#clamp`,
		`"Half of a line" is cut by p#caption`, `"Overboard" spills out of button#button`, `"Over the edge" spills out of p#plate`,
		`"Wide tag" leaves its rect#tag`, `"Off the map" leaves its chart`, `"A long choice" is cut by select#choice`, sideways,
	}
	if got := page.Clipped(); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
	for _, width := range []int{320, 776, 777, 900, 1920} {
		if !slices.ContainsFunc(page.screens(), func(screen Device) bool { return screen.Width == width }) {
			t.Errorf("no screen is %d px wide", width)
		}
	}
}
