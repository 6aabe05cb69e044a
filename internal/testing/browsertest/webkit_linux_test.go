package browsertest

import "testing"

func TestWebKitLacksWhatIsNewAndAScriptsErrorIsNoticed(t *testing.T) {
	page := OpenWebKit(t, serve(t, faulty))
	wantAPhonesScreen(page)
	wantFaultsNoticed(t, page)
	if shot, err := page.driver.screenshot(); err != nil || len(shot) == 0 {
		t.Errorf("a still page has no screenshot: %v", err)
	}
	for expression, want := range map[string]bool{
		`CSS.supports("selector(:popover-open)")`: false,
		"AbortSignal.timeout":                     false,
		"Document.parseHTMLUnsafe":                false,
		"HTMLFormElement.prototype.requestSubmit": false,
		"[].toSorted":                             false,
		"window.CompressionStream":                false,
		"[].at":                                   true,
	} {
		if Eval[bool](page, "!!"+expression) != want {
			t.Errorf("%s should be %t", expression, want)
		}
	}
}
