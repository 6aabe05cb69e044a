package handlers

import (
	"net/http"
	"strings"
	"testing"
)

func TestEveryFormIsKeyedOrSafeToRepeat(t *testing.T) {
	site := &site{Config: Config{BaseURL: func() string { return "http://127.0.0.1" }}}
	forms := 0
	for _, route := range site.routes().Routes() {
		if route.Method != http.MethodPost || strings.HasPrefix(route.Path, "/api/") {
			continue
		}
		if forms++; route.Name != keyedRoute && route.Name != repeatableRoute {
			t.Errorf("POST %s must be added with router.keyed or router.repeatable", route.Path)
		}
	}
	if forms == 0 {
		t.Error("no form was found")
	}
}
