package secret

import (
	"strings"
	"testing"
)

// FuzzReadCode checks that case, spaces and dashes make no difference, and that
// a code holds nothing outside its alphabet.
func FuzzReadCode(f *testing.F) {
	for _, typed := range []string{"cdf-347", " CD F\t347\n", "CDoF34", "çdf347"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		code := ReadCode(typed)
		if !IsCode(code, Legible, 6) {
			return
		}
		retyped := " " + strings.ToLower(code[:3]) + " - " + code[3:]
		if strings.ContainsFunc(code, func(r rune) bool { return !strings.ContainsRune(Legible, r) }) || ReadCode(retyped) != code {
			t.Errorf("%q is the code %q, and %q is %q", typed, code, retyped, ReadCode(retyped))
		}
	})
}
