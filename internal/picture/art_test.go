package picture

import (
	"strings"
	"testing"
	"testing/fstest"

	"quarterdeck/static"
)

var _ = static.Mount("art-test", fstest.MapFS{
	"torn.svg":  {Data: []byte(`<svg><symbol id="a">`)},
	"whole.svg": {Data: []byte(`<svg><symbol id="a"><use href="/static/art-test/torn.svg#a"/></symbol></svg>`)},
})

func TestArtThatCannotBeReadFailsThePictureAndIsNotKept(t *testing.T) {
	for _, content := range []string{
		`<use href="/static/art-test/torn.svg#a"/>`,
		`<use href="/static/art-test/whole.svg#a"/>`,
		`<rect width="9" height="9" fill="url(/static/art-test/torn.svg#a)"/>`,
	} {
		if _, err := PNG(chart(content), 10); err == nil || !strings.Contains(err.Error(), "torn.svg") {
			t.Errorf("%s: %v", content, err)
		}
	}
	if _, kept := artFiles.Load(static.Find("art-test/torn.svg")); kept {
		t.Error("the failure is kept")
	}
}
