package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"
)

// encoder holds the memory that encoding needs, and lends image/png its part.
type encoder struct {
	// shadeOf finds a colour's place in shades, from 1, by the top six bits of each channel.
	shadeOf [1 << 18]uint32
	shades  []shade
	indexes []uint8
	png     *png.EncoderBuffer
	out     bytes.Buffer
}

func (e *encoder) Get() *png.EncoderBuffer       { return e.png }
func (e *encoder) Put(buffer *png.EncoderBuffer) { e.png = buffer }

var encoders = sync.Pool{New: func() any { return new(encoder) }}

// shade is the pixels of nearly one colour.
type shade struct {
	key, count uint32
	sum        [3]uint32
	mean       [3]float32
}

func keyOf(p pixel) uint32 { return uint32(p>>2&0x3f | p>>4&0xfc0 | p>>6&0x3f000) }

// encode writes an opaque layer with a palette, which leaves a third as much to compress.
func encode(canvas *layer) ([]byte, error) {
	e := encoders.Get().(*encoder)
	e.count(canvas.pixels)
	var palette color.Palette
	for i, cluster := range clusters(e.shades) {
		palette = append(palette, color.RGBA{uint8(cluster.mean[0] + 0.5), uint8(cluster.mean[1] + 0.5), uint8(cluster.mean[2] + 0.5), 0xff})
		for _, s := range cluster.shades {
			e.shadeOf[s.key] = uint32(i) // From here on, the table leads to the palette.
		}
	}
	indexes := resized(e.indexes, len(canvas.pixels))
	for i, p := range canvas.pixels {
		indexes[i] = uint8(e.shadeOf[keyOf(p)])
	}
	for _, s := range e.shades {
		e.shadeOf[s.key] = 0
	}
	e.indexes = indexes
	e.out.Reset()
	writer := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: e}
	err := writer.Encode(&e.out, &image.Paletted{Pix: indexes, Stride: canvas.stride, Rect: canvas.Rect, Palette: palette})
	encoded := bytes.Clone(e.out.Bytes())
	encoders.Put(e)
	return encoded, err
}

// count sorts the pixels into shades, a run of equal pixels at a time.
func (e *encoder) count(pixels []pixel) {
	e.shades = e.shades[:0]
	for len(pixels) > 0 {
		p, length := pixels[0], 1
		for length < len(pixels) && pixels[length] == p {
			length++
		}
		pixels = pixels[length:]
		key, n := keyOf(p), uint32(length)
		if e.shadeOf[key] == 0 {
			e.shades = append(e.shades, shade{key: key})
			e.shadeOf[key] = uint32(len(e.shades))
		}
		s := &e.shades[e.shadeOf[key]-1]
		s.count += n
		s.sum[0] += n * uint32(p&0xff)
		s.sum[1] += n * uint32(p>>8&0xff)
		s.sum[2] += n * uint32(p>>16&0xff)
	}
	for i := range e.shades {
		s := &e.shades[i]
		for channel, sum := range s.sum {
			s.mean[channel] = float32(sum) / float32(s.count)
		}
	}
}

// cluster is the shades that share an entry of the palette.
type cluster struct {
	shades []shade
	mean   [3]float64
	// widest is the channel with the greatest squared error, and spread is that error.
	widest int
	spread float64
}

// clusters halves the worst-fitting cluster until the palette is full.
func clusters(shades []shade) []cluster {
	all := append(make([]cluster, 0, 256), newCluster(shades))
	for len(all) < cap(all) {
		worst := &all[0]
		for i := range all {
			if all[i].spread > worst.spread {
				worst = &all[i]
			}
		}
		if worst.spread < 1 {
			break
		}
		members, low := worst.shades, 0
		for i := range members {
			if float64(members[i].mean[worst.widest]) < worst.mean[worst.widest] {
				members[i], members[low] = members[low], members[i]
				low++
			}
		}
		if low == 0 || low == len(members) { // Its spread was a rounding error.
			worst.spread = 0
			continue
		}
		*worst = newCluster(members[:low])
		all = append(all, newCluster(members[low:]))
	}
	return all
}

func newCluster(shades []shade) cluster {
	var count, r, g, b, rr, gg, bb float64
	for i := range shades {
		s := &shades[i]
		n, x, y, z := float64(s.count), float64(s.mean[0]), float64(s.mean[1]), float64(s.mean[2])
		count, r, g, b = count+n, r+n*x, g+n*y, b+n*z
		rr, gg, bb = rr+n*x*x, gg+n*y*y, bb+n*z*z
	}
	c := cluster{shades: shades, mean: [3]float64{r / count, g / count, b / count}}
	for channel, spread := range [3]float64{rr - r*r/count, gg - g*g/count, bb - b*b/count} {
		if spread > c.spread {
			c.widest, c.spread = channel, spread
		}
	}
	return c
}
