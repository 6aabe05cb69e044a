package site

import (
	"net/http"
	"sync"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/picture"
	"quarterdeck/rules"
	"quarterdeck/static"
)

// pictures holds the PNGs that home screens and link previews need, each drawn
// from its SVG on first use.
var pictures = sync.OnceValue(func() map[string]func() ([]byte, error) {
	all := map[string]func() ([]byte, error){}
	add := func(name, source string, width int) {
		if svg := static.Find(source); svg != nil {
			all[name] = drawOnce(svg.Content, width)
		}
	}
	add("icon-192.png", "favicon.svg", 192)
	add("icon-512.png", "favicon.svg", 512)
	for _, g := range rules.Games {
		add(g.ID+".png", g.ID+"/cover.svg", 640)
	}
	return all
})

func servePicture(c echo.Context) error {
	draw := pictures()[c.Param("name")]
	if draw == nil {
		return echo.ErrNotFound
	}
	png, err := draw()
	if err != nil {
		return err
	}
	c.Response().Header().Set("Cache-Control", "public, max-age=86400")
	return web.Send(c, http.StatusOK, "image/png", png, nil)
}

// drawOnce keeps a picture once it is drawn, and tries again after a failure.
func drawOnce(svg []byte, width int) func() ([]byte, error) {
	var (
		mu   sync.Mutex
		kept []byte
	)
	return func() ([]byte, error) {
		mu.Lock()
		defer mu.Unlock()
		if kept == nil {
			png, err := picture.PNG(svg, width)
			if err != nil {
				return nil, err
			}
			kept = png
		}
		return kept, nil
	}
}
