package e2e

import (
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/testing/apptest"
)

const (
	overlongName = "Maximiliane Alexandra Featherstonehaugh-Cholmondeley"
	// untidyList has a title, a name that is too long, two namesakes, a teacher and a total.
	untidyList = "Register of 7B,,\nName,Email,House\nAnn Lee,ann@example.org,Oak\n" + overlongName + ",max@example.org,Elm\n" +
		"Sam Roy,sam.a@example.org,Oak\nSam Roy,sam.b@example.org,Elm\nMrs Jones,jones@example.org,Oak\nTotal,,\n"
	// unclearLetters is Turkish, or Czech.
	unclearLetters = "S\xfdkora Jan\nAnn Lee\n"
)

// listDesk is a host at the page for class lists.
type listDesk struct {
	*gameNight
	t    *testing.T
	host *apptest.Visitor
	path string
}

func openListDesk(t *testing.T) listDesk {
	n := hostNight(t, apptest.Start(t))
	host := n.server.Visitor()
	host.Open(n.Host)
	return listDesk{n, t, host, "/n/" + n.Code + "/list"}
}

func (d listDesk) upload(file string) *apptest.Page { return upload(d.host, d.path, file) }

func (d listDesk) wantExpected(want ...string) {
	d.t.Helper()
	got := apptest.Decode[struct{ Expected []string }](d.t, d.call(http.MethodGet, "", "", http.StatusOK), http.StatusOK).Expected
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		d.t.Errorf("the night expects %q, want %q", got, want)
	}
}

func wantPreview(t *testing.T, page *apptest.Page, want ...string) {
	t.Helper()
	if got := page.Values("#preview [name=names]", "value"); !slices.Equal(got, want) {
		t.Errorf("the preview holds %q, want %q; it says %q", got, want, page.Words("#notice"))
	}
}

func exportedList(t *testing.T, name string) string {
	file, err := os.ReadFile("../../roster/testdata/exports/" + name)
	must(t, err)
	return string(file)
}

func TestAPreviewIsEditedAndARefusalKeepsTheEdits(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	preview := d.upload(untidyList).OK()
	wantPreview(t, preview, "Ann Lee", overlongName, "Sam Roy", "Sam Roy 2", "Mrs Jones")
	wantWords(t, preview.Words("#note-2"), "52 characters")
	wantWords(t, preview.Words("#note-4"), "Add an initial", "sam.b@example.org")
	wantWords(t, preview.Words("#passed"), "Register of 7B", "Total")

	form := preview.Form("#use-names", "strike", "5", "take", "Total", "added", "<b>Dee</b>\r\n\r\nEve")
	form.Fields["names"][3] = "Sam B. Roy"
	if sent := form.Fields.Encode(); strings.Contains(sent, "example.org") {
		t.Errorf("the confirmation holds an address: %s", sent)
	}
	refused := form.Send()
	wantPage(t, refused, http.StatusUnprocessableEntity, "1 name cannot be used", "Register of 7B")
	wantPreview(t, refused, "Ann Lee", overlongName, "Sam Roy", "Sam B. Roy", "Mrs Jones", "Total", "<b>Dee</b>", "Eve")
	d.wantExpected()

	form = refused.Form("#use-names")
	form.Fields["names"][1] = "Maxi"
	twice(t, form)
	d.wantExpected("Ann Lee", "Maxi", "Sam Roy", "Sam B. Roy", "Total", "<b>Dee</b>", "Eve")
	if traces := d.server.Traces("sam.b@example.org", "Mrs Jones", "Register of 7B"); len(traces) > 0 {
		t.Errorf("the server kept %v", traces)
	}
}

func TestANightThatIsFullKeepsTheEdits(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	refused := d.upload(strings.Repeat("Ann Lee\n", 500)).Submit("#use-names", "added", "Bob")
	wantPage(t, refused, http.StatusUnprocessableEntity, "501 people")
	refused.Submit("#use-names", "strike", "1").OK()
	wantWords(t, d.call(http.MethodGet, "", "", http.StatusOK).Body, `"Bob"`)
}

func TestAFullListInAnotherScriptCanBeConfirmed(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	d.upload(strings.Repeat("Александра Константинопольская\n", 500)).Submit("#use-names").OK()
	wantWords(t, d.call(http.MethodGet, "", "", http.StatusOK).Body, `"Александра Константинопольская 500"`)
}

func TestASecondListReplacesTheFirstUnlessTheHostKeepsIt(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	d.upload("Ann Lee\nBob Ray").Submit("#use-names").OK()
	second := d.upload("Cy Orr\nBob Ray")
	wantWords(t, second.Words("#preview"), "Also keep the 2 unclaimed names")
	second.Submit("#use-names", "keep", "true").OK()
	d.wantExpected("Ann Lee", "Bob Ray", "Cy Orr")
	d.upload("Di Fox").Submit("#use-names").OK()
	d.wantExpected("Di Fox")
}

