package skyrose

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"testing/fstest"

	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

//go:embed art drawings
var files embed.FS

// art.svg is put together at start-up, so that the map and the cards are always
// those of the rules.
var art = func() ui.Art {
	drawn := inked(read("drawings/pieces.svg") + read("drawings/motifs.svg") + cardDrawings())
	var symbols strings.Builder
	for _, each := range drawn {
		symbols.WriteString(each.symbol)
	}
	sheet := `<svg xmlns="http://www.w3.org/2000/svg">` + symbols.String() + mapSymbol() + marketSymbols() + dieSymbols() + "</svg>"
	return ui.NewArt(sky.Game.ID, fstest.MapFS{
		"art/art.svg":     {Data: []byte(sheet)},
		"art/cover.svg":   {Data: []byte(standalone(read("drawings/cover.svg"), drawn))},
		"art/board.css":   {Data: []byte(read("art/board.css"))},
		"art/board.js":    {Data: []byte(read("art/board.js"))},
		"art/sounds.json": {Data: []byte(read("art/sounds.json"))},
	})
}()

// A drawing is a symbol of art.svg.
type drawing struct{ id, symbol string }

func read(name string) string {
	content, _ := files.ReadFile(name) // The embed directive ensures that it exists.
	return string(content)
}

// inked reads drawings, one to a line, and gives each the same frame and outline.
func inked(source string) (drawings []drawing) {
	const frame = `<symbol id="%s" viewBox="0 0 64 64"><g stroke="` + ink + `" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">%s</g></symbol>`
	for line := range strings.Lines(source) {
		if rest, found := strings.CutPrefix(strings.TrimSpace(line), `<symbol id="`); found {
			id, shapes, _ := strings.Cut(strings.TrimSuffix(rest, "</symbol>"), `">`)
			drawings = append(drawings, drawing{id, fmt.Sprintf(frame, id, shapes)})
		}
	}
	return drawings
}

// standalone copies into a picture the symbols that it uses, since an image may
// load no other file. A drawing stands after those that it is made of.
func standalone(picture string, drawings []drawing) string {
	for _, drawn := range slices.Backward(drawings) {
		if strings.Contains(picture, `href="#`+drawn.id+`"`) {
			picture = strings.Replace(picture, "</svg>", drawn.symbol+"</svg>", 1)
		}
	}
	return picture
}

// stamp places one symbol of art.svg in another, centred on a point.
func stamp(id string, centre ui.Point, size int) string {
	return fmt.Sprintf(`<use href="#%s" x="%d" y="%d" width="%d" height="%d"/>`, id, centre.X-size/2, centre.Y-size/2, size, size)
}

func tinted(colour, content string) string { return `<g color="` + colour + `">` + content + `</g>` }

var middle = ui.Point{X: 32, Y: 32}

func dieSymbols() string {
	const centre, diagonal, cross, sides = "M32 30h.1", "M19 43h.1M45 17h.1", "M19 17h.1M45 43h.1", "M19 30h.1M45 30h.1"
	var out strings.Builder
	for i, pips := range []string{centre, diagonal, centre + diagonal, diagonal + cross, centre + diagonal + cross, diagonal + cross + sides} {
		fmt.Fprintf(&out, `<symbol id="d6-%d" viewBox="0 0 64 64">%s<path d="%s" stroke="%s" stroke-width="10" stroke-linecap="round"/></symbol>`,
			i+1, stamp("d6", middle, 64), pips, ink)
	}
	return out.String()
}
