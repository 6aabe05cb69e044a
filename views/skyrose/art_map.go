package skyrose

import (
	"fmt"
	"math"
	"strings"

	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

var grounds = [...]struct{ fill, edge, scenery string }{
	sky.Keep:       {"#8a5a3c", "#5e3a24", ""},
	sky.Canyon:     {"#f4d160", "#c49a2c", "mesa"},
	sky.Fields:     {"#d9573a", "#a1351f", "embers"},
	sky.River:      {"#4fa5e6", "#2c76b8", "ripples"},
	sky.Mountains:  {"#b9a2d9", "#8669b0", "peak"},
	sky.Forest:     {"#6cb866", "#3f8a48", "tree"},
	sky.Beach:      {"#f1dda8", "#cdb170", "shell"},
	sky.HomeIsland: {"#a9cf7c", "#a9cf7c", ""},
}

func spacesOf(terrain sky.Terrain) (spaces []sky.Hex) {
	for _, h := range sky.Hexes {
		if h.Terrain() == terrain {
			spaces = append(spaces, h)
		}
	}
	return spaces
}

// mapSymbol draws all of the map that never changes.
func mapSymbol() string {
	var out strings.Builder
	fmt.Fprintf(&out, `<symbol id="map" viewBox="0 0 %d %d"><path d="M0 0h%[1]dv%[2]dH0z" fill="%[3]s"/><g stroke-linejoin="round">`, mapWidth, mapHeight, seaBlue)
	drawSea(&out)
	drawCourses(&out)
	for terrain := sky.Keep; terrain <= sky.HomeIsland; terrain++ {
		ground, spaces := grounds[terrain], spacesOf(terrain)
		if ground.fill != "" {
			fmt.Fprintf(&out, `<path d="%s" fill="%s" stroke="%s" stroke-width="2"/>`, outlines(spaces), ground.fill, ground.edge)
		}
		for i, h := range spaces {
			switch {
			case terrain == sky.Beach && i%5 == 0:
				out.WriteString(stamp("palm", centre(h), 46))
			case ground.scenery != "" && (terrain != sky.Beach || i%3 == 0):
				out.WriteString(stamp(ground.scenery, centre(h), 42+i%3*4))
			}
		}
	}
	treasures := map[sky.Hex]string{sky.HexAt(1, -13): "wreck", sky.HexAt(-1, 13): "raft", sky.HexAt(24, 0): "store", sky.HexAt(-24, 0): "store"}
	for _, h := range spacesOf(sky.Reef) {
		if treasure, guarded := treasures[h]; guarded {
			out.WriteString(stamp(treasure, centre(h), 56))
		} else {
			out.WriteString(stamp("rock", centre(h), 64))
		}
	}
	drawBorder(&out)
	return out.String() + "</g></symbol>"
}

func drawSea(out *strings.Builder) {
	island := centre(sky.Castle)
	for _, radius := range []int{640, 540, 460} {
		fmt.Fprintf(out, `<circle cx="%d" cy="%d" r="%d" fill="#7fd6e0" opacity=".13"/>`, island.X, island.Y, radius)
	}
	for _, reef := range []sky.Hex{sky.HexAt(0, -12), sky.HexAt(0, 12), sky.HexAt(-22, 0), sky.HexAt(22, 0)} {
		for _, radius := range []int{160, 120} {
			fmt.Fprintf(out, `<circle cx="%d" cy="%d" r="%d" fill="#4fe0c0" opacity=".16"/>`, centre(reef).X, centre(reef).Y, radius)
		}
	}
	fmt.Fprintf(out, `<path d="%s" fill="none" stroke="#fff" stroke-opacity=".14" stroke-width="1.5"/>`, outlines(spacesOf(sky.Sea)))
	out.WriteString(`<g opacity=".3">`)
	for i, h := range spacesOf(sky.Sea) {
		if i*i%13 == 3 && i%2 == 0 {
			out.WriteString(stamp("ripples", centre(h), 40))
		}
	}
	out.WriteString(`</g><g opacity=".75">` + stamp("compass", centre(sky.HexAt(11, -11)), 150) + stamp("compass", centre(sky.HexAt(-11, 11)), 150) + `</g>`)
	coasts := outlines(append(spacesOf(sky.Beach), spacesOf(sky.HomeIsland)...))
	fmt.Fprintf(out, `<path d="%s" stroke="#c9f3f0" stroke-width="30" opacity=".45"/><path d="%[1]s" stroke="#f1dda8" stroke-width="13"/>`, coasts)
}

// drawCourses points from each home to the castle, which the opening view does not reach.
func drawCourses(out *strings.Builder) {
	castle := centre(sky.Castle)
	for _, kingdom := range sky.Kingdoms {
		home := centre(kingdom.Home())
		bearing := math.Atan2(float64(castle.Y-home.Y), float64(castle.X-home.X)) * 180 / math.Pi
		fmt.Fprintf(out, `<path transform="%s rotate(%.0f)" d="%s" fill="#f9b9cf" stroke="#8c2450" stroke-width="2" opacity=".75"/>`,
			ui.At(home), bearing, "M236-16l26 16-26 16 7-16zM290-19l31 19-31 19 8-19zM348-23l38 23-38 23 10-23z")
	}
}

func drawBorder(out *strings.Builder) {
	frame := fmt.Sprintf("M8 8H%dV%dH8z", mapWidth-8, mapHeight-8)
	fmt.Fprintf(out, `<g fill="none"><path d="%s" stroke="%s" stroke-width="18"/><path d="%[1]s" stroke="#e3b64e" stroke-width="12"/>`+
		`<path d="%[1]s" stroke="#8c2450" stroke-width="5" stroke-dasharray="30 30"/></g>`, frame, ink)
	for _, corner := range []ui.Point{{X: 18, Y: 18}, {X: mapWidth - 18, Y: 18}, {X: 18, Y: mapHeight - 18}, {X: mapWidth - 18, Y: mapHeight - 18}} {
		out.WriteString(tinted("#f48fb4", stamp("clover", corner, 40)))
	}
}
