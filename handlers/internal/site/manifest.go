package site

import (
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/static"
)

// serveManifest adds to the static manifest what depends on the language.
func serveManifest(c echo.Context) error {
	language, served := msg.Find(c.Param("language"))
	if !served {
		return echo.ErrNotFound
	}
	file := static.Find("manifest.json")
	var manifest map[string]any
	if err := json.Unmarshal(file.Content, &manifest); err != nil {
		return err
	}
	manifest["lang"], manifest["description"] = language.Tag(), language.T("layout.summary")
	body, err := json.Marshal(manifest)
	if err != nil {
		return err
	}
	c.Response().Header().Set("Cache-Control", "public, max-age=86400")
	return web.Send(c, http.StatusOK, file.ContentType, body, nil)
}
