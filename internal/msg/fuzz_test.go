package msg

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// FuzzPattern checks that an accepted text loses nothing in being split.
func FuzzPattern(f *testing.F) {
	for _, text := range []string{"{{.Name}} draws <b>{{.Card.a}}</b>.", "<Link><i>1 < 2</i></Link>", "<b><i></b></i>", "{{.name}}"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parts, err := parsePattern(text)
		if err != nil {
			return
		}
		var again strings.Builder
		for _, p := range parts {
			again.WriteString(map[partKind]string{
				words: p.text, placeholder: "{{." + strings.TrimSuffix(p.text+"."+p.form, ".") + "}}", openTag: "<" + p.text + ">", closeTag: "</" + p.text + ">",
			}[p.kind])
		}
		if again.String() != text {
			t.Errorf("%q is read as %q", text, again.String())
		}
	})
}

// FuzzStoredMessage checks that a message which is read can be worded, and is stored as it was read.
func FuzzStoredMessage(f *testing.F) {
	for _, stored := range []string{`["list.and","First",["list.series","First",1],"Last","Zoë"]`, `["gone"]`, `["a","B",1e99]`, `[""]`, `[]`} {
		f.Add([]byte(stored))
	}
	f.Fuzz(func(t *testing.T, stored []byte) {
		var m, again Msg
		if json.Unmarshal(stored, &m) != nil {
			return
		}
		written, err := json.Marshal(m)
		if err == nil {
			err = json.Unmarshal(written, &again)
		}
		if err != nil {
			t.Fatalf("%s is written as %s: %v", stored, written, err)
		}
		if rewritten, err := json.Marshal(again); err != nil || !bytes.Equal(rewritten, written) || again.String() != m.String() {
			t.Errorf("%s reads back as %s (%v)", written, rewritten, err)
		}
	})
}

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
