package site

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/paths"
	"quarterdeck/rules"
	"quarterdeck/views/boards"
	"quarterdeck/views/layout"
	siteview "quarterdeck/views/site"
)

func TestAGameWithoutHandoutsOffersNone(t *testing.T) {
	listed, draft := rules.Games, *rules.Games[0]
	draft.ID = "draft"
	rules.Games = append(slices.Clip(listed), &draft)
	t.Cleanup(func() { rules.Games = listed })

	var page strings.Builder
	if err := siteview.Rules(layout.Visitor{}, boards.Of(&draft), "").Render(t.Context(), &page); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(page.String(), paths.RulesCard(draft.ID)) || strings.Contains(page.String(), paths.LessonPlan(draft.ID)) {
		t.Error("the rules page links to a handout")
	}

	var h Handlers
	for want, show := range map[string]echo.HandlerFunc{"has no rules card": h.showRulesCard, "has no lesson plan": h.showLessonPlan} {
		c := echo.New().NewContext(httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder())
		c.SetParamNames("game")
		c.SetParamValues(draft.ID)
		if err := show(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal that says %q", err, want)
		}
	}
}
