package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"quarterdeck/internal/testing/browsertest"
)

func (d listDesk) chooseFile(page *browsertest.Page, content string) {
	path := filepath.Join(d.t.TempDir(), "class.csv")
	must(d.t, os.WriteFile(path, []byte(content), 0o600))
	page.Go(d.server.URL + d.path)
	field, err := page.Rod.Element("#file")
	must(d.t, err)
	must(d.t, field.SetFiles([]string{path}))
	visit(page, "#class-list button")
}

func TestAClassListIsMendedOnAPhoneWithoutScripts(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	page := browsertest.Open(t, browsertest.Phone.WithoutScripts(), d.Host)
	page.Forgive("422")
	d.chooseFile(page, unclearLetters)
	visitText(page, "[name=encoding]", "Sýkora")
	visit(page, "#use-names")
	d.wantExpected("Sýkora Jan", "Ann Lee")

	d.chooseFile(page, untidyList)
	page.Tap("#strike-5")
	page.Fill("#name-4", "Sam B. Roy")
	page.Tap("#add summary")
	page.Fill("#added", "Dee")
	visit(page, "#use-names")
	page.Fill("#name-2", "Maxi")
	visit(page, "#use-names")
	d.wantExpected("Ann Lee", "Maxi", "Sam Roy", "Sam B. Roy", "Dee")
}

func TestThePreviewOfAClassListIsAccessible(t *testing.T) {
	t.Parallel()
	d := openListDesk(t)
	page := browsertest.Open(t, browsertest.Phone, d.Host)
	page.Forgive("422")
	for _, device := range []browsertest.Device{browsertest.Phone, browsertest.Laptop} {
		page.Use(device)
		d.chooseFile(page, untidyList)
		page.Tap("#strike-5")
		page.Audit("list-untidy")
		page.Tap("#which-columns summary")
		page.Audit("list-columns")
		d.chooseFile(page, exportedList(t, "windows-1250.csv"))
		page.Audit("list-read")
		d.chooseFile(page, unclearLetters)
		page.Audit("list-encodings")
	}
}
