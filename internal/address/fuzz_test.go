package address

import (
	"strings"
	"testing"
)

// FuzzParse checks that an accepted address is safe in a header, and reads back as itself.
func FuzzParse(f *testing.F) {
	for _, text := range []string{"ann@example.org", ` "Lee, Ann" <MAILTO:Ann@Example.org>;`, "zoë@bücher.example", "a@b.c <a@b.c>", "a@localhost\r\nBcc: b@c.d"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		address, name, err := Parse(text)
		if err != nil {
			return
		}
		if strings.Count(address, "@") != 1 || strings.ContainsAny(address, "\r\n <>,;\"") || strings.ContainsAny(name, "\r\n@") {
			t.Errorf("%q is accepted as %q, named %q", text, address, name)
		}
		if again, _, err := Parse(address); err != nil || again != address {
			t.Errorf("%q is %q, which reads back as %q (%v)", text, address, again, err)
		}
	})
}
