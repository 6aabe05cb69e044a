package roster

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

func export(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/exports/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func wantNames(t *testing.T, what string, file []byte, options Options, want []string) List {
	t.Helper()
	list, err := Read(file, options)
	if err != nil || list.Fault() != nil || !slices.Equal(list.Names(), want) {
		t.Errorf("%s gave %q (%v, %v), want %q", what, list.Names(), err, list.Fault(), want)
	}
	return list
}

func TestEveryExportedFileGivesItsNames(t *testing.T) {
	var expected map[string][]string
	if err := json.Unmarshal(export(t, "expected.json"), &expected); err != nil {
		t.Fatal(err)
	}
	for name, want := range expected {
		list := wantNames(t, name, export(t, name), Options{}, want)
		if at := slices.IndexFunc(list.People, func(p Person) bool { return p.Doubtful }); at >= 0 {
			t.Errorf("%s doubts %s", name, list.People[at].Name)
		}
	}
}

type layout struct {
	what, file string
	names      []string
}

func layouts(t testing.TB) (all []layout) {
	text, err := os.ReadFile("testdata/layouts.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range strings.Split(lineEndings.Replace(string(text)), "\n== ")[1:] {
		what, rest, _ := strings.Cut(part, "\n")
		file, names, _ := strings.Cut(rest, "=> ")
		all = append(all, layout{what, strings.ReplaceAll(file, "→", "\t"), strings.Split(strings.TrimSpace(names), " | ")})
	}
	return all
}

func TestEveryLayoutGivesItsNames(t *testing.T) {
	for _, l := range layouts(t) {
		wantNames(t, l.what, []byte(l.file), Options{}, l.names)
	}
}
