package manual

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	project = os.DirFS("../../..")

	declaredTest = regexp.MustCompile(`(?m)^func ((?:Test|Fuzz|Benchmark)[A-Z]\w*)\(`)
	quotedTest   = regexp.MustCompile("`((?:Test|Fuzz|Benchmark)[A-Z]\\w*)`")
)

// namesIn lists what a pattern captures in the files whose paths end in suffix.
func namesIn(t *testing.T, suffix string, pattern *regexp.Regexp) (names []string) {
	t.Helper()
	err := fs.WalkDir(project, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "." && entry.Name()[0] == '.' {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, suffix) {
			return err
		}
		content, err := fs.ReadFile(project, path)
		for _, found := range pattern.FindAllSubmatch(content, -1) {
			names = append(names, string(found[1]))
		}
		return err
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d names in files that end in %s: %v", len(names), suffix, err)
	}
	return names
}

func TestEveryTestThatTheDocsNameExists(t *testing.T) {
	declared := namesIn(t, "_test.go", declaredTest)
	for _, name := range namesIn(t, ".md", quotedTest) {
		if !slices.Contains(declared, name) {
			t.Errorf("the docs name %s, which does not exist", name)
		}
	}
}

func TestEveryFuzzTargetIsInTheGuide(t *testing.T) {
	listed := namesIn(t, "docs/development.md", quotedTest)
	for _, name := range namesIn(t, "_test.go", declaredTest) {
		if strings.HasPrefix(name, "Fuzz") && !slices.Contains(listed, name) {
			t.Errorf("add %s to the table in docs/development.md", name)
		}
	}
}
