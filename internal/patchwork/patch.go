package patchwork

import (
	"bytes"
	"hash/maphash"
	"math/bits"
	"slices"
	"strconv"
	"sync"
)

// Outline is all that must be remembered of a text to send the next as a patch: a hash of each piece.
type Outline struct {
	// ID names the text to a reader who holds it.
	ID     string
	hashes []uint64
	parts  []part
}

// The seed is secret, so nobody can choose words that collide.
var hashSeed = maphash.MakeSeed()

// scratch is the memory that Patch works in.
type scratch struct {
	spots  []spot
	hashes []uint64
	slots  []int32
	patch  []byte
}

// spot is where a piece is.
type spot struct {
	// end is the offset at which it ends. A piece of a held part has no length.
	end int32
	// held is such a piece's place in the base, and for any other zero.
	held int32
}

var scratches = sync.Pool{New: func() any { return &scratch{} }}

// Patch lends use the HTML as a patch to the draft's base, or whole if that is nil, and returns its own outline.
//
// Both forms end in the comment <!--ID WORD-->. In a patch, a <meta> before that names the base,
// and <!12+30> stands for 30 of its pieces from place 12 on, with this word in place of its own.
// The first piece is always written out. The word, which may be empty, is one that recurs and
// changes from text to text, as a version in links does. It must hold no "<" or ">".
func (d *Draft) Patch(html []byte, word string, use func(patch []byte)) *Outline {
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	outline, base := s.outline(html, word, d), d.base
	if base == nil {
		s.patch = append(s.patch[:0], html...)
	} else {
		// A page from before an upgrade knows no patches. It shows this one as it is, and so reloads.
		s.patch = append(append(append(s.diff(html, outline, base), `<meta http-equiv="refresh" content="0" data-base="`...), base.ID...), `">`...)
	}
	s.patch = append(s.patch, "<!--"+outline.ID+" "+word+"-->"...)
	use(s.patch)
	return outline
}

func (s *scratch) outline(html []byte, word string, d *Draft) *Outline {
	// Appending to the fields would cost a write barrier for each piece.
	spots, hashes := s.spots[:0], s.hashes[:0]
	for start, nextWord, spans := 0, find(html, 0, word), d.spans; start < len(html); {
		for ; len(spans) > 0 && int(spans[0].start) <= start; spans = spans[1:] {
			if held := &spans[0]; held.held {
				hashes = append(hashes, d.base.hashes[held.from:][:held.count]...)
				for place := range held.count {
					spots = append(spots, spot{int32(start), held.from + place})
				}
			}
		}
		end, hash := start+pieceLength(html[start:]), uint64(0)
		for ; nextWord < end; nextWord = find(html, start, word) {
			hash, start = mix(hash, html[start:nextWord]), nextWord+len(word)
		}
		spots, hashes = append(spots, spot{end: int32(end)}), append(hashes, mix(hash, html[start:end]))
		start = end
	}
	s.spots, s.hashes = spots, hashes
	all := maphash.String(hashSeed, word)
	for _, hash := range hashes {
		all = stir(all) ^ hash
	}
	return &Outline{strconv.FormatUint(all, 36), slices.Clone(hashes), d.partsOf(html, word, spots)}
}

// find gives the offset of the next word, or the end.
func find(html []byte, from int, word string) int {
	if at := bytes.Index(html[from:], []byte(word)); at >= 0 && word != "" {
		return from + at
	}
	return len(html)
}

func mix(hash uint64, more []byte) uint64 { return stir(hash) ^ maphash.Bytes(hashSeed, more) }
func stir(hash uint64) uint64             { return bits.RotateLeft64(hash*0x9e3779b97f4a7c15, 29) }

// worthCopying is the fewest bytes that a patch refers to rather than repeats.
const worthCopying = 20

func (s *scratch) diff(html []byte, t, base *Outline) []byte {
	patch, places := s.patch[:0], s.index(base)
	written, place := int32(0), 1
	for i := 1; i < len(t.hashes); {
		// Most pieces stand where they stood, also after one that has changed.
		if place >= len(base.hashes) || base.hashes[place] != t.hashes[i] {
			found, known := int(s.spots[i].held), s.spots[i].held != 0
			if !known {
				found, known = places.find(t.hashes[i])
			}
			if !known {
				i, place = i+1, place+1
				continue
			}
			place = found
		}
		run, unwritten := 0, false
		for ; i+run < len(t.hashes) && place+run < len(base.hashes) && t.hashes[i+run] == base.hashes[place+run]; run++ {
			unwritten = unwritten || s.spots[i+run].held != 0
		}
		if from, to := s.spots[i-1].end, s.spots[i+run-1].end; unwritten || to-from >= worthCopying {
			patch = strconv.AppendInt(append(append(patch, html[written:from]...), "<!"...), int64(place), 10)
			patch, written = append(strconv.AppendInt(append(patch, '+'), int64(run), 10), '>'), to
		}
		i, place = i+run, place+run
	}
	return append(patch, html[written:]...)
}

// index finds a piece's first place by its hash. A map would take longer to fill than a board to draw.
type index struct {
	hashes []uint64
	// slots holds places, counted from 1, and is never more than half full.
	slots []int32
}

func (s *scratch) index(o *Outline) index {
	s.slots = append(s.slots[:0], make([]int32, 2<<bits.Len(uint(len(o.hashes))))...)
	x := index{o.hashes, s.slots}
	for place, hash := range o.hashes {
		if slot := x.slot(hash); *slot == 0 {
			*slot = int32(place + 1)
		}
	}
	return x
}

func (x index) slot(hash uint64) *int32 {
	for at := hash; ; at++ {
		if slot := &x.slots[at&uint64(len(x.slots)-1)]; *slot == 0 || x.hashes[*slot-1] == hash {
			return slot
		}
	}
}

func (x index) find(hash uint64) (place int, known bool) {
	place = int(*x.slot(hash)) - 1
	return place, place >= 0
}
