package picture

import (
	"image"
	"math"
	"sync"
	"time"
)

const (
	// cacheBytes bounds the cache of sprites, and cacheLife frees it once the mail has gone.
	cacheBytes = 12 << 20
	cacheLife  = time.Minute
	// phases is how many positions within a pixel a sprite is drawn at, each way.
	phases = 2
)

// spriteKey is all that decides how a piece of art looks, apart from whole pixels of position.
type spriteKey struct {
	symbol *element
	port   box
	style  style
	matrix matrix
}

// sprite is a painted piece of art, put in its place.
type sprite struct {
	art *layer
	at  image.Point
}

func (s sprite) bounds() image.Rectangle { return s.art.Rect.Add(s.at) }
func (s sprite) paint(onto *layer)       { onto.blend(s.art, s.at, 0xff) }

// sprite returns what content lays out, painted once and then remembered.
func (l *layout) sprite(key spriteKey, content func(matrix) figures) figures {
	exact := key.matrix
	// Such a key would never equal itself, and so never leave the cache.
	if sum := exact.A + exact.B + exact.C + exact.D + exact.E + exact.F + key.style.size + key.style.spacing; math.IsNaN(sum) || math.IsInf(sum, 0) {
		return nil
	}
	x, y := math.Round(exact.E*phases)/phases, math.Round(exact.F*phases)/phases
	at := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
	key.matrix.E, key.matrix.F = x-math.Floor(x), y-math.Floor(y)
	art := sprites.get(key)
	if art == nil {
		drawn := content(key.matrix)
		area := drawn.bounds()
		art = &layer{Rect: area, stride: area.Dx()}
		if l.failure() != nil || art.weight() > cacheBytes/4 {
			return content(exact)
		}
		art.pixels = make([]pixel, area.Dx()*area.Dy())
		drawn.paint(art)
		l.work += len(art.pixels) / 16
		sprites.put(key, art)
	}
	return figures{sprite{art, at}}
}

// weight is about how many bytes a cached layer takes, with its key.
func (l *layer) weight() int { return 4*l.Rect.Dx()*l.Rect.Dy() + 512 }

type spriteCache struct {
	mutex sync.Mutex
	art   map[spriteKey]*layer
	bytes int
}

var sprites spriteCache

func (c *spriteCache) get(key spriteKey) *layer {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.art[key]
}

// put makes room by dropping sprites at random, which is how a map iterates.
func (c *spriteCache) put(key spriteKey, art *layer) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.art == nil {
		c.art = map[spriteKey]*layer{}
		time.AfterFunc(cacheLife, c.empty)
	}
	if c.art[key] != nil {
		return
	}
	c.bytes += art.weight()
	for oldKey, old := range c.art {
		if c.bytes <= cacheBytes {
			break
		}
		c.bytes -= old.weight()
		delete(c.art, oldKey)
	}
	c.art[key] = art
}

func (c *spriteCache) empty() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.art, c.bytes = nil, 0
}
