package site

import (
	"net/http"
	"path"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/static"
)

func serveStatic(c echo.Context) error {
	file := static.Find(c.Param("*"))
	if file == nil {
		return echo.ErrNotFound
	}
	caching := "public, max-age=86400"
	if c.QueryParam("v") == file.Hash {
		caching = "public, max-age=31536000, immutable"
	}
	c.Response().Header().Set("Cache-Control", caching)
	kind := path.Ext(c.Param("*"))
	if kind == ".js" {
		// A script runs under its page's policies, and every byte counts toward a first visit.
		c.Response().Header().Del("Content-Security-Policy")
		c.Response().Header().Del("Referrer-Policy")
	}
	compressed := file.Gzipped
	if kind == ".woff2" || kind == ".png" {
		compressed = nil
	}
	return web.Send(c, http.StatusOK, file.ContentType, file.Content, compressed)
}

func redirectToFavicon(c echo.Context) error {
	return c.Redirect(http.StatusFound, static.Site.URL("favicon.svg"))
}
