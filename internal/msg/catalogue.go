package msg

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"
)

// Folder is where a package keeps its catalogue, in files named PART.LANGUAGE.toml.
const Folder = "messages"

// Catalogue is one package's messages.
type Catalogue struct{ files []*file }

// file is read when a key is first sought in it, so that a language or a page
// that nobody uses takes no memory.
type file struct {
	language string
	entries  func() map[string]*entry
}

// catalogues lists them by the first word of their keys. It changes only while
// the program starts.
var catalogues = map[string][]*Catalogue{}

//go:embed messages
var ownFiles embed.FS

var _, _ = Register("text", ownFiles), Register("list", ownFiles)

// Register adds the catalogue in a package's embedded Folder. Each of its keys
// starts with the prefix and a dot. Call it from a package-level declaration.
func Register(prefix string, files fs.FS) *Catalogue {
	names, err := fs.Glob(files, Folder+"/*.*.toml")
	if err != nil || len(names) == 0 {
		panic(prefix + " needs " + Folder + "/PART.en.toml")
	}
	catalogue := &Catalogue{}
	for _, name := range names {
		tag := path.Ext(strings.TrimSuffix(name, ".toml"))[1:]
		addLanguage(tag)
		catalogue.files = append(catalogue.files, &file{tag, sync.OnceValue(func() map[string]*entry { return mustRead(files, name) })})
	}
	catalogues[prefix] = append(catalogues[prefix], catalogue)
	return catalogue
}

// mustRead panics on a malformed file, which the tests find: it is built in.
func mustRead(files fs.FS, name string) map[string]*entry {
	content, err := fs.ReadFile(files, name)
	if err != nil {
		panic(err)
	}
	entries, err := readEntries(name, content)
	if err != nil {
		panic(err)
	}
	return entries
}

// English words a message for a package-level value, such as an exported name.
// Going through the catalogue makes Go register it first.
func (*Catalogue) English(key string, args ...any) string { return English.T(key, args...) }

// Has reports whether the catalogue has a key in English.
func (c *Catalogue) Has(key string) bool { return c.find(englishTag, key) != nil }

func (c *Catalogue) find(language, key string) *entry {
	for _, f := range c.files {
		if f.language != language {
			continue
		}
		if found := f.entries()[key]; found != nil {
			return found
		}
	}
	return nil
}

func findEntry(language, key string) *entry {
	prefix, _, _ := strings.Cut(key, ".")
	for _, catalogue := range catalogues[prefix] {
		if found := catalogue.find(language, key); found != nil {
			return found
		}
	}
	return nil
}
