package e2e

import (
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

func TestEachGameIsPlayedInWebKit(t *testing.T) {
	t.Parallel()
	playEachGame(t, "webkit", browsertest.OpenWebKit)
}

// shownKeys lists the ids of the keys that take up room.
const shownKeys = `[...document.querySelectorAll(".key")].filter(key => key.offsetHeight).map(key => key.id).join()`

func TestAKeyOpensOverTheTableWithoutPopovers(t *testing.T) {
	t.Parallel()
	page := browsertest.OpenWebKit(t, duel(apptest.Start(t)).Seats[0].URL)
	want := func(when, keys string) {
		t.Helper()
		page.Until(shownKeys + ` == "` + keys + `"`)
		if scrolled := browsertest.Eval[float64](page, "scrollY"); scrolled != 0 {
			t.Errorf("%s, the page has scrolled by %v px", when, scrolled)
		}
	}
	want("at first", "")
	page.Tap(".plate-key")
	want("with the key open", "key-plate")
	page.Until(`(box => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector("#key-plate").getBoundingClientRect())`)
	page.Until(`document.activeElement.matches("#key-plate button")`)
	page.Shot("webkit-key")
	page.Tap("#key-plate button")
	want("after its button", "")
	page.Until(`document.activeElement.matches(".plate-key")`)

	page.Tap(".plate-key")
	want("with the key open again", "key-plate")
	page.Tap("h1")
	want("after a tap elsewhere", "")
}

func TestWithNeitherPopoversNorScriptsTheKeysStandUnderTheTable(t *testing.T) {
	t.Parallel()
	page := browsertest.OpenWebKitWithoutScripts(t, duel(apptest.Start(t)).Seats[0].URL)
	if page.Has(".scripted") {
		t.Fatal("scripts are on")
	}
	page.Player(nil).Play("end")
	wantWords(t, browsertest.Eval[string](page, shownKeys), "key-plate")
	page.Until(`scrollY == 0 && [...document.querySelectorAll(".key button")].every(button => !button.offsetHeight)`)
	page.Until(`document.querySelector(".key").getBoundingClientRect().top >= document.querySelector("#table").getBoundingClientRect().bottom`)
	page.Until(`document.querySelector(".recap-headline").offsetHeight`) // That turn left nothing to list.
	page.Shot("webkit-no-scripts")
}
