package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
	"quarterdeck/rules"
	"quarterdeck/views/boards"
)

// printedHandout is a rules card or a lesson plan, and the most pages that it may take.
type printedHandout struct {
	name, path string
	pages      int
}

func printedHandouts() (all []printedHandout) {
	for _, g := range rules.Games {
		if boards.Of(g).HasRulesCard() {
			all = append(all, printedHandout{g.ID + "-card", paths.RulesCard(g.ID), 1})
		}
		if boards.Of(g).HasLessonPlan() {
			all = append(all, printedHandout{g.ID + "-plan", paths.LessonPlan(g.ID), 2})
		}
	}
	return all
}

// paperInches holds each paper's width and height.
var paperInches = map[string][2]float64{"a4": {8.27, 11.69}, "letter": {8.5, 11}}

var pdfPage = regexp.MustCompile(`/Type\s*/Page\b`)

// printedPages prints to PDF and counts the pages. It keeps the file with the screenshots.
func printedPages(t *testing.T, p *browsertest.Page, name string, inches [2]float64) int {
	t.Helper()
	pdf, err := proto.PagePrintToPDF{PaperWidth: &inches[0], PaperHeight: &inches[1]}.Call(p.Rod.Timeout(apptest.Patience))
	must(t, err)
	if folder := os.Getenv("QUARTERDECK_SHOTS"); folder != "" {
		must(t, os.WriteFile(filepath.Join(folder, name+".pdf"), pdf.Data, 0o644))
	}
	return len(pdfPage.FindAll(pdf.Data, -1))
}

func TestTheRulesPageLeadsToTheCardAndThePlanAndBack(t *testing.T) {
	t.Parallel()
	v := apptest.Start(t).Visitor()
	link := func(path string) string { return fmt.Sprintf(`main a[href="%s"]`, path) }
	for _, g := range rules.Games {
		if !boards.Of(g).HasLessonPlan() {
			continue
		}
		full, card, plan := link(paths.Rules(g.ID)), link(paths.RulesCard(g.ID)), link(paths.LessonPlan(g.ID))
		page := v.Open(paths.Rules(g.ID)).Follow(card).Follow(plan).Follow(full).Follow(plan).Follow(card)
		wantWords(t, page.Words("h1"), "Rules card "+g.Name)
	}
	for _, path := range []string{paths.RulesCard("chess"), paths.LessonPlan("chess")} {
		if status := v.Get(path).Status; status != http.StatusNotFound {
			t.Errorf("%s answers %d", path, status)
		}
	}
}

func TestEveryHandoutFitsAPhoneAndItsPaperInEveryLanguage(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	p := browsertest.Open(t, browsertest.Phone, server.URL+paths.Health)
	for _, sheet := range printedHandouts() {
		for _, language := range msg.Offered() {
			name := sheet.name + "-" + language.Tag()
			p.Go(server.URL + paths.WithLanguage(sheet.path, language.Tag()))
			if language.IsEnglish() {
				p.Audit(name)
			}
			if spilt := browsertest.Eval[[]string](p, `[...document.querySelectorAll(".paper, .paper section")]
				.filter(e => e.scrollWidth > e.clientWidth + 4).map(e => e.innerText.slice(0, 40))`); len(spilt) > 0 {
				t.Errorf("%s is wider than its sheet at %q", name, spilt)
			}
			for paper, inches := range paperInches {
				if pages := printedPages(t, p, name+"-"+paper, inches); pages < 1 || pages > sheet.pages {
					t.Errorf("%s takes %d pages of %s, want at most %d", name, pages, paper, sheet.pages)
				}
			}
		}
	}
}

func TestAHandoutPrintsAloneAndLightInTheDarkTheme(t *testing.T) {
	t.Parallel()
	p := browsertest.Open(t, browsertest.Laptop.InDark(), apptest.Start(t).URL+paths.RulesCard(blackBones))
	browsertest.Eval[bool](p, `!!(window.print = () => { window.printed = true })`)
	p.Tap("#print")
	p.Until("window.printed")

	dark := []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}
	must(t, proto.EmulationSetEmulatedMedia{Media: "print", Features: dark}.Call(p.Rod))
	if !browsertest.Eval[bool](p, `document.body.innerText.trim() == document.querySelector(".paper").innerText.trim()`) {
		t.Errorf("more than the card is printed: %s", browsertest.Eval[string](p, "document.body.innerText"))
	}
	colours := browsertest.Eval[[]string](p, `[getComputedStyle(document.documentElement).colorScheme,
		getComputedStyle(document.body).backgroundColor, getComputedStyle(document.querySelector(".paper p")).color]`)
	if got, want := strings.Join(colours, "; "), "light; rgba(0, 0, 0, 0); rgb(29, 41, 53)"; got != want {
		t.Errorf("the scheme, ground and ink are %s, want %s", got, want)
	}

	p.Use(browsertest.Laptop.WithoutScripts())
	p.Reload()
	if browsertest.Eval[bool](p, `document.getElementById("print").checkVisibility()`) {
		t.Error("the Print button shows without scripts")
	}
}
