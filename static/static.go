// Package static holds the files that browsers fetch, embedded in the binary.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"path"
	"slices"
	"sync"
)

//go:embed *.json *.css *.svg js/*.js vendor fonts
var embedded embed.FS

// Prefix is where the files are served.
const Prefix = "/static/"

// The system's own table differs between machines, and on Windows is often wrong.
var contentTypes = map[string]string{
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".svg":   "image/svg+xml",
	".json":  "application/manifest+json",
	".png":   "image/png",
	".txt":   "text/plain; charset=utf-8",
	".woff2": "font/woff2",
}

// File is one served file.
type File struct {
	// URL changes with the content, so browsers may cache it for ever.
	URL         string
	Hash        string
	ContentType string
	Content     []byte
	// Gzipped compresses on first use.
	Gzipped func() []byte
}

// files is filled while packages initialise, and only read afterwards.
var files = map[string]*File{}

// Site holds the files that every page shares.
var Site = Mount("", embedded)

// Folder is a set of mounted files.
type Folder struct{ name string }

// Mount serves an embedded file system under Prefix + name. Call it from a
// package-level declaration.
func Mount(name string, source fs.FS) Folder {
	err := fs.WalkDir(source, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(source, file)
		if err != nil {
			return err
		}
		if ext := path.Ext(file); (ext == ".js" || ext == ".css") && path.Dir(file) != "vendor" {
			content = withoutComments(content)
		}
		add(path.Join(name, file), content)
		return nil
	})
	if err != nil {
		panic(err) // An embedded file system cannot fail to read.
	}
	return Folder{name}
}

func add(key string, content []byte) {
	sum := sha256.Sum256(content)
	hash := hex.EncodeToString(sum[:4])
	files[key] = &File{
		URL: Prefix + key + "?v=" + hash, Hash: hash, ContentType: contentTypes[path.Ext(key)], Content: content,
		Gzipped: sync.OnceValue(func() []byte { return compress(content) }),
	}
}

// TableScript is every module that a match needs, in one file, which compresses better and costs one request.
var TableScript = Site.join("js/table.js", "js/swap.js", "js/taps.js", "js/patches.js", "js/stream.js", "js/effects.js", "js/sound.js", "js/access.js", "js/clock.js")

// join serves modules that import nothing under one name, which it returns. A block keeps each one's names to itself.
func (f Folder) join(name string, modules ...string) string {
	var joined []byte
	for _, module := range modules {
		code := bytes.ReplaceAll(files[path.Join(f.name, module)].Content, []byte("export {};"), nil)
		joined = slices.Concat(joined, []byte("{\n"), code, []byte("}\n"))
	}
	add(path.Join(f.name, name), joined)
	return name
}

// withoutComments drops the comments that have their lines to themselves. They are
// for those who read our scripts and styles, and would cost every first visit two kilobytes.
func withoutComments(script []byte) []byte {
	kept, inBlock := script[:0], false
	for line := range bytes.Lines(script) {
		text := bytes.TrimSpace(line)
		opens := bytes.HasPrefix(text, []byte("/*"))
		switch end := bytes.Index(text, []byte("*/")); {
		case inBlock || (opens && (end < 0 || end == len(text)-2)):
			inBlock = end < 0
		case !bytes.HasPrefix(text, []byte("//")):
			kept = append(kept, line...)
		}
	}
	return kept
}

// Find returns the file at a path below Prefix, or nil.
func Find(file string) *File { return files[file] }

// URL is the address of one of the folder's files, or "" if it has none such.
func (f Folder) URL(file string) string {
	if found := files[path.Join(f.name, file)]; found != nil {
		return found.URL
	}
	return ""
}

func compress(content []byte) []byte {
	var out bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // Only an unknown level fails.
	_, _ = writer.Write(content)                                 // A buffer takes every write.
	_ = writer.Close()                                           // Closing only writes.
	return out.Bytes()
}
