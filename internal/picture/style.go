package picture

import (
	"image/color"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// style is the inherited presentation attributes. It is comparable, to key the cache.
type style struct {
	fill, stroke                        paint
	colour                              color.NRGBA
	fillOpacity, strokeOpacity          float64
	strokeWidth, miterLimit, dashOffset float64
	lineCap, lineJoin, dashes           string
	evenOdd, hidden, strokeFirst        bool
	font
}

type font struct {
	size, spacing float64
	bold          bool
	// display marks the site's Grenze, which is always bold.
	display          bool
	anchor, baseline string
}

// paint is a fill or a stroke. The zero paint is none.
type paint struct {
	colour   color.NRGBA
	current  bool
	gradient *element
}

var (
	black        = color.NRGBA{A: 0xff}
	initialStyle = style{
		fill: paint{colour: black}, colour: black, fillOpacity: 1, strokeOpacity: 1,
		strokeWidth: 1, miterLimit: 4, font: font{size: 16},
	}
)

// with returns the style of a child element.
func (s style) with(e *element) style {
	for _, attribute := range e.attributes {
		value := strings.TrimSpace(attribute.Value)
		if value == "" || value == "inherit" {
			continue
		}
		switch attribute.Name.Local {
		case "fill":
			s.fill = parsePaint(value, e.document, s.fill)
		case "stroke":
			s.stroke = parsePaint(value, e.document, s.stroke)
		case "color":
			s.colour = parseColour(value, s.colour)
		case "fill-opacity":
			s.fillOpacity = fraction(value, s.fillOpacity)
		case "stroke-opacity":
			s.strokeOpacity = fraction(value, s.strokeOpacity)
		case "stroke-width":
			s.strokeWidth = length(value, 1, s.strokeWidth)
		case "stroke-miterlimit":
			s.miterLimit = length(value, 1, s.miterLimit)
		case "stroke-dashoffset":
			s.dashOffset = length(value, 1, s.dashOffset)
		case "stroke-linecap":
			s.lineCap = value
		case "stroke-linejoin":
			s.lineJoin = value
		case "stroke-dasharray":
			s.dashes = value
		case "fill-rule":
			s.evenOdd = value == "evenodd"
		case "visibility":
			s.hidden = value != "visible"
		case "paint-order":
			s.strokeFirst = strings.HasPrefix(value, "stroke")
		case "font-size":
			s.size = typeLength(value, s.size, s.size, s.size)
		case "letter-spacing":
			s.spacing = typeLength(value, s.size, s.size, 0)
		case "font-weight":
			s.bold = strings.HasPrefix(value, "bold") || length(value, 1, 0) >= 600
		case "font-family":
			s.display = strings.Contains(value, "Grenze")
		case "class":
			s.display = s.display || strings.Contains(value, "lettering") || strings.Contains(value, "font-display")
		case "text-anchor":
			s.anchor = value
		case "dominant-baseline", "alignment-baseline":
			s.baseline = value
		}
	}
	return s
}

// cutURL splits a paint such as "url(#sea) blue".
func cutURL(value string) (address, fallback string, found bool) {
	if value, found = strings.CutPrefix(value, "url("); !found {
		return "", "", false
	}
	address, fallback, _ = strings.Cut(value, ")")
	return strings.Trim(address, `"' `), strings.TrimSpace(fallback), true
}

func parsePaint(value string, doc *document, inherited paint) paint {
	if address, fallback, found := cutURL(value); found {
		if e := doc.resolve(address); e != nil && strings.HasSuffix(e.name, "Gradient") {
			return paint{gradient: e}
		}
		return parsePaint(fallback, doc, paint{})
	}
	if strings.EqualFold(value, "currentColor") {
		return paint{current: true}
	}
	if colour, ok := readColour(value); ok {
		return paint{colour: colour}
	}
	return inherited
}

func parseColour(value string, fallback color.NRGBA) color.NRGBA {
	if colour, ok := readColour(value); ok {
		return colour
	}
	return fallback
}

func readColour(value string) (color.NRGBA, bool) {
	value = strings.ToLower(value)
	if digits, found := strings.CutPrefix(value, "#"); found {
		return hexColour(digits)
	}
	if function, arguments, _ := strings.Cut(value, "("); function == "rgb" || function == "rgba" {
		parts := strings.FieldsFunc(arguments, func(r rune) bool { return strings.ContainsRune(" ,/)", r) })
		if len(parts) < 3 {
			return color.NRGBA{}, false
		}
		parts = append(parts, "1")
		channel := func(i int) uint8 { return uint8(min(255, max(0, length(parts[i], 255, 0))) + 0.5) }
		return color.NRGBA{channel(0), channel(1), channel(2), uint8(255*fraction(parts[3], 1) + 0.5)}, true
	}
	named, found := colornames.Map[value]
	return color.NRGBA(named), found || value == "none" || value == "transparent"
}

func hexColour(digits string) (color.NRGBA, bool) {
	if len(digits) == 3 || len(digits) == 6 {
		digits += "ff"[:len(digits)/3]
	}
	n, err := strconv.ParseUint(digits, 16, 32)
	if len(digits) == 4 {
		nibble := func(shift int) uint8 { return uint8(n>>shift&0xf) * 0x11 }
		return color.NRGBA{nibble(12), nibble(8), nibble(4), nibble(0)}, err == nil
	}
	return color.NRGBA{uint8(n >> 24), uint8(n >> 16), uint8(n >> 8), uint8(n)}, err == nil && len(digits) == 8
}
