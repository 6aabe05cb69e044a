package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
)

// faulty fails as it loads, and in two more ways on a real click.
const faulty = `<script>atLoad()</script>
	<button onclick='if (event.isTrusted) { console.error("logged"); Promise.reject(new Error("rejected")) }'>A</button>`

func wantFaultsNoticed(t *testing.T, page *Page) {
	t.Helper()
	faults := []string{"atLoad", "logged", "rejected"}
	page.Forgive(faults...)
	page.Tap("button")
	for _, want := range faults {
		apptest.Eventually(t, want, func() (noticed bool) {
			page.URL() // Firefox's errors are heard along with its answers.
			page.seen.with(func() { noticed = strings.Contains(fmt.Sprint(page.seen.faults), want) })
			return noticed
		})
	}
}

func wantAPhonesScreen(page *Page) {
	page.t.Helper()
	page.Until(fmt.Sprintf("innerWidth == %d && innerHeight == %d", Phone.Width, Phone.Height))
}

func TestAScriptsErrorIsNoticedInFirefox(t *testing.T) {
	page := OpenFirefox(t, serve(t, faulty))
	wantAPhonesScreen(page)
	wantFaultsNoticed(t, page)
}
