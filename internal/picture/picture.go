// Package picture draws a board's SVG as a PNG, for readers that run no browser.
//
// A chart is parsed into elements, the elements become figures in pixel space,
// and the figures are painted and encoded. It covers what docs/adding-a-game.md
// lets a chart use, and ignores the rest, stylesheets included.
package picture

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/srwiley/rasterx"
)

// maxSide is the most pixels that a picture may measure either way.
const maxSide = 2048

// navy is #0d2740, the site's dark sea.
const navy pixel = 0xff_40_27_0d

// PNG draws an <svg viewBox> at the given width in pixels, on navy. The height
// follows the viewBox. It is safe for concurrent use.
func PNG(svg []byte, width int) (encoded []byte, err error) {
	defer func() {
		// The stroker and rasteriser make no promises about degenerate geometry.
		if cause := recover(); cause != nil {
			encoded, err = nil, fmt.Errorf("the chart cannot be drawn: %v", cause)
		}
	}()
	chart, err := parse(svg)
	if err != nil {
		return nil, err
	}
	if err := chart.document.loadArt(); err != nil {
		return nil, err
	}
	view, ok := chart.viewBox()
	if !ok {
		return nil, errors.New("the chart has no viewBox with a width and a height")
	}
	height := max(1, math.Round(float64(width)*view.h/view.w))
	if width < 1 || width > maxSide || height > maxSide {
		return nil, fmt.Errorf("a picture of %d × %.0f pixels is outside 1 to %d a side", width, height, maxSide)
	}

	layout := layout{viewport: view}
	toPixels := rasterx.Identity.Scale(float64(width)/view.w, height/view.h).Translate(-view.x, -view.y)
	figures := layout.children(chart, initialStyle.with(chart), toPixels)
	if err := layout.failure(); err != nil {
		return nil, err
	}
	canvas := newLayer(image.Rect(0, 0, width, int(height)))
	defer canvas.release()
	for i := range canvas.pixels {
		canvas.pixels[i] = navy
	}
	figures.paint(canvas)
	return encode(canvas)
}
