package address

import (
	"strings"
	"testing"
)

func TestAddressesAreReadAsPeoplePasteThem(t *testing.T) {
	for typed, want := range map[string][2]string{
		"ann@example.org":                      {"ann@example.org", ""},
		"  Ann <Ann@Example.org> ":             {"ann@example.org", "Ann"},
		`"Müller, Zoë" < zoe@example.org >;`:   {"zoe@example.org", "Müller, Zoë"},
		"\u00a0mailto:ann+x@example.org\u200b": {"ann+x@example.org", ""},
		"ann@example.org <ann@example.org>":    {"ann@example.org", ""},
		"o'neil@bücher.example":                {"o'neil@xn--bcher-kva.example", ""},
	} {
		if address, name, err := Parse(typed); err != nil || [2]string{address, name} != want {
			t.Errorf("%q gave %q, %q, %v; want %q", typed, address, name, err, want)
		}
	}
}

func TestABadAddressIsRefusedWithItsCause(t *testing.T) {
	for typed, cause := range map[string]string{
		" ":                                       "empty",
		"ann":                                     "no @",
		"ann@example":                             "domain",
		"ann@example..org":                        "dot",
		"ann.@example.org":                        "dot",
		"@example.org":                            "plain name",
		"=?utf-8?q?ann?=@example.org":             "plain name",
		"ann smith@example.org":                   "space",
		"ann@example.org, bob@example.org":        "one address",
		"A <a@example.org>, B <b@example.org>":    "one address",
		"a@example.org, B <b@example.org>":        "one address",
		"ann@example.org\nBcc: eve@example.org":   "line break",
		strings.Repeat("a", 250) + "@example.org": "longer",
	} {
		if _, _, err := Parse(typed); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want an error about %q", typed, err, cause)
		}
	}
}
