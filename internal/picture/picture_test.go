package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"quarterdeck/static"
)

var testArt = static.Mount("picture-test", fstest.MapFS{"art.svg": {Data: []byte(`<svg xmlns="http://www.w3.org/2000/svg">
<defs><rect id="half" width="5" height="10"/></defs>
<symbol id="flag" viewBox="0 0 10 10"><use href="#half" fill="currentColor"/><use href="#half" x="5"/></symbol>
<symbol id="stretched" viewBox="0 0 10 10" preserveAspectRatio="none"><rect width="10" height="10"/></symbol>
<symbol id="clipped" viewBox="0 0 10 10"><rect x="-20" y="-20" width="50" height="50"/></symbol>
<symbol id="spilling" viewBox="0 0 10 10" overflow="visible"><rect width="20" height="10"/></symbol>
<symbol id="loop"><use href="#loop"/><use href="#loop"/></symbol>
</svg>`)}}).URL("art.svg")

func chart(content string) []byte {
	return []byte(`<svg viewBox="0 0 100 100">` + strings.ReplaceAll(content, "ART", testArt) + `</svg>`)
}

func decoded(t *testing.T, svg []byte, width int) image.Image {
	t.Helper()
	encoded, err := PNG(svg, width)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

const sea, red, lime, blue = 0x0d2740, 0xff0000, 0x00ff00, 0x0000ff

// near allows for rounding and the palette.
func near(got color.Color, want int) bool {
	r, g, b, _ := got.RGBA()
	off := func(channel uint32, shift int) int { d := int(channel>>8) - want>>shift&0xff; return max(d, -d) }
	return max(off(r, 16), off(g, 8), off(b, 0)) <= 4
}

type probes map[image.Point]int

var scenes = []struct {
	name, content string
	want          probes
}{
	{"rounded rect", `<rect x="10" y="10" width="80" height="80" rx="30" fill="red"></rect>`, probes{{10, 50}: red, {9, 50}: sea, {13, 13}: sea}},
	{"circle and ellipse", `<circle cx="20" cy="20" r="15" fill="#f00"/><ellipse cx="60" cy="70" rx="30" ry="10" fill="rgb(0, 100%, 0)"/>`, probes{{20, 7}: red, {7, 7}: sea, {86, 70}: lime, {60, 82}: sea}},
	{"polygon and polyline", `<polygon points="0,0 50,0 0,50" fill="red"/><polyline points="60,10 90,10 90,90" fill="none" stroke="lime" stroke-width="6"/>`, probes{{20, 20}: red, {30, 30}: sea, {92, 7}: lime, {75, 50}: sea}},
	{"arcs with packed flags", `<path d="M10 50a20 20 0 0140 0zm40 0a1 1 0 0 0 40 0z" fill="red"/>`, probes{{30, 33}: red, {30, 60}: sea, {70, 67}: red, {70, 40}: sea}},
	{"smooth curves", `<path d="M0 30q25-40 50 0t50 0zM0 75c0-20 50-20 50 0s50 20 50 0z" fill="red"/>`, probes{{25, 12}: red, {75, 47}: red, {75, 52}: sea, {75, 87}: red, {75, 92}: sea}},
	{"a path stops at its fault", `<path d="M0 0h50v50H0L9 oops" fill="red"/>`, probes{{5, 45}: red, {60, 25}: sea}},
	{"fill rules", `<path d="M0 0h40v40H0zM10 10h20v20H10z" fill="red" fill-rule="evenodd"/><path d="M50 0h40v40H50zM60 10h20v20H60z" fill="red"/>`, probes{{5, 5}: red, {20, 20}: sea, {70, 20}: red}},
	{"caps", `<g stroke="red" stroke-width="20"><line x1="30" x2="70" y1="15" y2="15"/><path d="M30 50h40" stroke-linecap="round"/><path d="M30 85h40" stroke-linecap="square"/></g>`, probes{{28, 15}: sea, {22, 50}: red, {21, 41}: sea, {21, 76}: red}},
	{"joins", `<g stroke="red" stroke-width="20" fill="none"><path d="M0 20h30v20"/><path d="M50 20h30v20" stroke-linejoin="round"/><path d="M0 70h30v20" stroke-linejoin="bevel"/></g>`, probes{{38, 11}: red, {88, 11}: sea, {85, 14}: red, {36, 63}: sea}},
	{"dashes and dots", `<g stroke="red" stroke-width="10"><path d="M0 10h100" stroke-dasharray="20" stroke-dashoffset="-10"/><g stroke-linecap="round"><path d="M10 50h80" stroke-dasharray="0 30"/><path d="M50 80h0"/></g></g>`, probes{{5, 10}: sea, {15, 10}: red, {35, 10}: sea, {10, 50}: red, {40, 50}: red, {25, 50}: sea, {50, 80}: red}},
	{"transforms", `<g transform="translate(50) rotate(90 0 10), scale(2 1)"><rect width="10" height="10" fill="red"/></g><path d="M0 0h10v10H0z" fill="lime" transform="matrix(1 0 0 1 0 60) skewX(45)"/>`, probes{{55, 28}: red, {55, 5}: sea, {16, 68}: lime, {2, 68}: sea}},
	{"a group fades as one", `<rect width="100" height="100" fill="white"/><g opacity=".5"><rect width="60" height="50"/><rect x="40" width="60" height="50"/></g><rect y="50" width="50" height="50" fill="#00000080" fill-opacity=".5"/>`, probes{{20, 20}: 0x808080, {50, 20}: 0x808080, {20, 70}: 0xbfbfbf}},
	{"unseen things", `<g fill="red"><title>x</title><g opacity="0"><circle r="200"/></g><circle r="200" display="none"/><defs><circle r="200"/></defs><foreignObject><button disabled><br><circle r="200"/></button></foreignObject><use href="/static/none.svg#x"/><g visibility="hidden"><circle r="200"/><circle r="20" visibility="visible"/></g></g>`, probes{{50, 50}: sea, {5, 5}: red}},
	{"symbols inherit paint", `<g fill="blue"><use href="ART#flag" width="40" height="40" color="red"/><use href="ART#flag" y="50" width="40" height="40" color="lime"/></g>`, probes{{10, 20}: red, {30, 20}: blue, {10, 70}: lime, {10, 45}: sea}},
	{"aspect ratios", `<g fill="red"><use href="ART#flag" width="100" height="20"/><use href="ART#stretched" y="50" width="100" height="20"/></g>`, probes{{55, 10}: red, {65, 10}: sea, {95, 60}: red}},
	{"overflow", `<g fill="red"><use href="ART#clipped" width="20" height="20"/><use href="ART#spilling" y="30" width="20" height="20"/><use href="ART#clipped" width="20" height="20" transform="translate(70 60) rotate(45)"/></g>`, probes{{19, 10}: red, {20, 10}: sea, {35, 40}: red, {70, 74}: red, {59, 63}: sea}},
	{"nested svg", `<svg x="50" y="50" width="40" height="40" viewBox="10 10 2 2"><rect x="11" y="10" width="100%" height="50%" fill="red"/></svg>`, probes{{80, 60}: red, {60, 60}: sea, {80, 80}: sea, {95, 60}: sea}},
	{"linear gradient", `<linearGradient id="g" x2="0" y2="1"><stop offset=".2" stop-color="red"/><stop offset="80%" stop-color="blue"/></linearGradient><rect y="20" width="100" height="61" fill="url(#g)"/>`, probes{{50, 25}: red, {50, 50}: 0x800080, {50, 78}: blue}},
	{"gradient across", `<linearGradient id="g"><stop offset=".2" stop-color="red"/><stop offset=".8" stop-color="blue"/></linearGradient><rect width="100" height="100" fill="url(#g)"/>`, probes{{10, 50}: red, {90, 50}: blue}},
	{"radial gradient", `<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="3" cy="3" r="2"><stop offset=".5" stop-color="red"/><stop offset="1" stop-color="red" stop-opacity="0"/></radialGradient><use href="ART#stretched" fill="url(#g)"/>`, probes{{30, 36}: red, {30, 55}: sea}},
	{"text over its stroke", `<text x="50" y="50" font-size="100" font-weight="700" text-anchor="middle" dominant-baseline="central" fill="red" stroke="lime" stroke-width="12" paint-order="stroke">H</text>`, probes{{26, 50}: red, {74, 50}: red, {17, 50}: lime, {50, 25}: sea}},
}

func TestScenesHaveTheRightPixels(t *testing.T) {
	for _, scene := range scenes {
		t.Run(scene.name, func(t *testing.T) {
			picture := decoded(t, chart(scene.content), 100)
			for at, want := range scene.want {
				if got := picture.At(at.X, at.Y); !near(got, want) {
					t.Errorf("%v is %v, want #%06x", at, got, want)
				}
			}
		})
	}
}

// inked is the box round all that is not sea.
func inked(picture image.Image) (area image.Rectangle) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if !near(picture.At(x, y), sea) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestTextIsSetAsABrowserSetsIt(t *testing.T) {
	set := func(text string) image.Rectangle {
		return inked(decoded(t, chart(`<text x="90" y="50" fill="white" text-anchor="end">`+text+`</text>`), 100))
	}
	want := set("H &amp; Ж")
	if want.Max.Y < 50 || want.Max.Y > 51 || want.Max.X < 88 || want.Max.X > 91 || want.Dx() < 35 {
		t.Errorf("the line covers %v", want)
	}
	for _, same := range []string{"\n H \t &#38; Ж ", "H <tspan>&amp;</tspan> Ж", "H海 &amp;\x01Ж🦜<title>Ship</title>"} {
		if got := set(same); got != want {
			t.Errorf("%q covers %v, want %v", same, got, want)
		}
	}
	if got := set(`H &amp; Ж<tspan x="90" dy="2em">H</tspan>`); got.Min != want.Min || got.Max.Y != 82 {
		t.Errorf("two lines cover %v", got)
	}
}

func TestLetteringTakesTheRoomThatGrenzeDoes(t *testing.T) {
	const inChromium = 207
	for _, face := range []string{`class="bones-lettering"`, `class="font-display"`, `font-family="Grenze, serif"`} {
		svg := `<svg viewBox="0 0 400 40"><g ` + face + `><text y="30" font-size="23" fill="white">The Windmill · Round 5</text></g></svg>`
		if width := inked(decoded(t, []byte(svg), 400)).Dx(); width > inChromium || width < inChromium*95/100 {
			t.Errorf("with %s the line is %d wide, want a little under %d", face, width, inChromium)
		}
	}
}

func TestTheHeightFollowsTheViewBox(t *testing.T) {
	picture := decoded(t, []byte(`<svg viewBox="-20 -10 40 30"><rect width="10" height="10" fill="red"/></svg>`), 80)
	if size, ink := picture.Bounds().Size(), inked(picture); size != image.Pt(80, 60) || ink != image.Rect(40, 20, 60, 40) {
		t.Errorf("the picture is %v, with ink at %v", size, ink)
	}
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	for _, bad := range []struct {
		svg, cause string
		width      int
	}{
		{"", "not a whole <svg>", 100},
		{`<svg viewBox="0 0 9 9"><g>`, "not a whole <svg>", 100},
		{"<p>Moves</p>", "does not begin with <svg>", 100},
		{`<svg viewBox="0 0 0 9"></svg>`, "viewBox", 100},
		{`<svg viewBox="0 0 1 1e9"></svg>`, "pixels", 100},
		{string(chart("")), "pixels", 0},
		{string(chart(`<use href="ART#loop"/>`)), "too complex", 100},
	} {
		if _, err := PNG([]byte(bad.svg), bad.width); err == nil || !strings.Contains(err.Error(), bad.cause) {
			t.Errorf("%q at %d gives %v, want %q", bad.svg, bad.width, err, bad.cause)
		}
	}
}

func TestAbsurdGeometryLeavesTheRestOfThePicture(t *testing.T) {
	for _, absurd := range []string{
		`<path d="M0 0L1e300 1e300 0 9" stroke="red"/>`,
		`<circle r="9" stroke="red" transform="scale(0)"/>`,
		`<path d="M0 0h90" stroke="red" stroke-dasharray="1e-9" stroke-dashoffset="1e30"/>`,
		`<path d="M0 0c0 0 0 0 0 0zzA1e-300 1 0 0 0 9 9" stroke="red"/>`,
		`<use href="ART#flag" transform="scale(1e300) scale(1e300)"/>`,
		`<use href="ART#flag" width="20000" height="20000"/>`,
	} {
		if got := decoded(t, chart(absurd+`<circle cx="50" cy="50" r="9" fill="lime"/>`), 100).At(50, 50); !near(got, lime) {
			t.Errorf("after %s the centre is %v", absurd, got)
		}
	}
}

func TestTheCacheStaysWithinItsBound(t *testing.T) {
	defer sprites.empty()
	for size := 500; size < 520; size++ {
		decoded(t, chart(fmt.Sprintf(`<use href="ART#stretched" width="%d" height="500"/>`, size)), 100)
	}
	sprites.mutex.Lock()
	defer sprites.mutex.Unlock()
	held := 0
	for _, art := range sprites.art {
		held += 4 * len(art.pixels)
	}
	if held > cacheBytes || held < cacheBytes/2 {
		t.Errorf("the cache holds %d bytes, with a bound of %d", held, cacheBytes)
	}
}

func TestPicturesAreTheSameColdWarmAndAtOnce(t *testing.T) {
	var all sync.WaitGroup
	for _, scene := range scenes {
		sprites.empty()
		want, _ := PNG(chart(scene.content), 100)
		for range 3 {
			all.Go(func() {
				if got, err := PNG(chart(scene.content), 100); err != nil || !bytes.Equal(got, want) {
					t.Errorf("%s differs the second time (error: %v)", scene.name, err)
				}
			})
		}
	}
	all.Wait()
}