func TestAnUnknownColumnIsAskedAboutOnThePageAndReportedByTheAPI(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	const list = "Name,Pet\nAnn,Rex\nBob,Tom\nCy,Kitty"
	wantPage(t, d.upload(list), http.StatusUnprocessableEntity, "Rex")
	wantWords(t, d.call(http.MethodPost, "/roster", list, http.StatusOK).Body, `"doubtful_columns":[2]`)
	d.wantExpected("Ann", "Bob", "Cy")
}

func TestAFileIsReadAnotherWayWithoutBeingChosenAgain(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	asked := d.upload("S\xfdkora;Jan\nLee;Ann\n")
	wantPage(t, asked, http.StatusUnprocessableEntity, "which encoding", "Sýkora", "Sıkora")
	asked = asked.Submit(`[name=encoding]:contains("Sýkora")`)
	wantPage(t, asked, http.StatusUnprocessableEntity, "Sýkora Jan", "Jan Sýkora")
	wantPreview(t, asked.Submit("#readings [value=last-first]").OK(), "Jan Sýkora", "Ann Lee")

	form := d.upload("Lee;Ann;Eve\nKim;Bob;Tom").Form("#use-columns")
	form.Fields["column"] = []string{"1", "0", ""}
	wantPreview(t, form.Send().OK(), "Ann Lee", "Bob Kim")

	covered := d.upload(exportedList(t, "numbers-export.xlsx")).OK()
	wantWords(t, covered.Words("#passed-sheets"), "Export Summary")
	wantPreview(t, covered.Submit(`button[name=sheet][value="1"]`).Submit(`button[name=sheet][value="2"]`), "Zoë Müller", "José Núñez", "Sam O'Neil", "Mei Chen")
}

func TestTheLargestFileCanBeReadAgain(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	file := "Lee;Ann\nKim;Bob"
	file += strings.Repeat("\n", 1<<20-len(file))
	wantPreview(t, d.upload(file).Submit("#readings [value=last-first]"), "Ann Lee", "Bob Kim")
	wantPage(t, d.upload(file+"\n"), http.StatusRequestEntityTooLarge, "1024 KB")
}

func TestNamesAloneStillMakeAndClearAList(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	d.host.Parse(d.host.Do(http.MethodPost, d.path+"/use", url.Values{"names": {"Ann\r\nBob\nBob"}}.Encode(), formEncoded...)).OK()
	d.wantExpected("Ann", "Bob", "Bob 2")
	wantPage(t, d.upload("Cy").Submit("#use-names", "strike", "1"), http.StatusUnprocessableEntity, "no name is left")
	d.host.Open(d.path).Submit(button("Clear these names")).OK()
	d.wantExpected()
}

func TestTheAPISaysWhatItMadeOfAList(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	post := func(query, file string, status int, words ...string) {
		t.Helper()
		wantWords(t, d.call(http.MethodPost, "/roster"+query, file, status).Body, words...)
	}
	post("", exportedList(t, "windows-1250.csv"), http.StatusOK, "Paweł Żółć", `"encoding":"windows-1250"`)
	post("", unclearLetters, http.StatusUnprocessableEntity, "encoding", "windows-1254")
	post("?encoding=windows-1250", unclearLetters, http.StatusOK, "Sýkora Jan")
	post("?encoding=klingon", "Ann", http.StatusUnprocessableEntity, "encoding")
	post("", exportedList(t, "filtered.xlsx"), http.StatusOK, `{"line":3,"text":"Olga Berg 7C","reason":"hidden"}`)
	post("?sheet=2", exportedList(t, "numbers-export.xlsx"), http.StatusOK, `"skipped_sheets":["Export Summary"]`)
	post("?sheet=two", "Ann", http.StatusUnprocessableEntity, "sheet")
	post("", "Mrs Jones\nAnn Lee", http.StatusOK, `"doubtful":[{"line":1,"text":"Mrs Jones"}]`)
	post("", untidyList, http.StatusUnprocessableEntity, "line 4", "52 characters")
	d.wantExpected("Mrs Jones", "Ann Lee")
}

func TestThePreviewIsMadeOfMessages(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	d.host.Open(paths.WithLanguage(paths.Home, msg.Pseudo.Tag()))
	preview := d.upload("Élèves 7B\nPrénom;Élève\nZoë;Zoë Côté\nZoë;Zoë Côté\né;" + strings.Repeat("é", 41))
	for _, page := range []*apptest.Page{preview, preview.Submit("#use-names"), d.upload("S\xfdkora"), d.upload("Zoë;Côté\nJosé;Núñez")} {
		page.Find("title").Remove()
		for _, text := range readable(page.Document) {
			if words := unaccented(text); len(words) > 0 {
				t.Errorf("%q has no accent in %q", words, text)
			}
		}
	}
}
