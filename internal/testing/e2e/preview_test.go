package e2e

import (
	"encoding/json"
	"image/png"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

func TestALinkPreviewShowsTheBoxAndNoSecret(t *testing.T) {
	server := apptest.Start(t)
	match, browser := duel(server), server.Visitor()
	page := browser.Open(match.Seats[0].URL)
	preview := strings.Join(page.Values("meta[property]", "content"), " ")
	wantWords(t, preview, "Black Bones on Quarterdeck")
	if strings.Contains(preview, "Ann") || strings.Contains(preview, match.ID) {
		t.Errorf("the preview tells of the match: %s", preview)
	}

	var manifest struct{ Icons []struct{ Src, Type string } }
	must(t, json.Unmarshal([]byte(browser.Open(page.Value("link[rel=manifest]", "href")).Body), &manifest))
	pictures := []string{page.Value(`meta[property="og:image"]`, "content"), page.Value("link[rel=apple-touch-icon]", "href")}
	for _, icon := range manifest.Icons {
		if icon.Type == "image/png" {
			pictures = append(pictures, icon.Src)
		}
	}
	for _, address := range pictures {
		if size, err := png.DecodeConfig(strings.NewReader(browser.Open(address).Body)); err != nil || size.Width < 192 {
			t.Errorf("%s is %d wide (%v)", address, size.Width, err)
		}
	}
}
