package static

import "testing"

func TestOnlyWholeLinesOfCommentAreDropped(t *testing.T) {
	const code = "  /** @type {A} */ (a).b(); // why\nconst url = \"//\";\n"
	script := "// one\n/* two */\n/** @param {A} a */\n  /**\n   * more\n   */\n" + code
	if got := string(withoutComments([]byte(script))); got != code {
		t.Errorf("got %q, want %q", got, code)
	}
}
