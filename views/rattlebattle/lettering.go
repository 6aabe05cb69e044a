package rattlebattle

import (
	"math"
	"strconv"
	"strings"
	"unicode"
)

// lettering is a face at a size. SVG neither wraps nor fits text, so the chart
// estimates its width, in the widest of the common system fonts.
type lettering struct{ stretch, size float64 }

var (
	bold    = lettering{1, 8.6}
	plain   = lettering{0.89, 8.6}
	display = lettering{0.72, 8.6}
)

func (l lettering) at(size float64) lettering { return lettering{l.stretch, size} }

func (l lettering) width(text string) (width float64) {
	for _, letter := range text {
		switch {
		case strings.ContainsRune("iíîïjlIÍ \u00a0.,:;’", letter):
			width += 0.36
		case strings.ContainsRune("frt!-", letter):
			width += 0.48
		case strings.ContainsRune("mwMW", letter) || letter >= firstWideLetter:
			width += 1.03
		case unicode.IsUpper(letter):
			width += 0.78
		default:
			width += 0.69
		}
	}
	return width * l.stretch * l.size
}

// firstWideLetter begins the scripts of East Asia.
const firstWideLetter = 0x2e80

// fitting is the largest font size, up to its own, at which text is no wider than its room.
func (l lettering) fitting(text string, room int) string {
	size := l.size * min(1, float64(room)/max(l.width(text), 1))
	return strconv.FormatFloat(math.Floor(size*10)/10, 'f', -1, 64)
}

// wrap breaks text into lines that are no wider than their room.
func (l lettering) wrap(text string, room int) []string {
	lines := []string{""}
	for word := range strings.SplitSeq(text, " ") {
		last := &lines[len(lines)-1]
		if *last != "" && l.width(*last+" "+word) > float64(room) {
			lines = append(lines, word)
		} else {
			*last = strings.TrimSpace(*last + " " + word)
		}
	}
	return lines
}
