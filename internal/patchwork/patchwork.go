// Package patchwork sends HTML texts that are nearly alike, with each stretch that
// they share only once: as a set, or each as a patch to the last. gzip alone forgets
// a board before it has read the next.
package patchwork

import (
	"bytes"
	"strings"
)

// Patchwork is a set of named texts. Its JSON is read by a page's script.
type Patchwork struct {
	// Pieces are the texts' distinct tags, each with the text and end tags that follow it.
	Pieces []string `json:"pieces"`
	// Texts gives each text as runs of pieces: the first one's place, and the place after the last.
	Texts map[string][][2]int `json:"texts"`

	places map[string]int
}

// New is an empty Patchwork.
func New() *Patchwork {
	return &Patchwork{Pieces: []string{}, Texts: map[string][][2]int{}, places: map[string]int{}}
}

// Add packs a text under a name.
func (p *Patchwork) Add(name string, html []byte) {
	runs := [][2]int{}
	for len(html) > 0 {
		piece := html[:pieceLength(html)]
		html = html[len(piece):]
		if last := len(runs) - 1; last >= 0 && p.follows(runs[last][1], piece) {
			runs[last][1]++
			continue
		}
		place, known := p.places[string(piece)]
		if !known {
			place = p.append(piece)
		}
		runs = append(runs, [2]int{place, place + 1})
	}
	p.Texts[name] = runs
}

// follows reports whether the piece stands at a place. At the end it is put there,
// though it may be known, so that the first text is one run.
func (p *Patchwork) follows(place int, piece []byte) bool {
	if place == len(p.Pieces) {
		if _, known := p.places[string(piece)]; !known || len(p.Texts) == 0 {
			p.append(piece)
		}
	}
	return place < len(p.Pieces) && p.Pieces[place] == string(piece)
}

func (p *Patchwork) append(lent []byte) int {
	piece := string(lent)
	if _, known := p.places[piece]; !known {
		p.places[piece] = len(p.Pieces)
	}
	p.Pieces = append(p.Pieces, piece)
	return len(p.Pieces) - 1
}

// Text unpacks a text.
func (p *Patchwork) Text(name string) string {
	var text strings.Builder
	for _, run := range p.Texts[name] {
		text.WriteString(strings.Join(p.Pieces[run[0]:run[1]], ""))
	}
	return text.String()
}

// pieceLength reaches up to the next "<" that is not an end tag's.
func pieceLength(html []byte) int {
	for i := 0; ; {
		next := bytes.IndexByte(html[i+1:], '<')
		if next < 0 {
			return len(html)
		}
		if i += 1 + next; i+1 == len(html) || html[i+1] != '/' {
			return i
		}
	}
}
