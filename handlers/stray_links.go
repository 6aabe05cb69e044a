package handlers

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/static"
)

var (
	// Programs ask for these, and are held to the letter.
	exactPrefixes = []string{paths.APIPrefix, static.Prefix, paths.PicturePrefix}
	// The ids and tokens of these kinds of link have no capitals.
	lowerCaseKinds = []string{"m", "s", "l", "e", "i", "o", "h", "p", "in", "rules", "learn", "new", "puzzles", "ladder"}
	// A link that people are handed may end in the value of one of these.
	finalParameters = []string{"move", "view", "as", "code", "lang"}
)

// mendLinks leads a link to its page although it has taken along the end of the
// sentence around it, or was typed in capitals.
func mendLinks(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		mended := mendedLink(c)
		if mended == "" {
			return next(c)
		}
		// The address may hold a token, and the guard has yet to run.
		header := c.Response().Header()
		header["Cache-Control"], header["X-Content-Type-Options"] = neverCached, noSniffing
		header.Set("Referrer-Policy", "no-referrer")
		return c.Redirect(http.StatusSeeOther, mended)
	}
}

// mendedLink is "" for a request that needs no mending. It stands apart so that
// its variables are not on the stack of every open stream.
func mendedLink(c echo.Context) string {
	if !slices.Contains(web.ReadMethods, c.Request().Method) || web.IsAPI(c) {
		return ""
	}
	asked := c.Request().URL
	path, isPage := mendPath(asked.Path)
	mended := url.URL{Path: path, RawQuery: mendQuery(asked.RawQuery)}
	if !isPage || (mended.Path == asked.Path && mended.RawQuery == asked.RawQuery) {
		return ""
	}
	return mended.String()
}

// mendPath gives "/" or a path that starts with a slash and a word, which no
// browser can take for another site's.
func mendPath(path string) (mended string, isPage bool) {
	if !utf8.ValidString(path) || !strings.HasPrefix(path, "/") {
		return "", false
	}
	kind, rest, hasRest := strings.Cut(strings.TrimRightFunc(path[1:], isStray), "/")
	if kind == "" || strings.ContainsFunc(kind, isStray) {
		return "/", kind == "" && !hasRest
	}
	kind = strings.ToLower(kind)
	mended = "/" + kind + "/"
	switch {
	case slices.Contains(exactPrefixes, mended):
		return "", false
	case !hasRest:
		return "/" + kind, true
	case slices.Contains(lowerCaseKinds, kind):
		rest = strings.ToLower(rest)
	}
	return mended + rest, true
}

func mendQuery(query string) string {
	start := strings.LastIndexByte(query, '&') + 1
	name, escaped, _ := strings.Cut(query[start:], "=")
	if !slices.Contains(finalParameters, name) {
		return query
	}
	value, err := url.QueryUnescape(escaped)
	if trimmed := strings.TrimRightFunc(value, isStray); err == nil && trimmed != value && trimmed != "" {
		return query[:start] + name + "=" + url.QueryEscape(trimmed)
	}
	return query
}

// isStray is true of all but ASCII's letters and digits, in which every link ends.
func isStray(r rune) bool {
	return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
}
