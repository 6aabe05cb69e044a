package msg

import (
	"slices"
	"strings"
	"testing"
)

// FuzzAcceptLanguage checks that any header gives an offered language, or Pseudo if it names that first.
func FuzzAcceptLanguage(f *testing.F) {
	for _, header := range []string{"de-CH,de;q=0.9,en;q=0.8,*;q=0", Pseudo.tag + ";q=1,en", "en," + Pseudo.tag, ";;"} {
		f.Add(header)
	}
	f.Fuzz(func(t *testing.T, header string) {
		asked := strings.HasPrefix(strings.ToLower(strings.TrimSpace(header)), strings.ToLower(Pseudo.tag))
		if got := Match(header); !slices.Contains(Offered(), got) && (got != Pseudo || !asked) {
			t.Errorf("%q gives %s", header, got.Tag())
		}
	})
}
